import type { Dice, Luck } from '../../../../engine/dice.js';
import type { BlowHook, Creature } from '../../../../entities/creature.js';
import { PARRY } from '../../../../entities/defence.js';
import type { Effect } from '../../../../entities/effect.js';
import type { Breed } from '../../../../entities/monster.js';
import type { KindRow } from '../content/shape.js';
import type { BattleRound, Stats } from '../schema.js';

/** The numbers of anyone who can fight. Only the boss and evolved monsters have a modifier. */
export interface FighterStats extends Stats {
  readonly modifier?: number;
}

/** What a fighter adds to its die. */
export function powerOf({ skill, modifier = 0 }: FighterStats): number {
  return skill + modifier;
}

/** However badly a round is lost, it costs 1 health. A tie costs none. */
const ONE_WOUND_A_ROUND: Effect<BlowHook> = { on: 'damage-taken', atMost: 1 };

export function effectsOf(fighter: FighterStats): Effect<BlowHook>[] {
  return [{ on: 'attack', plus: powerOf(fighter) }, ONE_WOUND_A_ROUND];
}

export interface DungeonBreed<S extends FighterStats = FighterStats> extends Breed<BlowHook> {
  /** As they stood before any battle. */
  readonly stats: S;
}

export function breedOf<S extends FighterStats>(
  { name, symbol }: KindRow,
  stats: S,
  die: Dice,
): DungeonBreed<S> {
  return {
    name,
    symbol,
    stats,
    health: stats.health,
    attack: die,
    defence: PARRY,
    effects: effectsOf(stats),
  };
}

/** One attack is a whole round, since a parry that rolls higher wounds the attacker. */
export function fightRound(fighter: Creature, foe: Creature, luck: Luck): BattleRound {
  const { roll: die, force: total, resistance: foeTotal } = fighter.attack(foe, luck);
  const foePower = foe.forceOf(0);
  const foeDie = foeTotal - foePower;
  return { die, foeDie, total, foeTotal, health: fighter.health, foeHealth: foe.health };
}
