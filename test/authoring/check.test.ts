import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { examine } from '../../src/authoring/conformance/examine.js';
import { ConformanceSuite } from '../../src/authoring/conformance/suite.js';
import { requireUserGame, runGameModule } from '../../src/authoring/games/load.js';
import { isUserMode, modeOf, titleOf } from '../../src/authoring/games/mode.js';
import { starterGame } from '../../src/authoring/games/starter.js';
import { checkGame } from '../../src/cli/commands/check.js';
import { Boss, Creature, Dice, Entity, Game, Hero, Monster } from '../../src/kit.js';
import { ScriptedLuck, stageGame } from '../../src/testing.js';
import { tally } from '../storage/tally.js';
import { tempFolder } from '../support/command.js';
import { gameFile } from './support.js';

const ROLL = 'this.luck.roll(new Dice(1, 6))';
const PASS = 'this.state.left -= 1;';
const DRAW = 'draw() {';
const KIT = ['Dice, Game }', 'armour, Boss, Dice, Game, Hero, Monster, pickFrom, toned }'];
const RAT = `{ name: 'Rat', symbol: 'r', health: 5, attack: new Dice(1, 3) }`;
const rat = (...change) => [...KIT, PASS, `${PASS} new Monster(${RAT.replace(...change)}, { x: 0, y: 0 });`];
const WALK = [`id: 'roll', label: 'Roll'`, `id: 'up', label: 'Up', hotkey: 'w'`];
const faultsWith = (changes) =>
  examine(() => requireUserGame(gameFile(changes)).configure(), {
    games: 3,
    turns: 500,
    longest: { watched: 20, played: 100 },
  }).faults;

test('a game with no schema, presenter or advisor is valid', async () => {
  expect(await checkGame(gameFile())).toEqual({
    problems: [],
    warnings: [],
    notes: ['Played 90 games. The best bot won 30 of 30, and the random bot 30 of 30.'],
  });
});

test('a breed may have keys of its own, and a boss is still a monster', () => {
  const own = rat('5', `5, offence: new Dice(1, 2), loot: [], effect: 'itch', effects: undefined`);
  const boss = `if (!(new Boss(${RAT}) instanceof Monster)) throw new Error('No monster');`;
  expect(faultsWith([...own, PASS, `${PASS} ${boss}`])).toEqual([]);
});

