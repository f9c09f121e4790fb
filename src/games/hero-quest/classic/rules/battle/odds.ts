import { Dice } from '../../../../../engine/dice.js';
import type { ClassicQuestBattle } from './battle.js';

// What a battle's next blows may do. Each figure comes from asking the creatures that will deal them.

export function chanceToHitFoe({ hero, foe }: ClassicQuestBattle): number {
  return hero.chanceToHit(foe);
}

export function damageToFoe({ hero, foe }: ClassicQuestBattle, roll: number): number {
  return hero.damageTo(foe, roll);
}

export function damageToHero({ hero, foe, move }: ClassicQuestBattle, roll: number): number {
  return move.force > 0 ? foe.damageTo(hero, roll) : 0;
}

/** From the least to the most that the hero's next blow can do. */
export function rangeToFoe(battle: ClassicQuestBattle): Dice {
  const { low, high } = battle.hero.attackDice;
  return new Dice(damageToFoe(battle, low), damageToFoe(battle, high));
}

/** Whether the hero's best roll is stopped by the foe's armour. */
export function cannotPierce({ hero, foe }: ClassicQuestBattle): boolean {
  return hero.forceOf(hero.attackDice.high) <= foe.leastResistance;
}

/** The range of the hero's blow on a turn when the foe's move neither exposes nor shields it. */
export function usualRangeToFoe(battle: ClassicQuestBattle): Dice {
  const { move, foe } = battle;
  return move.opening === 1 ? rangeToFoe(battle) : foe.effects.without(move, () => rangeToFoe(battle));
}

/** From the least to the most that the foe's next blow can take. */
export function rangeToHero(battle: ClassicQuestBattle, isGuarding = false): Dice {
  const { low, high } = battle.foe.attackDice;
  return battle.guarding(isGuarding, () => new Dice(damageToHero(battle, low), damageToHero(battle, high)));
}

/** The most that any move of the foe's cycle can do: before protection, and to this hero. */
export function hardestBlow(battle: ClassicQuestBattle): { force: number; damage: number } {
  const { foe, moves } = battle;
  const hardest = foe.breed.kind.cycle.reduce((a, b) => (b.force > a.force ? b : a));
  return moves.supposing(hardest, () => ({
    force: foe.forceOf(foe.attackDice.high),
    damage: rangeToHero(battle).high,
  }));
}

/** Plain blows of middling strength; Infinity if none gets through. */
export function blowsNeeded(battle: ClassicQuestBattle): number {
  return Math.ceil(battle.foe.health / usualRangeToFoe(battle).mean);
}

/** The health that fighting on to the end can be expected to cost, roughly. */
export function costOfFighting(battle: ClassicQuestBattle): number {
  const { hero, foe } = battle;
  const { cycle, traits } = foe.breed.kind;
  const force = cycle.reduce((sum, move) => sum + move.force, 0) / cycle.length;
  const blow = Math.max(
    0,
    hero.effects.apply('damage-taken', traits.apply('attack', foe.attackDice.mean) * force),
  );
  const turns = blowsNeeded(battle) / (chanceToHitFoe(battle) || 1) / hero.blowsPerTurn;
  return Math.max(0, turns - (hero.mustWindUp ? 0 : 1)) * blow * foe.chanceToHit(hero);
}
