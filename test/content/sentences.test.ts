import { parse } from 'yaml';
import { PACK_FORMATS } from '../../src/games/index.js';
import { botOf, turnsOf } from '../support/playing.js';
import { CELL, rulesetWith } from './support.js';

/** All that is told in the first turns of a game. */
function told(pack, turns = 0) {
  const ruleset = rulesetWith(pack);
  const game = ruleset.start({ seed: '1', name: 'Ada' });
  const frames = [
    game.frame(),
    ...[...turnsOf(game, botOf(ruleset, 'best'), turns)].map(({ after }) => after),
  ];
  return frames.flatMap(({ events }) => events.map(({ text }) => text)).join('\n');
}

const deep = (changes) => `game: dungeon\nrules: deep\n${changes}`;
const deepContent = (changes) => PACK_FORMATS.read(parse(deep(changes))).content;
const geese = (rules, entrance) => `game: hero-quest
rules: ${rules}
land: { encounters: { wild: 1, elsewhere: 1 } }
foes: { prowler: { levels: null }, darter: { name: goose } }
tales: { fantasy: { foes: { darter: { entrance: ${entrance} } } } }`;

test.each([
  ['game: monster-run\ntext: { occasion: it is midnight. }', 0, /^It is midnight, 39 tiles/],
  [`${CELL}text: { waking: wakes under a desk. }`, 0, /^Ada wakes under a desk\. Skeletor/],
  [`${CELL}text: { waking: You wake under a desk. }`, 0, /^You wake under a desk\. Skeletor/],
  [
    `${CELL}text: { leaving: You are out! }\ncatchDie: 6\nboss: { skill: 0, text: { fall: It falls. } }`,
    99,
    /It falls\. You are out\.$/,
  ],
  [deep('text: { waking: wakes under a desk }'), 0, /^The explorer wakes under a desk\. \w+ the/],
  [deep('text: { waking: You wake under a desk }'), 0, /^You wake under a desk\. \w+ the/],
  [deep('start: { monsters: 1 }'), 0, /\. \w+ the \w+ has decided/],
  [deep('map: ["@%..S", "#####", "#####"]\nsupplies: { food: { finds: [A bun] } }'), 1, /A bun\. \+1 food/],
  [deep('map: ["@,..S", "#####", "#####"]\nterrains: { ",": { name: gravel } }'), 1, /The gravel cracks/],
  [geese('classic', 'hisses'), 1, /^A goose hisses\./m],
  [geese('classic', 'Something hisses.'), 1, /^Something hisses\./m],
])("%#: a pack's words are fitted to the game's sentence", (pack, turns, sentence) => {
  expect(told(pack, turns)).toMatch(sentence);
});

test('a row with no summary, or with one that its effects have made false, is given a true one', () => {
  const { kinds, relics, quirks } = deepContent(`
kinds: { bugbear: { forms: { 1: { move: { name: Cram, summary: "", effects: [{ on: attack, times: 2 }] } } } } }
relics:
  mug: { name: Mug, lore: Unwashed., effects: [{ on: attack, plus: 2, when: wounded }] }
  whetstone: { effects: { 1: { plus: 5 } } }
  pan: { like: pot-lid, name: Pan }
  spur: { summary: moves hit harder., effects: { 1: { plus: 5 } } }
quirks: { stout: { effects: [] } }`);
  expect(
    [kinds.bugbear.forms[0].move, relics.mug, relics.whetstone, relics.pan, relics.spur, quirks.stout].map(
      ({ summary }) => summary,
    ),
  ).toEqual([
    '2x power',
    '+2 power at half health or less',
    '+5 power on a plain Fight',
    'every blow taken is 1 less',
    'moves hit harder',
    'nothing special',
  ]);
});

test('a boss that is renamed is not called by its old name', () => {
  const { boss, handicaps } = deepContent('boss: { name: The Examiner }');
  expect(boss.greeting).toContain('says The Examiner');
  expect(handicaps.at(-1).summary).toBe('The Examiner has 2 more power');
});

test('an effect that replaces a number is not described as adding 0', () => {
  const ruleset = rulesetWith(
    'game: hero-quest\nrules: deep\ncallings: { bard: { name: Bard, skills: [], effects: [{ on: attack, becomes: 9 }] } }',
  );
  expect(ruleset.start({ seed: '1' }).frame().choices.at(-1).detail).toBe('Earns 9 attack.');
});
