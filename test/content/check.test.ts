import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { retryUntilWon } from '../../src/bots/playtest/retries.js';
import { checkPack } from '../../src/cli/commands/check.js';
import { examineGates } from '../../src/games/hero-quest/classic/advice/gates/examination.js';
import { PACK_FORMATS } from '../../src/games/index.js';
import { simulate } from '../../src/index.js';
import { call, jsonLines, run, tempFolder } from '../support/command.js';
import { turnsOf } from '../support/playing.js';
import { CELL, fileOf, RICH, rulesetWith, ZOMBIES } from './support.js';

const check = (pack, options = { games: 1 }) => checkPack(fileOf(pack), options);
const verdictOn = (...args) => jsonLines(call(['check', ...args, '--json']).stdout)[0];

describe('check', () => {
  test('compares the bots with the built-in content', () => {
    const { problems, bots, notes } = check(ZOMBIES, {});
    const { meanScore } = simulate('monster-run', { games: 100, seed: 'check', pack: parse(ZOMBIES) });
    expect(problems).toEqual([]);
    expect(notes).toContain('It can be won: best wins the seed check-1.');
    expect(bots.map(({ bot, content, games }) => `${bot} ${content} ${games}`)).toEqual([
      'best pack 100',
      'best built-in 100',
      'random pack 100',
      'random built-in 100',
    ]);
    expect(bots[0].meanScore).toBeCloseTo(meanScore);
  });

  test('plays as many games as it is asked to, and gives counts', () => {
    const { stdout } = call(['check', fileOf(ZOMBIES), '--games', '3']);
    expect(stdout).toMatch(/^best +pack +3 +3 /m);
    expect(stdout).not.toContain('%');
    expect(call(['check', fileOf(ZOMBIES), '--games', '0'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/number of games/),
    });
  });

  test('stops by the turns that were played, whatever the clock says', () => {
    const endless =
      'game: monster-run\nboard: S.11111133333.F\nrunBack: 8\nmonsters: { vampire: { power: 6 } }';
    const { bots, warnings } = check(endless, {});
    expect(bots.map(({ games }) => games)).toEqual([4, 4, 4, 4]);
    expect(warnings).toMatchObject([
      { code: 'unfinished', message: expect.stringMatching(/^In 4 of 4 games/) },
    ]);
  });

  test.each([
    [
      'game: monster-run\nboard: S333333F\nmonsters: { vampire: { power: 20 } }\nrunBack: 6',
      2,
      /bar the way/,
    ],
    [
      'game: monster-run\nrules: deep\nboard: S......F\nnight: { pace: { rounds: 1, tiles: 9 } }',
      3,
      /too far/,
    ],
    [CELL.replace('BBO', 'B.O'), 2, /no friendly kind has 5/],
    [
      'game: dungeon\nboss:\n  skill: 21',
      3,
      /best total of any evolved monster is 24, and Skeletor's worst is 24/,
    ],
  ])("%#: proves that a pack can't be won", (pack, line, why) => {
    expect(check(pack).problems).toEqual([{ code: 'unwinnable', line, message: expect.stringMatching(why) }]);
  });

  test('finds a win that needs luck', () => {
    const long = rulesetWith(`${CELL}friendly: { bugbear: { skill: 1 } }\nboss: { skill: 4, health: 45 }`);
    const best = long.advisor.bots()[0];
    expect([...turnsOf(long.start({ seed: 'check-1' }), best.choose)].at(-1).after.status).toBe('lost');
    expect(retryUntilWon(long, best, 50_000)).toBe(true);
    expect(retryUntilWon(long, best, 8)).toBe(false);
  });

  test('only warns when it finds no win', () => {
    const { problems, warnings, notes } = check(`${CELL}boss: { health: 1000, skill: 17 }`);
    expect([problems, warnings]).toEqual([
      [],
      [{ code: 'no-win-found', line: 1, message: expect.stringMatching(/--win/) }],
    ]);
    expect(notes.join()).not.toContain('can be won');
  });

  test.each([
    ['S.dddddd.F', 20, 3],
    ['S.dddddd.F', 8, 9],
    ['Spe.dddddd.F', 8, 9],
  ])('best gets home on %s, where fights of power %i score nothing', (board, power, runBack) => {
    const monsters = {
      dragon: { name: 'Dragon', symbol: 'd', power },
      elf: { name: 'Elf', symbol: 'e', power: 20 },
    };
    const pack = { game: 'monster-run', board, runBack, monsters };
    expect(simulate('monster-run', { pack, games: 5, seed: '1' })).toMatchObject({ won: 5, unfinished: 0 });
  });

  test('says how to fix a room with too few of any kind', () => {
    const [{ message }] = check(CELL.replace('BBB', 'BBE')).problems;
    expect(message).toMatch(/Draw 5 of one kind.*lower catchesToEvolve/);
  });

  test('gives a verdict on an empty file', () => {
    expect(check('').problems).toEqual([{ line: 1, message: expect.stringMatching(/it is empty/) }]);
  });

  test('prints JSON, and exits with 2', () => {
    const { status, stdout } = run(['check', fileOf(`${ZOMBIES}runbak: 1`), '--json']);
    const problems = [{ line: 5, message: 'runbak is not a key here. Did you mean runBack?' }];
    expect([status, ...jsonLines(stdout)]).toEqual([
      2,
      { format: 1, sound: false, problems, warnings: [], notes: [] },
    ]);
  });
});

