import { readFileSync } from 'node:fs';
import { EXAMPLES, warningsIn } from './support.js';

const pack = (game, rules) => (changes) => `game: ${game}\nrules: ${rules}\n${changes}`;
const [run, deepRun] = ['classic', 'deep'].map((rules) => pack('monster-run', rules));
const [dungeon, deepDungeon] = ['classic', 'deep'].map((rules) => pack('dungeon', rules));
const [quest, deepQuest] = ['classic', 'deep'].map((rules) => pack('hero-quest', rules));

/** As "code path". */
const warned = (text) =>
  warningsIn(text).map((warning) =>
    warning
      .match(/^\d+ (\S+): (\S+)/)
      .slice(1)
      .join(' '),
  );

const ZOMBIE = 'monsters: { zombie: { like: ghost, symbol: z } }\n';
const TOFFEE = 'treats: { toffee: { like: candy, symbol: t, effects: [{ on: attack, plus: 3 }] } }\n';
const NEWT = 'friendly: { newt: { like: emoo, symbol: N } }\n';
const IMP = 'breeds: { imp: { like: dozer, symbol: Z } }\n';
const HISS = 'foeMoves: { hiss: { like: lash } }\n';
const PIE = 'supplies: { pie: { like: food, symbol: "&" } }\n';
const MOSS = 'terrains: { "^": { name: moss, glyph: "^", oil: 1 } }\n';
const MUG = 'relics: { mug: { like: ladle } }\n';
const floorWith = (square) => `map: ["@....", "..${square}..", ....S]\n`;
const goose = (more = '') => `foes: { goose: { name: goose, health: 20, attack: 8${more} } }\n`;
const ring = (more = '') => `items: { ring: { name: Ring, kind: gear${more} } }\n`;
const pie = (more = '') => `items: { pie: { like: potion, hotkey: null, price: null${more} } }\n`;
const HONK = 'moves: { honk: { label: honk } }\n';
const SHOUT = 'skills: { shout: { name: Shout, cost: 1 } }\n';
const BARD = 'callings: { bard: { name: Bard, skills: [shout] } }\n';

