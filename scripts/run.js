// Runs a script that imports the TypeScript source: node scripts/run.js SCRIPT [ARGUMENTS]
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const [script] = process.argv.splice(2, 1);
const outfile = resolve('node_modules/.cache/scripts', `${basename(script, '.js')}.mjs`);
await build({
  entryPoints: [script],
  outfile,
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
});
await import(pathToFileURL(outfile));
