import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadModule } from '../../src/authoring/modules/load-module.js';
import { placeOf, reasonOf } from '../../src/authoring/modules/place.js';
import { tempFolder } from '../support/command.js';

/** Writes the files into a new folder, and loads the first. */
function load(files) {
  const folder = tempFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return loadModule(join(folder, Object.keys(files)[0]), 'bot');
}

const OURS = `import { startGame } from 'monster-quest';\n`;

test.each([
  [
    'TypeScript',
    { 'a.ts': 'enum E { A = 7 }\nclass C { constructor(readonly n: E) {} }\nexport default new C(E.A).n;' },
  ],
  ['a top-level await', { 'a.mts': 'export default await Promise.resolve<number>(7);' }],
  ['CommonJS in TypeScript', { 'a.cts': 'const n: number = 7;\nexport = n;' }],
  ['a mark and a shebang', { 'a.ts': '\ufeff#!/usr/bin/env node\r\nexport default 7;' }],
  ['UTF-16', { 'a.ts': Buffer.from('\ufeffexport default 7;', 'utf16le') }],
  [
    'relative imports, however they are spelt',
    {
      'a.mjs': `import b from './b.js';\nimport c from './c';\nimport d from './d.json';\nexport default b + c + d;`,
      'b.ts': 'export default 1 as number;',
      'c/index.cjs': 'module.exports = 2;',
      'd.json': '4',
    },
  ],
  [
    'a cycle',
    {
      'a.ts': `import { b } from './b.ts';\nexport const a = 7;\nexport default b();`,
      'b.ts': `import { a } from './a';\nexport const b = () => a;`,
    },
  ],
  [
    'a package of the user',
    {
      'a.ts': `import n from 'seven';\nexport default n;`,
      'node_modules/seven/index.js': 'module.exports = 7;',
    },
  ],
  [
    'its own require and import.meta',
    {
      'a.ts': `import { createRequire } from 'node:module';\nconst require = createRequire(import.meta.url);\nexport default require('./n.json');`,
      'n.json': '7',
    },
  ],
  [
    'the running package, in a CommonJS project that has another',
    {
      'a.js': `${OURS}export default Number(startGame('dungeon', { seed: 7 }).seed);`,
      'package.json': '{ "type": "commonjs" }',
      'node_modules/monster-quest/index.js': 'throw new Error("Wrong copy.");',
    },
  ],
])('it loads %s', async (_, files) => {
  expect(await load(files)).toBe(7);
});

test.each([
  [{ 'a.ts': 'type A = 1;\n\nexport default (;' }, /has a syntax error \(Unexpected token\) at .*a\.ts:3\./],
  [{ 'a.ts': 'let a = 1;\nlet a = 2;' }, /has a syntax error \(.*already been declared\) at .*a\.ts:2\./],
  [
    { 'a.ts': `import './b';`, 'b.ts': 'interface A {\n  a: 1;\n}\nnothing();' },
    /a\.ts could not be loaded \(nothing is not defined\) at .*b\.ts:4\./,
  ],
  [{ 'a.ts': `\nimport './gone';` }, /Cannot find module '.\/gone'.* at .*a\.ts:2\./],
  [{ 'a.ts': 'throw Object.create(null);' }, /could not be loaded/],
])('a failure gives the file, the line and the reason', async (files, message) => {
  await expect(load(files)).rejects.toThrow(message);
});

test('so does an error that comes later', async () => {
  const bot = await load({
    'a.ts': 'type A = {\n  a: 1;\n};\nexport default (frame: A) =>\n  frame.view.score;',
  });
  const told = (error) => `${placeOf(error)}: ${reasonOf(error)}`;
  expect(await Promise.resolve({}).then(bot).catch(told)).toMatch(
    /a\.ts:5: Cannot read properties of undefined/,
  );
});
