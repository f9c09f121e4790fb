import type { Luck } from '../../engine/dice.js';
import type { Combatant, Denizen } from './creatures.js';
import { powerOf, wounds } from './formulas.js';
import type { BattleRound } from './frame.js';

/** Fights until one side has no health left, and returns every round. */
export function fightOut(fighter: Combatant, foe: Denizen, luck: Luck): BattleRound[] {
  const rounds: BattleRound[] = [];
  while (!fighter.isDefeated && !foe.isDefeated) {
    const total = fighter.strike(luck).roll;
    const foeTotal = foe.strike(luck).roll;
    if (wounds(total, foeTotal)) foe.takeHit(1);
    if (wounds(foeTotal, total)) fighter.takeHit(1);
    const dice = { die: total - fighter.power, foeDie: foeTotal - powerOf(foe.breed) };
    rounds.push({ ...dice, total, foeTotal, health: fighter.health, foeHealth: foe.health });
  }
  return rounds;
}