test('check warns of a pack that changes nothing', () => {
  const { problems, warnings } = check('game: monster-run\nname: Mine\nmonsters: { ghost: { power: 2 } }');
  expect([problems, warnings]).toMatchObject([[], [{ code: 'no-change' }]]);
});

describe('check of several files', () => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'ada.yaml'), 'game: [');
  writeFileSync(join(cwd, 'bo.yaml'), ZOMBIES);
  const checked = (...args) => run(['check', '*.yaml', '--games', '1', ...args], { cwd });

  test('gives each pack its verdict, and then counts them', () => {
    const { status, stdout } = checked();
    expect(status).toBe(2);
    expect(stdout).toMatch(
      /ada.yaml is not valid.*bo.yaml is valid\.\n\nValid packs: 1 of 2\. Not valid: ada.yaml\.\n$/s,
    );
  });

  test('prints a line of JSON for each', () => {
    expect(jsonLines(checked('--json').stdout)).toMatchObject([
      { file: 'ada.yaml', sound: false },
      { file: 'bo.yaml', sound: true },
    ]);
  });

  test.each([
    [['game.js'], /game.js is a game/],
    [['--win', 'win.jsonl'], /one file at a time/],
  ])('refuses %j before it checks any', (args, why) => {
    expect(checked(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(why) });
  });
});

describe('check --win', () => {
  // The Porter can't be beaten, and has to be lured out of the way, which no bot thinks of.
  const LURE = `game: dungeon
rules: deep
map: |
  @....#######
  .###.#######
  .###...P...S
  .....#######
breeds:
  porter: { like: dozer, name: Porter, symbol: P, health: 500, power: 90 }
boss: { health: 5, power: 1 }
`;
  const LURING = 'down down wait whistle up up down up right right right right down down';
  const WIN = `${LURING}${' right'.repeat(7)}${' fight'.repeat(13)}`;
  const recorded = (args, choices) => {
    const path = join(tempFolder(), 'game.jsonl');
    call([...args, '--seed', '1', '--record', path], { input: choices.replaceAll(' ', '\n') });
    return path;
  };
  const lure = fileOf(LURE);

  test('takes a won replay as proof', () => {
    const win = recorded(['dungeon', '--pack', lure], WIN);
    const { sound, warnings, notes } = verdictOn(
      fileOf(`# Mine\nauthor: Me\n${LURE}`),
      '--win',
      win,
      '--games',
      '1',
    );
    expect([sound, warnings]).toEqual([true, []]);
    expect(notes).toContainEqual(expect.stringMatching(/^It can be won: the choices in .* win in \d+ turns/));
  });

  test.each([
    [/unfinished/, () => recorded(['dungeon', '--pack', lure], LURING)],
    [/the pack has changed/, () => recorded(['dungeon', '--pack', fileOf(LURE.replace('500', '5'))], WIN)],
    [/with no pack/, () => recorded(['dungeon', '--rules', 'deep'], 'wait')],
    [/by the classic rules/, () => recorded(['dungeon'], 'right left')],
    [/a game of Monster Run/, () => recorded(['monster-run'], 'roll')],
    [/not a Monster Quest replay.*--record/, () => fileOf(WIN)],
  ])('refuses a replay with %s', (cause, replay) => {
    expect(call(['check', lure, '--win', replay()])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(cause),
    });
  });

  test("refuses a win on a board that is not the pack's", () => {
    const pack = fileOf(ZOMBIES);
    const win = recorded(['monster-run', '--pack', pack, '--board', 'SF'], 'roll');
    expect(call(['check', pack, '--win', win]).stderr).toMatch(/a --board of its own/);
  });

  test("settles a user's game that no bot wins", () => {
    const cwd = tempFolder();
    writeFileSync(
      join(cwd, 'lock.js'),
      `import { defineGame, Game } from 'monster-quest/kit';
      class Lock extends Game {
        actions() {
          return [...'abcdefgh'].map((id) => ({ id, label: id, take: () => { this.state.typed += id; this.say('Click.'); } }));
        }
        draw() { return [this.state.typed]; }
        score() { return 0; }
        ending() {
          const { typed } = this.state;
          if (typed.length === 6) return { status: typed === 'hgfedc' ? 'won' : 'lost', cause: 'the lock' };
        }
      }
      export default defineGame({ title: 'Lock', goal: 'Open it.', setUp: () => ({ typed: '' }), game: Lock });`,
    );
    run(['./lock.js', '--record', 'win.jsonl'], { cwd, input: [...'hgfedc'].join('\n') });
    const verdict = (...flags) =>
      jsonLines(run(['check', './lock.js', '--games', '2', '--json', ...flags], { cwd }).stdout)[0];
    expect(verdict()).toMatchObject({
      sound: true,
      warnings: [{ code: 'never-won' }],
      notes: [expect.stringMatching(/^Played 6 games/)],
    });
    expect(verdict('--win', 'win.jsonl')).toMatchObject({ sound: true, warnings: [] });
  });
});

