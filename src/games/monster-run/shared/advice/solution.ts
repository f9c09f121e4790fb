import { D6 } from '../../../../engine/dice.js';
import { finishOf, tileAfter, tileAhead, tileBehind } from '../rules/board.js';
import { bonusOf, type Treat } from '../rules/entities.js';
import type { RaceRulebook } from '../rules/rulebook.js';
import type { AnyRaceFrame, RaceView } from '../schema.js';

/** A choice, and what it adds to the score on average if it is taken and best play follows. */
export interface ChoiceValue {
  readonly choice: string;
  readonly points: number;
}

/** Values closer than this are equal: the rest is rounding. */
export const NEGLIGIBLE = 1e-9;

/** All that are as good as the best. */
export function equalBest(values: readonly ChoiceValue[]): ChoiceValue[] {
  const most = Math.max(...values.map(({ points }) => points));
  return values.filter(({ points }) => most - points < NEGLIGIBLE);
}

/** Between equals, the `preferred` one. */
export function bestOf(values: readonly ChoiceValue[], preferred?: string): ChoiceValue | undefined {
  const equals = equalBest(values);
  return equals.find(({ choice }) => choice === preferred) ?? equals[0];
}

/** How many points `choice` gives up. It is exactly 0 for any of the best. */
export function costOf(choice: string, values: readonly ChoiceValue[]): number {
  const chosen = values.find((value) => value.choice === choice);
  const best = bestOf(values, choice);
  return chosen && best ? best.points - chosen.points : 0;
}

/** The worth of every choice on one board. */
export interface RaceSolution<F extends AnyRaceFrame> {
  /** False if the solver had to stop early, which leaves its values too low. */
  readonly isExact: boolean;
  /** Every choice that can be taken in `frame`, in menu order. */
  choiceValues(frame: F): ChoiceValue[];
  /** The final score to expect from `frame` with best play. */
  expectedScore(frame: F): number;
  /** The same, before any dice that `frame` opens with were rolled. */
  expectedBeforeDice(frame: F): number;
}

/** What a runner can be carrying, from nothing upward. A "hand" is a place in this list. */
export function handsOf({ treats }: RaceRulebook): (Treat | undefined)[] {
  return [undefined, ...[...treats.values()].sort((a, b) => bonusOf(a) - bonusOf(b))];
}

/** A treat from another balance counts as the best of today's that is no better. */
export function handWithBonus(hands: readonly (Treat | undefined)[], bonus: number): number {
  return hands.findLastIndex((treat) => bonusOf(treat) <= bonus);
}

/** The fewest rolls that can bring a runner home with the best of luck. Infinity if monsters bar the way. */
export function fewestRolls(rulebook: RaceRulebook, { board, position, treat }: RaceView): number {
  const hands = handsOf(rulebook);
  const queue = [{ tile: position, hand: handWithBonus(hands, treat), rolls: 0 }];
  const seen = new Set<number>();
  for (const { tile: from, hand, rolls } of queue) {
    if (from === finishOf(board)) return rolls;
    const stopAt = (tile: number, kept: number) => {
      const key = tile * hands.length + kept;
      if (!seen.has(key)) queue.push({ tile, hand: kept, rolls: rolls + 1 });
      seen.add(key);
    };
    for (const die of D6.faces) {
      const tile = tileAhead(board, from, die);
      const breed = rulebook.monsters.get(board.charAt(tile));
      const found = rulebook.treats.get(board.charAt(tile));
      if (found) stopAt(tile, hands.indexOf(found));
      stopAt(breed ? tileBehind(tile, rulebook.content.runBack) : tile, hand);
      if (!breed) continue;
      for (const fight of rulebook.oddsAgainst(breed).fights) stopAt(tileAfter(board, tile, fight), hand);
      for (const fight of rulebook.oddsAgainst(breed, hands[hand]).fights)
        stopAt(tileAfter(board, tile, fight), 0);
    }
  }
  return Infinity;
}
