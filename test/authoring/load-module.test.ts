import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runGameModule } from '../../src/authoring/games/load.js';
import { loadModule, mainExport } from '../../src/authoring/modules/load-module.js';
import { placeOf, reasonOf } from '../../src/authoring/modules/place.js';
import { tempFolder } from '../support/command.js';

/** Writes the files into a new folder, and gives the path of the first. */
function written(files) {
  const folder = tempFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return join(folder, Object.keys(files)[0]);
}

const load = (files) => loadModule(written(files), 'bot');
const requireGame = (path) => mainExport(runGameModule(path).exports);

const OTHER_COPY = { 'node_modules/monster-quest/index.js': 'throw new Error("Wrong copy.");' };
const OURS = `import { startGame } from 'monster-quest';\n`;

test.each([
  [
    'TypeScript',
    { 'a.ts': 'enum E { A = 7 }\nclass C { constructor(readonly n: E) {} }\nexport default new C(E.A).n;' },
  ],
  [
    'lib.ts for ./lib.js, from TypeScript',
    {
      'a.ts': `export { n as default } from './lib.js';`,
      'lib.js': 'exports.n = 6;',
      'lib.ts': 'export const n: number = 7;',
    },
  ],
  [
    'lib.js for ./lib.js, from JavaScript',
    {
      'a.mjs': `export { n as default } from './lib.js';`,
      'lib.js': 'exports.n = 7;',
      'lib.ts': 'export const n = 6;',
    },
  ],
  [
    'JavaScript that has declarations',
    {
      'a.ts': `export { n as default } from './lib.js';`,
      'lib.js': 'exports.n = 7;',
      'lib.d.ts': 'export const n: 7;',
    },
  ],
  ['the text "import.meta"', { 'a.ts': `export default 'import.meta'.indexOf('m', 2);` }],
  [
    'import.meta as an object',
    { 'a.mjs': `const { url } = import.meta;\nexport default url.endsWith('/a.mjs') && 7;` },
  ],
  [
    'namespaces',
    {
      'a.ts':
        'namespace N { export let a = 3; }\nnamespace N { export const b = a + 1; }\nexport default N.a + N.b;',
    },
  ],
  [
    'a field that reads a parameter property',
    {
      'a.ts':
        'class C { next = this.n + 1; constructor(readonly n: number) {} }\nexport default new C(6).next;',
    },
  ],
  [
    'a field over a getter',
    { 'a.ts': 'class B { get n() { return 6; } }\nclass C extends B { n = 7; }\nexport default new C().n;' },
  ],
  [
    'a decorator',
    { 'a.ts': 'const seven = () => () => 7;\nclass C { @seven n() {} }\nexport default new C().n();' },
  ],
  [
    'an older decorator that tsconfig.json asks for',
    {
      'a.ts':
        'const seven = () => ({ value: () => 7 });\nclass C { @seven n() {} }\nexport default new C().n();',
      'tsconfig.json': '{ "compilerOptions": { "experimentalDecorators": true } }',
    },
  ],
  [
    'its own module and exports',
    { 'a.ts': 'const module = 3;\nconst exports = 4;\nexport default module + exports;' },
  ],
  [
    'CommonJS that is not strict',
    { 'a.cjs': 'module.exports = (function () { return this && 07; })();\nreturn;' },
  ],
  [
    '#imports',
    {
      'a.ts': `import b from '#b';\nimport c from '#c';\nexport default b + c;`,
      'package.json': '{ "type": "module", "imports": { "#b": "./b.js", "#c": "./c.js" } }',
      'b.ts': 'export default 3;',
      'c.js': 'export default 4;',
    },
  ],
  [
    'an import-only package',
    {
      'a.ts': `import n, { m } from 'seven';\nexport default n + m;`,
      'node_modules/seven/package.json': '{ "type": "module", "exports": { "import": "./n.js" } }',
      'node_modules/seven/n.js': 'export default 3;\nexport const m = 4;',
    },
  ],
  [
    'import(url)',
    {
      'a.ts': `export default import(new URL('b.mjs', import.meta.url).href).then((b) => b.default);`,
      'b.mjs': `${OURS}export default startGame && 7;`,
    },
  ],
  [
    'the running package, from CommonJS',
    {
      'a.mjs': `export { default } from './b.cjs';`,
      'b.cjs': `module.exports = require('monster-quest').startGame && 7;`,
      ...OTHER_COPY,
    },
  ],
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
      ...OTHER_COPY,
    },
  ],
])('it loads %s, as a bot and as a game', async (_, files) => {
  expect(await load(files)).toBe(7);
  expect(await requireGame(written(files))).toBe(7);
});

test.each([
  ['a module', { 'a.mts': 'export default await Promise.resolve<number>(7);' }],
  [
    'a helper that imports this package',
    {
      'a.mjs': `export { default } from './b.mjs';`,
      'b.mjs': `${OURS}export default await (startGame && 7);`,
    },
  ],
  [
    'a helper that two imports share',
    {
      'a.mjs': `const both = await Promise.all([import('./b.mjs'), import('./c.mjs')]);\nexport default both[0].n + both[1].n - 1;`,
      'b.mjs': `export { n } from './n.mjs';`,
      'c.mjs': `import { n as m } from './n.mjs';\nexport const n = m;`,
      'n.mjs': 'export const n = await new Promise((give) => setTimeout(give, 1, 4));',
    },
  ],
])('%s may await, except where it is required', async (_, files) => {
  expect(await load(files)).toBe(7);
  expect(() => requireGame(written(files))).toThrow('has an await outside any function');
});

test.each([
  ['b.ts', 'export default '],
  ['b.mjs', 'export default '],
  ['b.cjs', 'module.exports = '],
  ['b.json', ''],
])('an edit to %s counts at once, and nothing is written beside it', (name, start) => {
  const entry = written({ 'a.ts': `export { default } from './${name}';`, [name]: `${start}6` });
  expect(requireGame(entry)).toBe(6);
  writeFileSync(join(dirname(entry), name), `${start}7`);
  expect(requireGame(entry)).toBe(7);
  expect(readdirSync(dirname(entry))).toEqual(['a.ts', name]);
});

test.each([
  [
    { 'a.ts': 'type A = 1;\n\nexport default (;' },
    /has a syntax error \(Expression expected\) at .*a\.ts:3\./,
  ],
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

test("Yarn's own file is not taken for the user's", () => {
  expect(placeOf({ stack: 'Error\n    at read (/p/.pnp.cjs:9:1)\n    at /p/a.js:3:1' })).toBe('/p/a.js:3');
});
