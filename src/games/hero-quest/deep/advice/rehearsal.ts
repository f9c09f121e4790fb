import { Rng } from '../../../../engine/rng.js';
import { Melee } from '../rules/battle/melee.js';
import type { NightAdventurer } from '../rules/hero.js';
import { Search } from './search.js';

/** The player waits for them, so when this many all end alike, no more are played. */
const FEWEST_TRIALS = 8;
const MOST_TRIALS = 20;
const LONGEST_FIGHT = 80;

export interface Rehearsals {
  readonly trials: number;
  /** The reserves left after each trial that is won. */
  readonly wins: readonly number[];
}

/** The hero's health, with all that the bag could add to it. */
export function reservesOf({ health, maxHealth, supplies }: NightAdventurer): number {
  return supplies.reduce(
    (sum, supply) => sum + supply.healing + Math.ceil(supply.apply('revival') * maxHealth),
    health,
  );
}

/** Their dice are their own, so they foresee nothing. */
export function rehearse(melee: Melee): Rehearsals {
  const luck = Rng.fromSeed('', 'rehearsal');
  const wins: number[] = [];
  for (let trials = 1; ; trials++) {
    const standIn = new Melee(melee.hero.copy(), melee.save(), melee.hour);
    if (isWon(standIn, luck)) wins.push(reservesOf(standIn.hero));
    const isPlain = trials === FEWEST_TRIALS && (wins.length === 0 || wins.length === trials);
    if (isPlain || trials === MOST_TRIALS) return { trials, wins };
  }
}

function isWon(melee: Melee, luck: Rng): boolean {
  const search = new Search(melee);
  for (let turn = 0; turn < LONGEST_FIGHT; turn++) {
    const [prospect] = search.prospects();
    if (prospect) melee.aimAt(prospect.target);
    const result = melee.take(prospect?.deed ?? melee.hero.rulebook.fight, luck);
    if (result) return result === 'won';
  }
  return false;
}
