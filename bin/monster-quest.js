#!/usr/bin/env node
const { existsSync } = require('node:fs');
const { join } = require('node:path');

// A checkout whose install scripts were switched off has not been built yet.
if (!existsSync(join(__dirname, '../dist/command.js'))) {
  const build = join(__dirname, '../scripts/build.js');
  // An installed package has no sources to build from.
  if (!existsSync(build)) {
    console.error('Monster Quest was not built. Uninstall it, and install it with --ignore-scripts=false.');
    process.exit(1);
  }
  const { status } = require('node:child_process').spawnSync(process.execPath, [build], {
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(1);
}

require('./code-cache.js');
require('../dist/command.js').main(process.argv.slice(2));