// Each row is a pack in which new content can't appear, and the least change that lets it.
test.each([
  ['monsters.zombie', run, `${ZOMBIE}board: S.1.F`, `${ZOMBIE}board: S.z.F`],
  ['monsters.zombie', deepRun, ZOMBIE.replace('z }', 'z, count: 0 }'), ZOMBIE],
  ['treats.toffee', run, `${TOFFEE}board: S.1.F`, `${TOFFEE}board: S.1.F\nhero: { treat: toffee }`],
  ['friendly.newt', dungeon, NEWT + floorWith('B'), NEWT + floorWith('N')],
  [
    'hostile.rat',
    dungeon,
    'hostile: { rat: { like: octopod, symbol: R, count: 0 } }',
    'hostile: { rat: { like: octopod, symbol: R } }',
  ],
  ['breeds.imp', deepDungeon, IMP, `${IMP}floors: { 3: { octopods: [imp] } }`],
  ['breeds.imp', deepDungeon, IMP + floorWith('O'), IMP + floorWith('Z')],
  [
    'breeds.imp',
    deepDungeon,
    `${IMP + floorWith('.')}floors: { 1: { octopods: [imp] } }`,
    `${IMP + floorWith('O')}floors: { 1: { octopods: [imp] } }`,
  ],
  ['foeMoves.hiss', deepDungeon, HISS, `${HISS}boss: { risings: { 1: { moves: [hiss] } } }`],
  ['supplies.pie', deepDungeon, PIE, PIE + floorWith('&')],
  ['terrains.^', deepDungeon, MOSS, `${MOSS}floors: { 2: { patches: { terrain: "^" } } }`],
  ['relics.mug', deepDungeon, MUG + floorWith('.'), MUG + floorWith('$')],
  [
    'floors.2',
    deepDungeon,
    `${floorWith('.')}floors: { 2: { name: The Well } }`,
    `${floorWith('.')}floors: { 1: { name: The Well } }`,
  ],
  ['foes.goose', quest, goose(), goose(', levels: [1, 2]')],
  ['foes.goose', quest, goose(', levels: [7, 9]'), `${goose()}bosses: [goose, sleeper]`],
  ['foes.goose', deepQuest, goose(), goose(', hours: [0, 3]')],
  [
    'foes.goose',
    deepQuest,
    goose(),
    goose().replace('{ goose', '{ giant: { stages: { 1: { escort: goose } } }, goose'),
  ],
  ['items.ring', quest, ring(), `${ring()}hero: { gear: [ring] }`],
  ['items.ring', quest, ring(', price: 1, after: 4'), ring(', price: 1, after: 3')],
  [
    'items.pie',
    quest,
    `${pie()}foes: { brute: { drops: [pie] } }`,
    `${pie()}foes: { giant: { drops: [pie] } }`,
  ],
  ['items.ring', deepQuest, ring(', price: 1, stocked: 0'), ring(', price: 1')],
  ['items.pie', deepQuest, pie(), `${pie()}decisions: { gift: { name: Gift, asker: child, gives: [pie] } }`],
  ['moves.honk', quest, HONK, HONK.replace('{ honk', '{ lunge: { ifGuarded: honk }, honk')],
  ['moves.honk', deepQuest, HONK, HONK + goose(', hours: 1, stages: [{ deck: [honk] }]')],
  ['skills.shout', deepQuest, SHOUT, SHOUT + BARD],
  [
    'skills.shout',
    deepQuest,
    SHOUT.replace('1', '1, level: 9') + BARD,
    SHOUT.replace('1', '1, level: 8') + BARD,
  ],
  [
    'perks.luck',
    deepQuest,
    'perks: { luck: { name: Luck } }\nhero: { levels: [0] }',
    'perks: { luck: { name: Luck } }',
  ],
  [
    'tales.fantasy.foes.gorm',
    quest,
    'tales: { fantasy: { foes: { gorm: { name: Bob } } } }',
    'tales: { fantasy: { foes: { giant: { name: Bob } } } }',
  ],
  [
    'tales.moon.flavour.luck',
    deepQuest,
    'tales: { moon: { flavour: { luck: Lucky. } } }',
    'tales: { moon: { flavour: { luck: Lucky. } } }\nperks: { luck: { name: Luck } }',
  ],
])('%#: %s is unused', (path, game, unused, used) => {
  expect(warned(game(unused))).toEqual([`unused ${path}`]);
  expect(warned(game(used))).toEqual([]);
});

test.each([
  [run('board: S...F')],
  [dungeon(floorWith('B'))],
  [deepDungeon(floorWith('.'))],
  [quest('bosses: [giant, sleeper]\nitems: { bomb: { price: null } }')],
  [deepQuest('bands: []\ntales: { moon: { land: The Moon } }')],
])('built-in rows that a pack leaves no use for get no warning: %j', (text) => {
  expect(warned(text)).toEqual([]);
});

test('whatever is walled off on a drawn floor is unreachable, on the line of its row', () => {
  expect(warningsIn(deepDungeon('map: |\n  @b.#$#.\n  ...###D\n  ..S.%##\n  ####.##'))).toEqual([
    expect.stringMatching(/^4 unreachable: map has \$ in column 5 of row 1,/),
    expect.stringMatching(/^5 unreachable: map has D in column 7 of row 2,/),
    // The only way there is through the boss.
    expect.stringMatching(/^6 unreachable: map has % in column 5 of row 3,/),
  ]);
  expect(warned(deepDungeon('floors: { 1: { map: ["@.>.%", "#####", "#...#"] } }'))).toEqual([]);
});

