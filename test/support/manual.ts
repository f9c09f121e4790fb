// Runs the manual's commands as a reader would, and compares what they print with what the page shows.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { python } from './python.js';

export const PAGES = [
  'README.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

/** The only lines of `sh` blocks that are not run. */
const NOT_RUN = [
  // npm would use the registry, or start these tests again. packed.test.ts packs and installs the package itself.
  /^npm /,
  // The title menu needs a terminal, which the tests in test/screen give it.
  /^(monster-quest|npx \.) *(#.*)?$/,
  // A Python bot needs Python 3, which is optional.
  ...(python ? [] : [/\.py\b/]),
];

/** `npx .` and `npx monster-quest` both mean the command, which is on the PATH here. */
const PRELUDE = 'exec 2>&1; npx() { shift; monster-quest "$@"; }';

/** Saves each code block whose first line is a comment with a file's name, such as `// pig.js`. */
export function saveFilesOf(page, folder) {
  const blocks = readFileSync(page, 'utf8').matchAll(
    /```(?!sh|text)\w+\n((?:#|\/\/) ([\w.-]+\.\w+)\n.*?)```/gs,
  );
  for (const [, text, name] of blocks) writeFileSync(join(folder, name), text);
}

/**
 * Each `sh` block, with the lines of the `text` block that follows it, where `...` stands for lines left out.
 * Its exit status is 0, unless the sentence before it ends like "exits with status 2:".
 */
export function examplesOf(page) {
  const blocks = readFileSync(page, 'utf8').matchAll(
    /(?:exits with status (\d+):\s*)?```sh\n(.*?)```(?:\s*```text\n(.*?)```)?/gs,
  );
  return [...blocks].map(([, status = 0, commands, shown = '']) => ({
    commands: commands.split('\n').filter((line) => !NOT_RUN.some((pattern) => pattern.test(line))),
    status: Number(status),
    shown: shown.split('\n').filter((line) => line && line !== '...'),
  }));
}

/** Fails unless the example ends with its status, and prints its lines in order. */
export function expectToRun({ commands, status, shown }, options) {
  const script = [PRELUDE, ...commands].join('\n');
  const result = spawnSync('bash', ['-ec', script], { ...options, input: '', encoding: 'utf8' });
  const missing = [...shown];
  for (const line of result.stdout.split('\n')) if (line.trimEnd() === missing[0]) missing.shift();
  if (result.status !== status || missing.length > 0) {
    const fault = missing.length > 0 ? `never printed "${missing[0]}"` : `should exit with status ${status}`;
    throw new Error(
      `${commands.join('\n')}${fault}. With status ${result.status}, it printed:\n${result.stdout}`,
    );
  }
}
