import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const MAY_IMPORT = {
  core: [],
  entities: ['core'],
  games: ['core', 'entities'],
  play: ['core'],
  simulation: ['core', 'play'],
  storage: ['core', 'play'],
  ui: ['core', 'play'],
  library: ['core', 'games', 'play', 'simulation'],
  cli: ['core', 'games', 'play', 'simulation', 'storage', 'ui'],
};
const PURE = ['core', 'entities', 'games'];

const files = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts') && path.includes('/'))
  .map((path) => {
    const text = readFileSync(`src/${path}`, 'utf8');
    const imports = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) => name);
    const local = imports.filter((name) => name.startsWith('.') && name.endsWith('.js'));
    return {
      path,
      text,
      layer: path.split('/')[0],
      packages: imports.filter((name) => !name.startsWith('.')),
      modules: local.map((name) => posix.join(posix.dirname(path), name)),
    };
  });

const offenders = (offends) => files.filter(offends).map(({ path }) => path);

test('imports run one way', () => {
  const allowed = (layer, module) => [layer, ...MAY_IMPORT[layer]].includes(module.split('/')[0]);
  expect(offenders(({ layer, modules }) => !modules.every((module) => allowed(layer, module)))).toEqual([]);
});

test('no game knows another, and the command knows games only through the registry', () => {
  const gameOf = (path) => path.match(/^games\/([^/]+)\//)?.[1];
  const mayKnowAll = ({ path, layer }) => path === 'games/index.ts' || layer === 'library';
  const strays = ({ path, modules }) =>
    modules.some((module) => gameOf(module) && gameOf(module) !== gameOf(path));
  expect(offenders((file) => !mayKnowAll(file) && strays(file))).toEqual([]);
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