test.each([
  [deepDungeon('relics: { drum: { effects: [{ on: sweep, plus: 3 }] } }'), 'relics.drum.effects.1.on'],
  [
    deepDungeon('relics: { drum: { effects: [{ on: sight, plus: 3, when: dark }] } }'),
    'relics.drum.effects.1.when',
  ],
  [quest(ring(', price: 1, effects: [{ on: gold, plus: 5 }]')), 'items.ring.effects.1.on'],
  [deepQuest(ring(', price: 1, effects: [{ on: speed, plus: 5 }]')), 'items.ring.effects.1.on'],
  [
    deepQuest(ring(', price: 1, effects: [{ on: prices, plus: -1, when: boss }]')),
    'items.ring.effects.1.when',
  ],
  [
    deepQuest(SHOUT.replace('1', '1, effects: [{ on: stun, plus: 1, when: guard }]') + BARD),
    'skills.shout.effects.1.when',
  ],
])('%#: an effect that can never work is dead', (text, path) => {
  expect(warned(text)).toEqual([`dead-effect ${path}`]);
});

test.each([
  [run('monsters: { ghost: { name: The Dean } }'), 'monsters.ghost.name'],
  [dungeon('friendly: { emoo: { name: An Owl } }'), 'friendly.emoo.name'],
  [deepDungeon('relics: { drum: { name: The One Ring } }'), 'relics.drum.name'],
  [deepDungeon('breeds: { dozer: { summary: It sleeps. } }'), 'breeds.dozer.summary'],
  [quest('moves: { slam: { tell: The giant rears up. } }'), 'moves.slam.tell'],
])("%#: words that can't fit the game's sentence are warned of", (text, path) => {
  expect(warned(text)).toEqual([`wording ${path}`]);
});

test.each(EXAMPLES)('%s has no warning', (path) => {
  expect(warningsIn(readFileSync(path, 'utf8'))).toEqual([]);
});

// Each row is a change to the built-in content that has no effect, and a pack in which it has.
test.each([
  ['monsters.vampire', run, 'monsters: { vampire: { power: 2 } }\n', 'board: S.1.F', 'board: S.3.F'],
  ['treats.candy', deepRun, 'treats: { candy: { name: toffee } }\n', 'board: S.1.F', ''],
  ['monsters.ghost.count', run, 'monsters: { ghost: { count: 2 } }\n', 'board: S.1.F', 'board: S11.F'],
  ['emptyTiles', deepRun, 'emptyTiles: 20\n', 'board: S.1.F', ''],
  ['room.width', dungeon, 'room: { width: 12 }\n', floorWith('B'), ''],
  ['friendly.bugbear.count', dungeon, 'friendly: { bugbear: { count: 9 } }\n', floorWith('B'), ''],
  ['hostile.octopod', dungeon, 'hostile: { octopod: { points: 7 } }\n', floorWith('B'), floorWith('O')],
  ['breeds.dozer', deepDungeon, 'breeds: { dozer: { health: 7 } }\n', floorWith('.'), floorWith('D')],
])('a change to %s is warned of where it does nothing', (path, game, change, idle, working) => {
  expect(warned(game(change + idle))).toEqual([`unused ${path}`]);
  expect(warned(game(change + working))).toEqual([]);
});

test('a built-in row may be kept out of the game, or give up its symbol', () => {
  expect(warned(run('monsters: { ghost: { count: 0 } }'))).toEqual([]);
  expect(warned(run('board: S.2.F\nmonsters: { ghost: { symbol: g } }'))).toEqual([]);
});

test('a new move is unused along with the only breed that has it', () => {
  const withSquare = (square) =>
    deepDungeon(`${HISS + floorWith(square)}breeds: { dozer: { moves: [hiss] } }`);
  expect(warned(withSquare('.'))).toEqual(['unused foeMoves.hiss', 'unused breeds.dozer']);
  expect(warned(withSquare('D'))).toEqual([]);
});