describe("check on Hero Quest's gates", () => {
  const examine = (pack, { hasBeenWon = true, positions } = {}) => {
    const { format, content, mistakes } = PACK_FORMATS.read(parse(pack));
    expect(mistakes).toEqual([]);
    return examineGates(content, format.game.content, hasBeenWon, positions);
  };
  const NO_LATE_GATES = 'duellist: { gate: null }, flier: { gate: null }, sleeper: { gate: null }';
  // The slowest of the searches is made by gates.test.ts.
  const QUICK = '  sleeper: { gate: { phoenix-down: null } }\n';

  test('finds the one that a weak boss opens, and proves the rest', () => {
    const { warnings, notes } = examine(RICH + QUICK);
    expect(warnings.map(({ code, message }) => `${code}: ${message}`)).toEqual([
      expect.stringMatching(/^open-gate: .*boss 1.*fewer than 7 Super Potions/),
    ]);
    expect(notes.map((note) => note.match(/holds: no luck wins without the (.*)\./)[1])).toEqual([
      'Short Sword',
      'Long Sword',
      'Battle Axe',
      'Leather Sandals',
      'Breastplate',
    ]);
  });

  test('finds those that a new item opens', () => {
    const ring =
      'items: { ring: { name: Ring, kind: gear, price: 999, after: 1, effects: [{ on: attack, plus: 500 }] } }';
    const { warnings } = examine(
      `game: hero-quest\n${ring}\nfoes: { giant: { gate: null }, sleeper: { gate: null } }`,
    );
    expect(warnings.map(({ message }) => message.match(/boss (\d).* is open.*the Ring/)[1])).toEqual([
      '2',
      '3',
    ]);
  });

  const withGiant = (giant, rest = '') =>
    examine(`game: hero-quest\n${rest}\nfoes: { giant: { gate: null, ${giant} }, ${NO_LATE_GATES} }`, {
      hasBeenWon: false,
    });

  test("proves that a boss can't be beaten", () => {
    expect(withGiant('armour: 500').obstacle.message).toMatch(/boss 1, Gorm, can't be beaten with any luck/);
  });

  test.each([
    [
      'only speed lets a blow land',
      'health: 1, speed: 9, effects: [{ on: chance-to-be-hit, plus: -0.9 }]',
      'items: { boots: { name: Boots, kind: gear, price: 1, effects: [{ on: speed, plus: 50 }] } }',
    ],
    [
      'a bag is filled before it shrinks',
      'health: 1500, healthPerLevel: 0',
      'items: { hook: { name: Hook, kind: weapon, price: 1, dice: 19, effects: [{ on: slots, plus: 9 }] } }',
    ],
    ['the boss has killing blows', 'armour: 500, effects: [{ on: killing-blows, plus: 1 }]', ''],
  ])('claims no proof where %s', (_, giant, rest) => {
    expect(withGiant(giant, rest).obstacle).toBeUndefined();
  });

  test('warns of an unfinished search only for a boss that the pack has changed', () => {
    const { warnings, notes } = examine(RICH, { positions: 0 });
    expect(warnings).toMatchObject([{ code: 'unproved-gate', message: expect.stringMatching(/boss 1/) }]);
    expect(notes).toEqual(Array(6).fill(expect.stringMatching(/may be open/)));
  });

  test('only notes that a stronger hero opens the gate of a boss that the pack leaves alone', () => {
    const { warnings, notes } = examine('game: hero-quest\nhero: { attack: 1000 }');
    expect(warnings).toEqual([]);
    expect(notes[0]).toMatch(/boss 1, Gorm, is open/);
  });
});
