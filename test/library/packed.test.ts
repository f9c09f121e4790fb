import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { starterGame } from '../../src/authoring/games/starter.js';
import { environment, run, tempFolder } from '../support/command.js';
import { examplesOf, expectToRun, PAGES, saveFilesOf } from '../support/manual.js';

const project = tempFolder();
const cache = tempFolder();
const write = (name, text) => writeFileSync(join(project, name), text);

/** Fails with the program's own words unless it succeeds. */
function succeed(program, args, options = {}) {
  // Settings of the npm that runs these tests would point the inner npm back at the checkout.
  const outer = Object.entries(environment()).filter(([name]) => !/^npm_/i.test(name));
  // With an empty cache, npm would ask the registry for a newer npm.
  const settings = { npm_config_cache: cache, npm_config_update_notifier: 'false' };
  const env = { ...Object.fromEntries(outer), ...settings, ...options.env };
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd: project,
    encoding: 'utf8',
    ...options,
    env,
  });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout + stderr;
}

const node = (...args) => succeed(process.execPath, args);
const STRICT = [
  '--strict',
  '--exactOptionalPropertyTypes',
  '--skipDefaultLibCheck',
  '--module',
  'nodenext',
  '--target',
  'es2022',
];
const tsc = (...args) => node(resolve('node_modules/typescript/bin/tsc'), ...STRICT, ...args);
const npm = (args, cwd) => succeed('npm', args, { cwd, shell: process.platform === 'win32' });

const dependencies = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies);
/** The checkout's own copies stand in for the registry. */
const dependencyFolders = dependencies.map((name) => resolve('node_modules', name));
let tarball;

beforeAll(() => {
  npm(['pack', '--ignore-scripts', '--pack-destination', project], resolve('.'));
  [tarball] = readdirSync(project);
  write('package.json', '{ "name": "a-user", "private": true }');
  npm(
    [
      'install',
      '--offline',
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
      `./${tarball}`,
      ...dependencyFolders,
    ],
    project,
  );
});

const TYPED_USE = `
import { InputError, RejectedChoice, restoreGame, simulate, startGame } from 'monster-quest';
import type { Bot, Choice, Frame, FrameOf, Game, Hint, Report, Snapshot } from 'monster-quest';

const game: Game<'monster-run'> = startGame('monster-run', { seed: 7, board: 'S111111F' });
const position: number = game.play('roll').view.position;
const dice: number[] = game.frame().events.flatMap((event) => (event.type === 'rolled' ? [event.value] : []));
const saved: Snapshot<'monster-run'> = game.snapshot();
const board: string = restoreGame(saved).frame().view.board;
const unknown: Frame = restoreGame(JSON.parse(JSON.stringify(saved))).frame();
const hint: Hint = game.hint();
const nearby: number = startGame('dungeon').frame().view.nearby;
const unmet: number = startGame('dungeon').frame().view.unmet.bugbear;
const gold: number = startGame('hero-quest', { setting: 'space' }).frame().view.hero.gold;

const open = (choice: Choice) => !choice.unavailable;
const anyGame: Bot = (frame) => frame.choices.find(open)?.id ?? '';
const racer: Bot<FrameOf<'monster-run'>> = (frame, random) => (frame.view.treat > 2 ? '' : anyGame(frame, random));
const report: Report = simulate('monster-run', { bot: racer, games: 5 });
simulate('monster-run', { bot: (frame, random) => (frame.view.board ? anyGame(frame, random) : ''), games: 1 });

function neverCalled(error: unknown) {
  // @ts-expect-error: no game has such an option.
  startGame('dungeon', { sead: 7 });
  startGame('dungeon', { rules: 'deep', difficulty: 2 });
  // @ts-expect-error: Monster Run has no map.
  game.frame().view.map;
  // @ts-expect-error: a bot is for its own game.
  simulate('dungeon', { bot: racer });
  // @ts-expect-error: there is no such phase.
  game.frame().phase === 'shop';
  return error instanceof RejectedChoice ? error.code : error instanceof InputError;
}

console.log(position === dice[0], board, unknown.turn, hint.choice, nearby >= 0, gold, report.won);
`;

const TYPED_KIT = `
import { Entity } from 'monster-quest/kit';
import { conformanceFaults, ScriptedLuck, stageGame } from 'monster-quest/testing';

const position: number = stageGame('monster-run', { luck: new ScriptedLuck(3) }).play('roll').view.position;
const codes: string[] = conformanceFaults('./game.mts').map(({ code }) => code);
// @ts-expect-error: it is abstract.
new Entity(HERE);
// @ts-expect-error: so is this.
new Hero('Ada', HERE, 5);
// @ts-expect-error: a hero needs attackDice.
class Idler extends Hero {}
// @ts-expect-error: the state must be the game's.
defineGame({ title: '', goal: '', game: Barrow, setUp: () => ({ room: 'one' }) });
`;

