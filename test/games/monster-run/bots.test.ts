import fc from 'fast-check';
import { isAvailable } from '../../../src/engine/choices.js';
import { fuzzing } from '../../support/fuzz.js';
import { botOf, rulesetOf, turnsOf } from '../../support/playing.js';
import { exactScore } from './exact.js';
import { facing, monsterRun, race, solve } from './race.js';

const [best, greedy] = ['best', 'greedy'].map((name) => botOf(monsterRun, name));
const solved = (board) => solve(board).expectedScore(race(board).frame());
const anyChoice = (frame) => frame.choices.filter(isAvailable).map(({ id }) => id);

test.each([
  ['S1F', '0.285714', '0.285714'],
  ['Sp3c3p3c2211F', '2.313137', '2.447769'],
  ['S.c.1.p.2..c3.1.p..2.c.3..1p.2..3.c.1.2F', '3.941641', '3.996318'],
  ['SF', '0.000000', '0.000000'],
])('on %s greedy expects %s and best %s', (board, byGreedy, byBest) => {
  expect(exactScore(board, (frame) => [greedy(frame)]).toFixed(6)).toBe(byGreedy);
  expect(exactScore(board, (frame) => [best(frame)]).toFixed(6)).toBe(byBest);
  expect(solved(board).toFixed(6)).toBe(byBest);
});

test('no way of playing the real game does better than best, on any board', () => {
  const tiles = fc.string({ unit: fc.constantFrom(...'.cp123'), maxLength: 12, size: 'max' });
  const property = fc.property(tiles, (inner) => {
    const board = `S${inner}F`;
    const optimum = exactScore(board, anyChoice);
    expect(solved(board)).toBeCloseTo(optimum, 9);
    expect(exactScore(board, (frame) => [best(frame)])).toBeCloseTo(optimum, 9);
  });
  fc.assert(property, fuzzing(25));
});

test('best runs from a hard monster to meet easy ones again', () => {
  expect(best(race('S1113F', { position: 4, phase: 'monster' }).frame())).toBe('run');
});

test('on the longest board, where farming pays, the value is finite and best still gets home', () => {
  const board = `S${'1333'.repeat(249)}p1F`;
  const expected = solved(board);
  const steps = [...turnsOf(rulesetOf('monster-run', { board }).start({ seed: 'farm' }), best, 5000)];
  const { after } = steps.at(-1);
  expect(steps.some(({ choice }) => choice === 'run')).toBe(true);
  expect(after.status).toBe('won');
  expect(Math.abs(after.view.score - expected)).toBeLessThan(expected / 2);
});

describe('hints', () => {
  test('give the odds of the fight and the expected score of every choice', () => {
    expect(monsterRun.advisor.hint(facing(1, 2).frame())).toEqual({
      choice: 'boost',
      reason:
        'Use your treat (100% to win): with best play your final score averages 3.50, against 1.76 for a plain roll and 0.79 for running away.',
    });
  });

  test('say so when there is only one move, or when the choice makes no difference', () => {
    expect(monsterRun.advisor.hint(race('S1F').frame()).reason).toBe(
      'Roll: it is the only move, and with best play your final score averages 0.29.',
    );
    expect(
      monsterRun.advisor.hint(race('Sc.F', { position: 1, phase: 'treat', score: 3 }).frame()).reason,
    ).toBe('Take it: with best play your final score averages 3.00 whatever you choose here.');
  });

  test('show enough decimals to tell a close choice from the best', () => {
    const board = `Sc${'.p'.repeat(18)}1F`;
    const { reason } = monsterRun.advisor.hint(
      race(board, { position: 1, phase: 'treat', treat: 2 }).frame(),
    );
    const [top, other] = reason.match(/\d\.\d+/g).map(Number);
    expect(reason).toMatch(/averages \d\.\d{3,}/);
    expect(top).toBeGreaterThan(other);
  });
});
