import { ScriptedLuck } from '../../../../src/authoring/scripted-luck.js';
import { InputError } from '../../../../src/engine/errors.js';
import { plainText } from '../../../../src/engine/line.js';
import { SMALLEST_VIEWPORT } from '../../../../src/engine/scene.js';
import { botOf, rulesetOf, seeds, stepsOf } from '../../../support/playing.js';
import { deep, night, onBoard } from './night.js';

const LONG = `S.c.3${'.'.repeat(21)}F`;
const emptyBoard = (distance) => `S${'.'.repeat(distance - 1)}F`;

test('a round opens with two dice rolled, and one of them moves the runner', () => {
  const game = onBoard(LONG).start({ seed: '1' }, new ScriptedLuck(5, 3));
  expect(game.frame()).toMatchObject({
    phase: 'move',
    view: { dice: [3, 5], fightDie: null, roundsLeft: 8 },
  });
  expect(game.frame().choices.map(({ id }) => id)).toEqual(['low', 'high']);
  expect(night(LONG, { dice: [3, 5] }).play('low', 1, 1).view).toMatchObject({ position: 3, roundsLeft: 7 });
  expect(night(LONG, { dice: [3, 5] }).play('high', 6, 2).view).toMatchObject({ position: 5, dice: [2, 6] });
});

test('on a double there is no low die', () => {
  expect(() => night(LONG, { dice: [3, 3] }).play('low')).toThrow('It is a double.');
});

test.each([
  ['low', [4, 6], 'fight', { score: 1, position: 4, treat: 2 }],
  ['low', [4, 6], 'boost', { score: 3, position: 4, treat: 0 }],
  ['high', [3, 4], 'fight', { score: 0, position: 2, treat: 2 }],
  ['high', [3, 4], 'boost', { score: 0, position: 4, treat: 0 }],
  ['high', [3, 4], 'run', { score: 0, position: 1, treat: 2 }],
])('after %s of %j, %s uses the other die and rolls nothing', (move, dice, choice, view) => {
  const run = night(LONG, { dice, treat: 2 });
  expect(run.play(move)).toMatchObject({
    phase: 'monster',
    view: { dice: null, fightDie: dice.find((die) => die !== 4) },
  });
  expect(run.play(choice, 1, 2)).toMatchObject({ phase: 'move', view });
});

test('everyone who plays a seed gets the same dice in the same rounds, on the classic board', () => {
  for (const seed of seeds(20)) {
    const [best, ...others] = ['best', 'greedy', 'random'].map((bot) =>
      stepsOf(deep, seed, bot).flatMap(({ before }) => (before.view.dice ? [before.view.dice] : [])),
    );
    for (const dice of others) expect(dice.slice(0, best.length)).toEqual(best.slice(0, dice.length));
    expect(deep.start({ seed }).frame().view.board).toBe(
      rulesetOf('monster-run').start({ seed }).frame().view.board,
    );
  }
});

test.each([
  [1, 1],
  [3, 1],
  [4, 2],
  [13, 4],
  [39, 12],
  [59, 19],
])('a way of %i tiles has a night of %i rounds', (distance, rounds) => {
  expect(onBoard(emptyBoard(distance)).start({ seed: '1' }).frame().view.roundsLeft).toBe(rounds);
});

test('a board has at most 60 tiles', () => {
  expect(() => onBoard(emptyBoard(60))).toThrow('more than 60 tiles');
});

test('reaching the finish wins, and adds 3', () => {
  expect(night('S..F', { dice: [1, 5], score: 4 }).play('high')).toMatchObject({
    status: 'won',
    view: { position: 3, score: 7 },
    outcome: { scoreParts: [{ points: 4 }, { points: 3 }] },
  });
});

test('a round that ends with home out of reach loses everything, and one that ends just in reach does not', () => {
  const state = { dice: [1, 2], roundsLeft: 3, score: 9 };
  expect(night(emptyBoard(14), state).play('high', 1, 1).status).toBe('playing');
  expect(night(emptyBoard(14), state).play('low')).toMatchObject({
    status: 'lost',
    view: { score: 0 },
    outcome: { cause: 'caught by the dawn' },
  });
});

test('the sky is looked at only after the monster', () => {
  const run = night(`S.3${'.'.repeat(11)}F`, { dice: [1, 2], roundsLeft: 3 });
  expect(run.play('high').status).toBe('playing');
  expect(run.play('fight').status).toBe('lost');
});

test('each choice says where it leads and what comes of it, the dawn included', () => {
  expect(night(LONG, { dice: [2, 3] }).details()).toEqual(['candy +1', 'empty']);
  expect(night('S..F', { dice: [1, 3] }).details()).toEqual(['empty, then DAWN', 'home: score 3']);
  const run = night(LONG, { dice: [1, 4], treat: 2, roundsLeft: 5 });
  expect(run.details()[1]).toBe('Vampire: back 4, then DAWN; with pumpkin, back 2');
  run.play('high');
  expect(run.details()).toEqual(['back 2', 'back 4, then DAWN', 'back 3 tiles, then DAWN']);
});

test('the screen has each die over its tile, and a moon that crosses the sky', () => {
  const rowsOf = (state) =>
    deep.presenter.scene(night(LONG, state).frame(), SMALLEST_VIEWPORT).board.map(plainText);
  const rows = rowsOf({ dice: [2, 4] });
  const dice = rows.findIndex((row) => row.includes('▼2▼'));
  expect(['▼2▼', '▼4▼'].map((label) => rows[dice + 1][rows[dice].indexOf(label) + 1])).toEqual(['c', 'V']);
  expect(rows[2]).toContain('Dawn in 8');
  expect(rowsOf({ roundsLeft: 4 })[0].indexOf('.-.')).toBeGreaterThan(rows[0].indexOf('.-.'));
});

test('a screen reader hears the way home, its chance and two rounds of tiles', () => {
  expect(deep.presenter.describe(night(LONG, { dice: [2, 4] }).frame()).join(' ')).toMatch(
    /26 tiles in 8 rounds. Chance of home.*low die \d+%, high die \d+%.*2, candy \+1;.*12, empty/,
  );
});

test('greedy always moves by the high die', () => {
  const moves = seeds(5).flatMap((seed) =>
    stepsOf(deep, seed, 'greedy').filter(({ before }) => before.phase === 'move'),
  );
  expect(new Set(moves.map(({ choice }) => choice))).toEqual(new Set(['high']));
  expect(botOf(deep, 'greedy')(night(LONG, { dice: [4, 6] }).play('low'))).toBe('fight');
});

test.each([
  ['a round with no dice', { dice: null }],
  ['dice out of order', { dice: [5, 2] }],
  ['a fight with no die', { position: 4, phase: 'monster', dice: null }],
  ['a round after the last', { roundsLeft: 0 }],
])('a save of %s is refused', (_, state) => {
  expect(() => night(LONG, state)).toThrow(InputError);
});