const AGAINST_RELEASED_TYPES = `
import * as now from 'monster-quest';
import type * as then from './released/index.js';

type Id = 'monster-run' | 'dungeon' | 'hero-quest';
type Of<M extends Id> = M extends unknown ? [then.FrameOf<M>, then.Snapshot<M>, then.Game<M>] : never;
type NowOf<M extends Id> = M extends unknown ? [now.FrameOf<M>, now.Snapshot<M>, now.Game<M>] : never;

// The first release listed the built-in ids, which are now any text. Every other field is as it was.
type Wide<T> = T extends string ? string : T extends number ? number
  : T extends { bugbear: number } | { bomb: number } ? Record<string, number>
  : T extends object ? { [K in keyof T]: Wide<T[K]> } : T;
type Same<M extends Id> = M extends unknown ? [Wide<then.FrameOf<M>>, then.FrameOf<M>['phase'], then.Snapshot<M>] : never;
type NowSame<M extends Id> = M extends unknown ? [now.FrameOf<M>, now.FrameOf<M>['phase'], now.Snapshot<M>] : never;

export const received = (given: NowSame<Id>): Same<Id> => given;
export const passed = (kept: Of<Id>): NowOf<Id> => kept;
export const start: (mode: 'dungeon', options?: then.GameOptions) => now.Game<'dungeon'> = now.startGame;
export const simulate: (mode: 'dungeon', options?: Omit<then.SimulationOptions<'dungeon'>, 'bot'>) => then.Report = now.simulate;

const deep = now.startGame('monster-run', { rules: 'deep' });
export const rounds: number = now.restoreGame(deep.snapshot()).frame().view.roundsLeft;
`;

test("strict TypeScript accepts it as an ES module and as CommonJS, and in place of the first release's types", () => {
  write('use.mts', TYPED_USE);
  write('use.cts', TYPED_USE);
  write('game.mts', starterGame('game.mts') + TYPED_KIT);
  write('game.cts', starterGame('game.cts') + TYPED_KIT);
  cpSync('test/fixtures/types-1', join(project, 'released'), { recursive: true });
  write('released.cts', AGAINST_RELEASED_TYPES);
  expect(tsc('--noImplicitOverride', 'use.mts', 'use.cts', 'game.mts', 'game.cts', 'released.cts')).toBe('');
  for (const file of ['use.mjs', 'use.cjs']) expect(node(file)).toBe('true S111111F 1 fight true 0 5\n');
});

const BOT_TEST = `const { RejectedChoice, restoreGame, simulate, startGame } = require('monster-quest');
test('plays', () => {
  const game = startGame('dungeon', { seed: 'jest' });
  expect(() => game.play('fly')).toThrow(RejectedChoice);
  game.play(game.hint().choice);
  expect(restoreGame(game.snapshot()).frame()).toStrictEqual(game.frame());
  expect(simulate('monster-run', { bot: () => 'roll', board: 'SF', games: 3 }).won).toBe(3);
});`;

