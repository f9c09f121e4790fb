// Runs a script that imports the TypeScript source: node scripts/run.js SCRIPT [ARGUMENTS]
import { basename, isAbsolute, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'rolldown';

const [script] = process.argv.splice(2, 1);
const file = resolve('node_modules/.cache/scripts', `${basename(script, '.js')}.mjs`);
await build({
  input: resolve(script),
  platform: 'node',
  external: (name) => !name.startsWith('.') && !isAbsolute(name),
  output: { file, format: 'esm', codeSplitting: false },
});
await import(pathToFileURL(file));
