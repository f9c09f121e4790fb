import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** Each layer may import only those before it. */
const LAYERS = [
  'engine',
  'text',
  'entities',
  'content',
  'authoring',
  'games',
  'bots',
  'app',
  'storage',
  'ui',
  'cli',
];
/** The package's entries belong with what they export. */
const ENTRIES = { index: 'app', kit: 'authoring', testing: 'app' };
const PURE = ['engine', 'content', 'entities', 'games'];

/** Each part of a rule set may import only those before it. */
const GAME_PARTS = ['content', 'schema', 'rules', 'advice', 'view', 'records', 'index', 'pack'];

const withoutExtension = (path) => path.replace(/\.[tj]s$/, '');
const layerOf = (path) => ENTRIES[withoutExtension(path)] ?? path.split('/')[0];
const gameOf = (path) => path.match(/^games\/([^/]+)\//)?.[1];
const ruleSetOf = (path) => path.split('/')[2];
const partOf = (path) => withoutExtension(path.split('/')[3] ?? '');

const files = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts'))
  .map((path) => {
    const text = readFileSync(`src/${path}`, 'utf8');
    const imports = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) => name);
    const local = imports.filter((name) => name.startsWith('.') && name.endsWith('.js'));
    return {
      path,
      text,
      layer: layerOf(path),
      packages: imports.filter((name) => !name.startsWith('.')),
      modules: local.map((name) => posix.join(posix.dirname(path), name)),
    };
  });

const offenders = (offends) => files.filter(offends).map(({ path }) => path);

test('imports run one way', () => {
  const isOutOfPlace = ({ layer, modules }) =>
    !LAYERS.includes(layer) ||
    modules.some((module) => LAYERS.indexOf(layerOf(module)) > LAYERS.indexOf(layer));
  expect(offenders(isOutOfPlace)).toEqual([]);
});

test('the screen and line mode know neither the games nor the disk', () => {
  const isBelowApp = (module) => ['games', 'storage', 'bots'].includes(layerOf(module));
  expect(offenders(({ layer, modules }) => layer === 'ui' && modules.some(isBelowApp))).toEqual([]);
});

test('only the command line knows commander', () => {
  expect(offenders(({ layer, packages }) => layer !== 'cli' && packages.includes('commander'))).toEqual([]);
});

test('no game knows another, and the rest of the program knows games only through their list', () => {
  const mayKnowAll = ({ path }) => /^(games\/\w+\.ts|app\/library\/)/.test(path);
  const strays = ({ path, modules }) =>
    modules.some((module) => gameOf(module) && gameOf(module) !== gameOf(path));
  expect(offenders((file) => !mayKnowAll(file) && strays(file))).toEqual([]);
});

test('every rule set has the same parts, and they import one way', () => {
  const rankOf = (path) => GAME_PARTS.indexOf(partOf(path));
  const isOutOfPlace = ({ path, modules }) =>
    rankOf(path) < 0 ||
    modules.some((module) =>
      gameOf(module) ? rankOf(module) > rankOf(path) : layerOf(module) === 'text' && partOf(path) !== 'view',
    );
  expect(offenders((file) => gameOf(file.path) && isOutOfPlace(file))).toEqual([]);
});

test('classic and deep rules are siblings: each imports only its own files and the shared ones', () => {
  const isAllowed = (path, module) =>
    !gameOf(module) || ['shared', ruleSetOf(path)].includes(ruleSetOf(module));
  const strays = ({ path, modules }) => !modules.every((module) => isAllowed(path, module));
  expect(offenders((file) => gameOf(file.path) && strays(file))).toEqual([]);
});

test('no type is changed behind the back of the class or module that declares it', () => {
  expect(offenders(({ text }) => /^\s*declare /m.test(text))).toEqual([]);
});

test('no two classes have the same name', () => {
  const names = files.flatMap(({ text }) => text.match(/(?<=^export (abstract )?class )\w+/gm) ?? []);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test('the rules know no terminal, file or clock, and roll only their own dice', () => {
  const impure = ({ text, packages }) =>
    /\bDate[.(]|Math\.random|\bprocess\.|\bconsole\./.test(text) ||
    packages.some((name) => !/^(valibot|pure-rand)/.test(name));
  expect(
    offenders(
      (file) => (PURE.includes(file.layer) || file.path.startsWith('authoring/kit/')) && impure(file),
    ),
  ).toEqual([]);
});

test('no game asks what class something is', () => {
  expect(
    offenders(({ layer, text }) => ['entities', 'games'].includes(layer) && text.includes('instanceof')),
  ).toEqual([]);
});
