import type { Luck } from '../../engine/dice.js';
import type { Combatant, Denizen } from './creatures.js';
import { powerOf, wounds } from './formulas.js';
import type { BattleRound } from './frame.js';

/** Fights until one side has no health left, and returns every round. */
export function fightOut(fighter: Combatant, foe: Denizen, luck: Luck): BattleRound[] {
  const rounds: BattleRound[] = [];
  while (fighter.isAlive && foe.isAlive) {
    const total = fighter.strike(luck);
    const foeTotal = foe.strike(luck);
    if (wounds(total, foeTotal)) foe.wound(1);
    if (wounds(foeTotal, total)) fighter.wound(1);
    const dice = { die: total - fighter.power, foeDie: foeTotal - powerOf(foe.breed) };
    rounds.push({ ...dice, total, foeTotal, health: fighter.health, foeHealth: foe.health });
  }
  return rounds;
}