test('import and require share one copy, and loading it prints nothing', () => {
  write(
    'both.mjs',
    `import { createRequire } from 'node:module';
    import { InputError } from 'monster-quest';
    console.log(createRequire(import.meta.url)('monster-quest').InputError === InputError);`,
  );
  expect(node('both.mjs')).toBe('true\n');
  expect(readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(
    [...dependencies, 'monster-quest'].sort(),
  );
});

const installed = join(project, 'node_modules', 'monster-quest');

test('every link in the README and the manual, pictures apart, leads to a file of the package', () => {
  const pages = readdirSync(installed, { recursive: true }).filter((name) => name.endsWith('.md'));
  const targets = pages.flatMap((page) =>
    [...readFileSync(join(installed, page), 'utf8').matchAll(/(?<!!\[[^\]]*)\]\((?!https?:)([^)#]+)/g)].map(
      ([, link]) => join(dirname(page), link),
    ),
  );
  expect(targets).toEqual(
    expect.arrayContaining([join('docs', 'design.md'), join('examples', 'saver-bot.mjs')]),
  );
  expect(targets.filter((target) => !existsSync(join(installed, target)))).toEqual([]);
});

test('a package that was never built says what to do', () => {
  const unbuilt = tempFolder();
  for (const name of ['bin', 'package.json'])
    cpSync(join(installed, name), join(unbuilt, name), { recursive: true });
  expect(
    spawnSync(process.execPath, [join(unbuilt, 'bin', 'monster-quest.js')], { encoding: 'utf8' }),
  ).toMatchObject({
    status: 1,
    stderr: 'Monster Quest was not built. Uninstall it, and install it with --ignore-scripts=false.\n',
  });
});

test('the hint for resuming names a command that needs no registry', () => {
  const home = tempFolder();
  run(['dungeon', '--save', 'a'], { home });
  const commands = join(project, 'node_modules', '.bin');
  const hintOf = (program, args, cwd, PATH = process.env.PATH) =>
    succeed(program, [...args, 'saves'], { cwd, env: { MONSTER_QUEST_HOME: home, PATH } }).match(
      /To go on: (.*) resume SLOT/,
    )[1];
  const npx = ['--offline', '--yes'];
  const packages = [join(project, tarball), ...dependencyFolders].map((path) => `--package=file:${path}`);
  expect(hintOf('npx', [...npx, 'monster-quest'], project)).toBe('npx monster-quest');
  expect(hintOf('npx', [...npx, '--ignore-scripts', ...packages, 'monster-quest'], tempFolder())).toMatch(
    /^node .*_npx.*monster-quest\.js$/,
  );
  expect(hintOf(join(commands, 'monster-quest'), [], project)).toBe(
    'node node_modules/monster-quest/bin/monster-quest.js',
  );
  const asYarn = ['npm_config_user_agent=yarn/1.22.22 npm/? node/v20', 'monster-quest'];
  expect(hintOf('env', asYarn, project, commands + delimiter + process.env.PATH)).toBe('yarn monster-quest');
  expect(hintOf('monster-quest', [], home, commands + delimiter + process.env.PATH)).toBe('monster-quest');
});

describe('the page on making a game', () => {
  const page = readFileSync('docs/games.md', 'utf8');

  test("has tests that pass in a user's jest with no configuration, as does a test of the library", () => {
    saveFilesOf('docs/games.md', project);
    write('mine.ts', starterGame('mine.ts'));
    write('bot.test.js', BOT_TEST);
    expect(node(resolve('node_modules/jest/bin/jest.js'), '--no-color', '--runInBand')).toMatch(
      /Suites: +2 passed, 2 total\nTests: +5 passed, 5 total/,
    );
  });

  test('lists all that the kit and testing export, which is the same by import and by require', () => {
    write(
      'exports.mjs',
      `import { createRequire } from 'node:module';
      for (const name of ['monster-quest/kit', 'monster-quest/testing']) {
        const required = createRequire(import.meta.url)(name);
        const same = Object.entries(await import(name)).filter(([key, value]) => value === required[key]);
        console.log(same.map(([key, value]) => (/^[A-Z][a-z]+$/.test(key) ? value.name : key)).join(' '));
      }`,
    );
    const names = node('exports.mjs');
    expect(names).toBe(
      'Boss Creature Dice Entity Game Hero Monster PARRY armour defineGame healthBar pickFrom toned\n' +
        'ScriptedLuck conformanceFaults requireGame stageGame\n',
    );
    expect(names.match(/\w+/g).filter((name) => !new RegExp(`\`(new )?${name}\\b`).test(page))).toEqual([]);
  });
});

(process.platform === 'win32' ? describe.skip : describe)("the manual's commands", () => {
  const PATH = join(project, 'node_modules', '.bin') + delimiter + process.env.PATH;
  /** What the pages assume that a reader has: a saved game, a replay, a bot, and the package's examples. */
  const reader = tempFolder();

  beforeAll(() => {
    const home = join(reader, 'data');
    const replay = join(reader, 'friend.jsonl');
    run(['monster-run', '--seed', '1', '--save', 'earlier'], { home, input: 'roll' });
    run(['monster-run', '--seed', '2', '--bot', 'greedy', '--record', replay]);
    run(['new', 'bot', 'bot.py'], { cwd: reader });
    cpSync(replay, join(home, 'replays', '20260101-000000-00000000-monster-run.jsonl'));
    cpSync(join(installed, 'examples'), join(reader, 'examples'), { recursive: true });
    writeFileSync(join(reader, 'package.json'), '{ "type": "commonjs" }');
  });

  test.each(PAGES.filter((page) => examplesOf(page).length > 0))('run as written in %s', (page) => {
    // Only the library needs the package in the project. A game or a bot must run without it.
    const cwd = page === 'docs/library.md' ? join(project, 'library') : tempFolder();
    cpSync(reader, cwd, { recursive: true });
    saveFilesOf(page, cwd);
    const env = environment({ home: join(cwd, 'data'), env: { PATH } });
    for (const example of examplesOf(page)) expectToRun(example, { cwd, env });
  });
});