test.each([
  ['math-random', /count\.ts:8: Math\.random\(\) .* this\.luck/, [ROLL, 'Math.ceil(Math.random() * 6)']],
  ['math-random', /count\.ts:3: /, ['class Count', 'const SIDES = Math.random(); class Count']],
  ['clock', /count\.ts:8: Date reads the clock/, [ROLL, 'new Date().getDay() + 1']],
  ['clock', /count\.ts:8: Date\.now/, [ROLL, '(Date.now() % 6) + 1']],
  ['same-game', /outside its class/, ['class Count', 'let calls = 0; class Count', ROLL, '++calls']],
  ['same-game', /never in actions\(\), draw\(\)/, [DRAW, `${DRAW} this.state.total++;`]],
  [
    'restored',
    /not being saved, or not being restored.*--seed seed-0, after roll/,
    ['  roll() {', '  streak = 0; roll() {', ROLL, '++this.streak'],
  ],
  ['error', /save\(\) gave an instance of Set at seen/, [PASS, `${PASS} this.state.seen = new Set();`]],
  ['error', /save\(\) gave NaN at gold/, [PASS, `${PASS} this.state.gold += 1;`]],
  ['error', /save\(\) gave a circular reference/, [PASS, `${PASS} this.state.me = this.state;`]],
  ['error', /dead end.*after roll\./, ['actions() {', 'actions() { if (this.state.left === 2) return [];']],
  ['error', /count\.ts:13: the action "roll" failed: nothing is not defined/, [PASS, 'nothing();']],
  ['error', /count\.ts:14: draw\(\) failed: Only an action's take\(\) may roll/, [DRAW, `${DRAW} ${ROLL};`]],
  ['error', /count\.ts:8: .* the lower first, and these have 6 and 1/, ['Dice(1, 6)', 'Dice(6, 1)']],
  ['error', /count\.ts:8: .*A roll needs dice/, ['new Dice(1, 6)', '6']],
  ['error', /count\.ts:13: .* endless loop/, [PASS, `for (;;) this.say('Again.');`]],
  ['error', /score\(\) is wrong: it gave nothing/, ['return this.state.total', 'this.state.total']],
  ['error', /score\(\) is wrong: .*0\.5/, ['return this.state.total', 'return 0.5']],
  ['error', /actions\(\) is wrong at item 2, label: it is missing/, [`label: 'Pass', `, '']],
  ['error', /ending\(\) is wrong at status/, [`'won'`, `'win'`]],
  ['error', /no field may be called score/, ['  roll() {', '  score = 0; roll() {']],
  ['error', /gave a promise/, ['  roll() {', '  async roll() {']],
  [
    'error',
    /hint\(\) chose "fly"/,
    ['game: Count', `game: Count, hint: () => ({ choice: 'fly', reason: 'It is quick.' })`],
  ],
  ['error', /is wrong at goal: it is missing/, [`goal: 'Roll high.',`, '']],
  ['error', /exports no game/, ['export default', '']],
  ['error', /syntax error .* at .*count\.ts:13\./, [PASS, 'if (']],
  ['error', /count\.ts:13: .*"Rat" needs a number for its health.*symbol, helth/, rat('health', 'helth')],
  ['error', /"Rat" needs a number for its health/, rat('5', `'5'`)],
  ['error', /A breed needs a name/, rat('name', 'nmae')],
  ['error', /needs a symbol/, rat('symbol', 'sign')],
  ['error', /needs dice for its attack/, rat('new Dice(1, 3)', '[1, 3]')],
  ['error', /needs a defence such as armour/, rat('5', '5, defence: 2')],
  ['error', /needs its effects in a list/, rat('5', '5, effects: {}')],
  [
    'error',
    /count\.ts:13: .*"Rat" has the key "defense"\. Did you mean defence\?/,
    rat('5', '5, defense: 2'),
  ],
  ['error', /"armour"\. Did you mean defence\?/, rat('5', '5, armour: armour(2)')],
  ['error', /"Effect"\. Did you mean effects\?/, rat('5', '5, Effect: []')],
  ['error', /"efefcts"\. Did you mean effects\?/, rat('5', `5, efefcts: [{ on: 'attack', plus: 1 }]`)],
  [
    'error',
    /:13: .*Did you mean defence\?/,
    [...rat('5', '5, defense: 2'), 'new Monster', 'new (class extends Boss {})'],
  ],
  ['error', /made from a breed.*this is undefined/, rat(RAT, 'undefined')],
  ['error', /numbers for its full health/, [...KIT, PASS, `new (class extends Hero {})('Al', {});`]],
  [
    'error',
    /:13: .*attack\(foe, this\.luck\)/,
    [...KIT, PASS, `const r = new Monster(${RAT}); r.attack(r);`],
  ],
  ['error', /pickFrom\(list, this\.luck\)/, [...KIT, PASS, 'pickFrom([1, 2]);']],
  ['error', /:14: .*"red" is not a tone.*good, bad/, [...KIT, DRAW, `${DRAW} toned('red', '!');`]],
  ['error', /needs text, and was given 3/, [...KIT, DRAW, `${DRAW} toned('bad', 3);`]],
  ['keyless', /"pass" has no hotkey/, WALK],
  ['ambiguous', /"h" means two/, [...WALK, `'w'`, `'h'`, `label: 'Pass'`, `label: 'Pass', hotkey: 'p'`]],
  ['trap', /round in a circle/, [PASS, '', 'this.roll()', 'this.pass()']],
  ['sound-frame', /said "You roll undefined\."/, ['{face}', '{this.face}']],
  [
    'sound-frame',
    /add up to 99/,
    [`cause: 'done'`, `cause: 'done', scoreParts: [{ label: 'All', points: 99 }]`],
  ],
  ['ambiguous', /The key "q" means two things/, [`label: 'Pass'`, `label: 'Pass', hotkey: 'q'`]],
  ['ambiguous', /"2" names the choice in row 1/, [`id: 'roll'`, `id: '2'`, `id: 'pass'`, `id: '1'`]],
  ['ambiguous', /"1" names the choice in row 2/, [`label: 'Pass'`, `label: 'Pass', aliases: ['1']`]],
  ['ambiguous', /"7" names the choice in row 2/, [`label: 'Pass'`, `label: 'Pass', hotkey: '7'`]],
  ['ambiguous', /"roll#1" has a #/, [`id: 'pass'`, `id: 'roll#1'`]],
  ['ambiguous', /"#" has a #/, [`label: 'Pass'`, `label: 'Pass', hotkey: '#'`]],
  ['ambiguous', /has a space at one end/, [`id: 'pass'`, `id: 'wait '`]],
  ['ambiguous', /Typing "a-b"/, [`id: 'roll'`, `id: 'a:b'`, `id: 'pass'`, `id: 'a-b'`]],
  [
    'too-large',
    /characters of JSON.*at the start/,
    [DRAW, `view() { return { grid: Array(40000).fill(1e6) }; } ${DRAW}`],
  ],
  ['ambiguous', /Typing "roll"/, [`label: 'Pass'`, `label: 'Roll'`]],
])('%s is explained as %s', (code, message, changes) => {
  expect(faultsWith(changes)).toMatchObject([
    { code, isWarning: false, message: expect.stringMatching(message) },
  ]);
});

test.each([
  ['fits', /takes 43 columns/, [DRAW, `${DRAW} return ['#'.repeat(43)];`]],
  ['fits', /more than 19 lines/, [DRAW, `${DRAW} return Array(20).fill('#');`]],
  ['fits', /takes 73 columns/, [`'Roll high.'`, `'!'.repeat(73)`]],
  ['ascii', /"é" is not ASCII/, ['Total', 'Dé']],
  ['console', /count\.ts:13: console\.log/, [PASS, `${PASS} console.log('Here.');`]],
])('%s is only a warning', (code, message, changes) => {
  expect(faultsWith(changes)).toMatchObject([
    { code, isWarning: true, message: expect.stringMatching(message) },
  ]);
});

test('a game that no bot ends gets a warning, and one that is long does not', () => {
  const lasting = (turns) => {
    const ruleset = requireUserGame(gameFile(['left: 3', `left: ${turns}`])).configure();
    return new ConformanceSuite({ ruleset }, { games: 3, longest: { watched: 5, played: 300 } }).run();
  };
  expect(lasting(200)).toEqual([]);
  expect(lasting(400)).toMatchObject([{ code: 'endless', isWarning: true }]);
});

test('a bot that paces is cut short, and the game is not blamed', () => {
  const pacing = ['this.roll()', '{ this.state.total = 1 - this.state.total; }'];
  const { faults, testGames } = examine(() => requireUserGame(gameFile(pacing)).configure(), {
    games: 3,
    turns: 500,
  });
  expect(faults).toEqual([]);
  expect(testGames[0]).toMatchObject({ bot: 'best', status: 'playing' });
  expect(testGames[0].choices.length).toBeLessThan(60);
});

test('the prompt names the steps that can be taken, and a tall picture is cut to its window', () => {
  const shown = (changes) => {
    const ruleset = requireUserGame(gameFile(changes)).configure();
    return { presenter: ruleset.presenter, frame: ruleset.start({ seed: '7' }).frame() };
  };
  const prompt = ({ presenter, frame }) => presenter.prompt(frame);
  expect(prompt(shown([]))).toBe('Your choice');
  expect(prompt(shown([...WALK, `'pass'`, `'left'`]))).toBe('Move (w up, left)');
  expect(prompt(shown([...WALK, `'pass'`, `'left', unavailable: 'A wall.'`]))).toBe('Move (w up)');
  const { presenter, frame } = shown([DRAW, `${DRAW} return Array(30).fill('#');`]);
  expect([24, 50].map((rows) => presenter.scene(frame, { columns: 80, rows }).board.length)).toEqual([
    19, 30,
  ]);
});

test('a test may script its dice in a list, and is told of a field that the state lacks', () => {
  const game = stageGame(gameFile(), { state: { total: 10 }, luck: new ScriptedLuck([6, 2], '3') });
  expect(['roll', 'roll'].map((id) => game.play(id).view.score)).toEqual([16, 18]);
  expect(() => game.play('roll')).toThrow('the script has the text "3"');
  expect(() => stageGame(gameFile(), { state: { totl: 3 } })).toThrow(/"totl", which setUp .* total, left/);
});

test('the report gives the line apart, and warns of a game that is never won', async () => {
  expect((await checkGame(gameFile([ROLL, 'Math.ceil(Math.random())']))).problems).toEqual([
    { code: 'math-random', line: 8, message: expect.stringMatching(/^Math\.random/) },
  ]);
  expect(await checkGame(gameFile([`'won'`, `'lost'`]))).toMatchObject({
    problems: [],
    warnings: [{ code: 'never-won' }],
  });
});

describe('the rules that the kit keeps for a game can still be broken without it', () => {
  const codesOf = (change, secrets) => {
    const ruleset = tally.configure();
    const start = (entrant) => {
      const game = ruleset.start(entrant);
      return Object.assign(game, change(Object.getPrototypeOf(game)));
    };
    const broken = {
      ...ruleset,
      frameSchema: ruleset.frameSchema,
      start,
      restore: (saved) => ruleset.restore(saved),
    };
    const suite = new ConformanceSuite(
      { ruleset: broken, secrets },
      { games: 3, turns: 0, longest: { watched: 5, played: 50 } },
    );
    return suite.run().map(({ code }) => code);
  };

  test.each([
    [
      'rejected',
      (usual) => ({
        play(id) {
          if (id !== 'no such choice') usual.play.call(this, id);
        },
      }),
    ],
    [
      'plain-data',
      () => ({
        save() {
          return this.state;
        },
      }),
    ],
    [
      'revealed',
      (usual) => ({
        view(reveal) {
          return { ...usual.view.call(this), ...(reveal && { score: 99 }) };
        },
      }),
    ],
    ['secrets', () => ({}), (saved) => ({ ...saved, state: { ...saved.state, score: 99 } })],
  ])('%s', (code, change, secrets = undefined) => {
    expect(codesOf(change, secrets)).toEqual([code]);
  });
});

test.each(['mine.ts', 'mine.js', 'mine.mjs', 'mine.cjs', 'my game.cts'])('the starter in %s', (name) => {
  const file = join(tempFolder(), name);
  const text = starterGame(file);
  writeFileSync(file, text);
  expect(text.split('\n').length).toBeLessThanOrEqual(100);
  expect(text.split('\n').filter(({ length }) => length > 110)).toEqual([]);
  expect(text.match(/(?<=extends )\w+/g)).toEqual(['Hero', 'Monster', 'Boss', 'Game']);
  expect(examine(() => requireUserGame(file).configure(), { games: 2, turns: 500 }).faults).toEqual([]);
});

test("a user's classes extend the running ones, of which the abstract can't be made", () => {
  const { exports } = runGameModule(
    gameFile([
      'class Count',
      `import { Boss } from 'monster-quest/kit'; export class King extends Boss {}\nclass Count`,
    ]),
  );
  const king = new exports.King(
    { name: 'King', symbol: 'K', health: 3, attack: new Dice(1, 2) },
    { x: 0, y: 0 },
  );
  expect([Entity, Creature, Monster, Boss, Hero].map((kind) => king instanceof kind)).toEqual([
    true,
    true,
    true,
    true,
    false,
  ]);
  for (const Kind of [Entity, Creature, Hero, Game])
    expect(() => new Kind()).toThrow(`${Kind.name} is abstract`);
});

test.each([
  ['an action', [PASS, `${PASS} if (this.state.left === 1) nothing();`]],
  ['the picture after it', [DRAW, `${DRAW} if (this.state.left === 1) nothing();`]],
])('when %s fails, the save is of the turn before', (_, changes) => {
  const game = requireUserGame(gameFile(changes)).configure().start({ seed: '7' });
  expect(() => game.play('fly')).toThrow('not a choice');
  game.play('roll');
  const saved = game.snapshot();
  expect(saved.turn).toBe(1);
  expect(() => game.play('roll')).toThrow('nothing is not defined');
  expect(game.snapshot()).toEqual(saved);
});

test('any title makes a mode that is safe in a file name', () => {
  const modes = ['The Barrow', "Zoë's  Quest!", '../..', '龍', '竜', 'Ж'.repeat(40)].map(modeOf);
  expect(modes.filter(isUserMode)).toEqual([...new Set(modes)]);
  expect(modes.slice(0, 2).map(titleOf)).toEqual(['The Barrow', 'Zoes Quest']);
});

test("a game's text can't give the terminal orders", () => {
  const game = requireUserGame(gameFile(['Total', '\\x1b[2J\\n', 'You roll', '\\x07', `'Pass'`, `'\\x1b'`]))
    .configure()
    .start({ seed: '7' });
  game.play('roll');
  expect(game.frame()).toMatchObject({
    events: [{ text: '? 5.' }],
    view: { lines: ['?[2J', ' 5'] },
    choices: [{}, { label: '?' }],
  });
});
