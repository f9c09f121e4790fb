import { Rng } from '../../../../engine/rng.js';
import { DeepQuestBattle } from '../rules/battle/battle.js';
import { DeepQuestBoss } from '../rules/battle/foes.js';
import type { DeepAdventurer } from '../rules/hero.js';
import { BattleSearch } from './search.js';

/** The player waits for them, so when this many all end alike, no more are played. */
const FEWEST_TRIALS = 8;
const MOST_TRIALS = 20;
const LONGEST_FIGHT = 80;

/** All that the trials know of a boss. They draw its first move too, so they come out the same wherever the hero stands. */
export interface Opponent {
  readonly kind: string;
  readonly quirk: string | null;
  /** When the hero meets it. */
  readonly hour: number;
}

interface Rehearsals {
  readonly trials: number;
  /** The reserves left after each trial that is won. */
  readonly wins: readonly number[];
}

/** The hero's health, with all that the bag could add to it. */
export function reservesOf({ health, maxHealth, supplies }: DeepAdventurer): number {
  return supplies.reduce(
    (sum, supply) => sum + supply.healing + Math.ceil(supply.revival * maxHealth),
    health,
  );
}

/**
 * Their dice are their own, so they foresee nothing. Each trial has its own seed, so that a small change in
 * the hero doesn't deal different moves to all the later ones.
 */
function rehearse(hero: DeepAdventurer, { kind, quirk, hour }: Opponent): Rehearsals {
  const wins: number[] = [];
  for (let trials = 1; ; trials++) {
    const luck = Rng.fromSeed(`${trials}`, 'rehearsal');
    const standIn = hero.copy();
    const boss = DeepQuestBoss.grownBy(hour, kind, quirk, standIn, standIn.position);
    boss.moves.draw(luck);
    if (isWon(DeepQuestBattle.begin(standIn, [boss], { hour }, 'toward'), luck))
      wins.push(reservesOf(standIn));
    const isPlain = trials === FEWEST_TRIALS && (wins.length === 0 || wins.length === trials);
    if (isPlain || trials === MOST_TRIALS) return { trials, wins };
  }
}

function isWon(battle: DeepQuestBattle, luck: Rng): boolean {
  const search = new BattleSearch(battle);
  for (let turn = 0; turn < LONGEST_FIGHT; turn++) {
    const option = search.best();
    if (option) battle.aimAt(option.target);
    const result = battle.take(option?.action ?? battle.hero.rulebook.fight, luck);
    if (result) return result === 'won';
  }
  return false;
}

/** How a boss fight is likely to go. It is advice, so it is in no Frame. */
export interface Estimate {
  readonly text: string;
  /** The same in a word, for a narrow menu. */
  readonly gist: 'ready' | 'risky' | 'deadly';
  /** Whether every trial was won. */
  readonly isClear: boolean;
}

/** It gives the price of a win, and never promises one. */
export function estimateOf(hero: DeepAdventurer, opponent: Opponent): Estimate {
  const { trials, wins } = rehearse(hero, opponent);
  const isClear = wins.length === trials;
  if (wins.length < trials * 0.4)
    return {
      isClear,
      gist: 'deadly',
      text: 'Estimate: even played well, this fight would probably kill you.',
    };
  if (wins.length < trials * 0.8)
    return { isClear, gist: 'risky', text: 'Estimate: even played well, this fight could go either way.' };
  const reserves = reservesOf(hero);
  const cost = reserves - wins.reduce((sum, left) => sum + left) / wins.length;
  const text = `Estimate: played well, it may cost ${Math.max(5, 5 * Math.floor(cost / 5))} of the ${reserves} health in you and your bag.`;
  return { isClear, gist: 'ready', text };
}
