import { CATCHES_TO_EVOLVE, type Fighter, ORDINARY_HEALTH, ORDINARY_SKILL, SKELETOR } from './content.js';
import { attackOf, CATCH_DIE, catches, merged, type Tally, wounds } from './formulas.js';
import type { EvolvedMonster, FriendlyKind, Stats } from './frame.js';

/** Rounding must not pass off a near thing as a certainty. */
const ALL_BUT_CERTAIN = 1 - Number.EPSILON;

export const AVERAGE_MONSTER: Stats = { skill: ORDINARY_SKILL.mean, health: ORDINARY_HEALTH.mean };
export const STRONGEST_MONSTER: Stats = { skill: ORDINARY_SKILL.high, health: ORDINARY_HEALTH.high };

export function catchChance(monster: Stats): number {
  return CATCH_DIE.chanceThat((die) => catches(die, monster));
}

/** The exact chance that `fighter` wins a whole battle. */
export function battleChance(fighter: Fighter, foe: Fighter): number {
  const wounding = roundChance(fighter, foe);
  const wounded = roundChance(foe, fighter);
  if (wounded === 0) return 1;
  // Ties change nothing, so only the other rounds count. A win is the foe's last wound coming after
  // fewer wounds taken than the fighter can bear: a negative binomial sum.
  const share = wounding / (wounding + wounded);
  let winWithThisManyTaken = share ** foe.health;
  let chance = 0;
  for (let taken = 0; taken < fighter.health; taken++) {
    chance += winWithThisManyTaken;
    winWithThisManyTaken *= ((1 - share) * (foe.health + taken)) / (taken + 1);
  }
  return Math.min(chance, ALL_BUT_CERTAIN);
}

function roundChance(fighter: Fighter, foe: Fighter): number {
  const defence = attackOf(foe);
  return attackOf(fighter).expect((total) => defence.chanceThat((foeTotal) => wounds(total, foeTotal)));
}

export function chanceAgainstSkeletor(evolved: EvolvedMonster | null): number {
  return evolved ? battleChance(evolved, SKELETOR) : 0;
}

/** What `held` would merge into if each monster still to come were `filler`. */
export function filledOut(kind: FriendlyKind, held: Tally, filler: Stats): EvolvedMonster {
  const toCome = CATCHES_TO_EVOLVE - held.count;
  return merged(kind, {
    skill: held.skill + Math.floor(toCome * filler.skill),
    health: held.health + Math.floor(toCome * filler.health),
  });
}
