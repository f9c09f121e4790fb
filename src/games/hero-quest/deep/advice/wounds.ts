import type { DeepAdventurer } from '../rules/hero.js';

/** A smaller gain in damage is not worth the danger of staying wounded. */
const WORTH_THE_DANGER = 1.5;

/** Whether the hero hits so much harder at half health or less that it is best to stay there. */
export function fightsBestWounded(hero: DeepAdventurer): boolean {
  return hero.mightWhen('wounded') > WORTH_THE_DANGER * hero.mightWhen('healthy');
}

/** What the hero's damage is multiplied by, at the health at which they mean to fight. */
export function woundBonusOf(hero: DeepAdventurer): number {
  return fightsBestWounded(hero) ? hero.mightWhen('wounded') / Math.max(1, hero.might) : 1;
}

/** The most health that is worth healing up to. */
export function idealHealthOf(hero: DeepAdventurer): number {
  return fightsBestWounded(hero) ? hero.halfHealth : hero.maxHealth;
}
