#!/usr/bin/env node
const { existsSync } = require('node:fs');
const { join } = require('node:path');
const { enableCompileCache } = require('node:module');

require('./node-version.js').refuseUnsupportedNode();

const build = join(__dirname, '../scripts/build.js');
const isBuilt = existsSync(join(__dirname, '../dist/command.js'));

// `npx .` hides what install scripts print, so a clone is built here, where the player can see why they wait.
if (existsSync(build) && (!isBuilt || process.env.npm_command === 'exec')) {
  const { status } = require('node:child_process').spawnSync(process.execPath, [build], {
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(1);
} else if (!isBuilt) {
  console.error('Monster Quest was not built. Uninstall it, and install it with --ignore-scripts=false.');
  process.exit(1);
}

// Node 20 has none.
if (enableCompileCache) enableCompileCache();
const { main, exitSoon } = require('../dist/command.js');
main(process.argv.slice(2)).then(exitSoon);
