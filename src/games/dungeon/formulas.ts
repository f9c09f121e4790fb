import { D6, type Dice } from '../../engine/dice.js';
import { CATCHES_TO_EVOLVE, EVOLVED_MODIFIERS, type Fighter } from './content.js';
import type { EvolvedMonster, FriendlyKind, FriendlyMonster, Stats } from './frame.js';

export const CATCH_DIE = D6;

export function catches(die: number, monster: Stats): boolean {
  return die >= monster.skill;
}

/** What a fighter adds to its die. */
export function powerOf(fighter: Fighter): number {
  return fighter.skill + (fighter.modifier ?? 0);
}

export function attackOf(fighter: Fighter): Dice {
  return D6.plus(powerOf(fighter));
}

/** Whether a side with this total wounds one with the other. A tie wounds neither. */
export function wounds(total: number, otherTotal: number): boolean {
  return total > otherTotal;
}

/** The monsters of one kind that are held, added up. */
export interface Tally extends Stats {
  readonly count: number;
}

const NONE_HELD: Tally = { count: 0, skill: 0, health: 0 };

export function withOneMore(tally: Tally, monster: Stats): Tally {
  return {
    count: tally.count + 1,
    skill: tally.skill + monster.skill,
    health: tally.health + monster.health,
  };
}

export function ofKind<M extends FriendlyMonster>(kind: FriendlyKind, monsters: readonly M[]): M[] {
  return monsters.filter((monster) => monster.kind === kind);
}

export function tallyOf(kind: FriendlyKind, collection: readonly FriendlyMonster[]): Tally {
  return ofKind(kind, collection).reduce(withOneMore, NONE_HELD);
}

export function isEnoughToEvolve(count: number): boolean {
  return count >= CATCHES_TO_EVOLVE;
}

export function merged(kind: FriendlyKind, { skill, health }: Stats): EvolvedMonster {
  return { kind, skill, health, modifier: EVOLVED_MODIFIERS[kind] };
}
