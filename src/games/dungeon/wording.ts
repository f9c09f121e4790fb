import { percent } from '../../engine/words.js';
import { type Fighter, nameOf } from './content.js';
import type { DungeonMonster, EvolvedMonster, MonsterKind } from './frame.js';
import { chanceAgainstSkeletor } from './odds.js';

export function pluralOf(kind: MonsterKind): string {
  return `${nameOf(kind)}s`;
}

/** "2", or "11+3" with a modifier. */
export function skillText({ skill, modifier }: Fighter): string {
  return modifier ? `${skill}+${modifier}` : `${skill}`;
}

/** "skill 11+3, health 22". */
export function statsText(fighter: Fighter): string {
  return `skill ${skillText(fighter)}, health ${fighter.health}`;
}

/** "Emoo (skill 2, health 5)". */
export function monsterText(monster: DungeonMonster & Fighter): string {
  return `${nameOf(monster.kind)} (${statsText(monster)})`;
}

/** How often it would beat Skeletor, such as "62%". */
export function oddsText(evolved: EvolvedMonster): string {
  return percent(chanceAgainstSkeletor(evolved));
}

/** A ceiling is rounded up, so that "at most" stays true. */
export function atMost(chance: number): string {
  const roundingNoise = 1e-9;
  return `at most ${Math.max(Math.ceil(chance * 100 - roundingNoise), chance > 0 ? 1 : 0)}%`;
}

/** An estimate, fine enough to tell two good chances apart. */
export function about(chance: number): string {
  if (chance > 0.999) return 'over 99.9%';
  return chance < 0.001 ? 'under 0.1%' : `about ${(chance * 100).toFixed(1)}%`;
}
