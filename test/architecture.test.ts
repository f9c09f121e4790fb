import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const WIRED = [
  'content',
  'library',
  'own-games',
  'conformance',
  'modules',
  'engine',
  'games',
  'app',
  'simulation',
  'storage',
  'ui',
  'ui/text',
];

/** `ui/text` only measures and draws text, so it is a room of its own, below the rest of `ui`. */
const MAY_IMPORT = {
  engine: [],
  content: ['engine', 'entities', 'ui/text'],
  entities: ['engine'],
  'ui/text': ['engine'],
  games: ['kit', 'own-games', 'engine', 'entities', 'content', 'ui/text'],
  app: ['own-games', 'engine', 'ui/text'],
  modules: ['engine'],
  simulation: ['content', 'modules', 'engine', 'ui/text'],
  kit: ['engine', 'entities', 'ui/text'],
  'own-games': ['engine', 'ui/text', 'modules', 'kit'],
  conformance: ['engine', 'ui/text', 'modules'],
  testing: ['engine', 'modules', 'own-games', 'conformance', 'library'],
  storage: ['content', 'own-games', 'engine', 'app'],
  ui: ['engine', 'app', 'ui/text'],
  library: ['content', 'engine', 'games', 'app', 'simulation'],
  wiring: WIRED,
  cli: ['wiring', ...WIRED],
};
const PURE = ['engine', 'content', 'entities', 'games', 'kit'];

/** Each part of a game may import those before it. */
const GAME_PARTS = ['content', 'schema', 'rules', 'advice', 'view', 'records', 'index', 'pack'];

function layerOf(path) {
  if (/^index\.[tj]s$/.test(path)) return 'library';
  return path.startsWith('ui/text/') ? 'ui/text' : path.split('/')[0];
}
const gameOf = (path) => path.match(/^games\/([^/]+)\//)?.[1];
const isDeep = (path) => path.split('/')[2] === 'deep';
const partOf = (path) => path.split('/')[isDeep(path) ? 3 : 2].replace(/\.[tj]s$/, '');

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
  const allowed = (layer, module) => [layer, ...MAY_IMPORT[layer]].includes(layerOf(module));
  expect(offenders(({ layer, modules }) => !modules.every((module) => allowed(layer, module)))).toEqual([]);
});

test('only the command line knows commander', () => {
  expect(offenders(({ layer, packages }) => layer !== 'cli' && packages.includes('commander'))).toEqual([]);
});

test('no game knows another, and the command knows games only through the registry', () => {
  const mayKnowAll = ({ path, layer }) =>
    ['games/index.ts', 'games/packs.ts'].includes(path) || layer === 'library';
  const strays = ({ path, modules }) =>
    modules.some((module) => gameOf(module) && gameOf(module) !== gameOf(path));
  expect(offenders((file) => !mayKnowAll(file) && strays(file))).toEqual([]);
});

test('every game has the same parts, and they import one way', () => {
  const rankOf = (path) => GAME_PARTS.indexOf(partOf(path));
  const isOutOfPlace = ({ path, modules }) =>
    rankOf(path) < 0 ||
    modules.some((module) =>
      gameOf(module)
        ? rankOf(module) > rankOf(path)
        : layerOf(module) === 'ui/text' && partOf(path) !== 'view',
    );
  expect(offenders((file) => gameOf(file.path) && isOutOfPlace(file))).toEqual([]);
});

test('no classic game knows its deep rules', () => {
  expect(offenders(({ path, modules }) => gameOf(path) && !isDeep(path) && modules.some(isDeep))).toEqual([]);
});

test('the rules know no terminal, file or clock, and roll only their own dice', () => {
  const impure = ({ text, packages }) =>
    /\bDate[.(]|Math\.random|\bprocess\.|\bconsole\./.test(text) ||
    packages.some((name) => !/^(valibot|pure-rand)/.test(name));
  expect(offenders((file) => PURE.includes(file.layer) && impure(file))).toEqual([]);
});

test('no game asks what class something is', () => {
  expect(
    offenders(({ layer, text }) => ['entities', 'games'].includes(layer) && text.includes('instanceof')),
  ).toEqual([]);
});
