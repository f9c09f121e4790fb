import { percent } from '../../../../engine/words.js';
import type { EvolvedStats, MonsterKind, MonsterStats } from '../schema.js';
import type { FighterStats } from './battle.js';
import type { DungeonRulebook } from './rulebook.js';

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** "five", but "13". */
export function inWords(count: number): string {
  return NUMBERS[count] ?? `${count}`;
}

/** "2", or "11+3" with a modifier. */
export function skillText({ skill, modifier }: FighterStats): string {
  return modifier ? `${skill}+${modifier}` : `${skill}`;
}

/** "skill 11+3, health 22". */
export function statsText(fighter: FighterStats): string {
  return `skill ${skillText(fighter)}, health ${fighter.health}`;
}

/** The names and numbers that sentences take from the content. */
export class DungeonWording {
  /** The boss's name. */
  readonly boss: string;
  /** How many it takes to evolve, in words. */
  readonly teamSize: string;

  constructor(private readonly rulebook: DungeonRulebook) {
    this.boss = rulebook.content.boss.name;
    this.teamSize = inWords(rulebook.content.catchesToEvolve);
  }

  name(kind: MonsterKind): string {
    return this.rulebook.row(kind).name;
  }

  plural(kind: MonsterKind): string {
    return `${this.name(kind)}s`;
  }

  /** "Emoo (skill 2, health 5)". */
  monster(monster: MonsterStats & FighterStats): string {
    return `${this.name(monster.kind)} (${statsText(monster)})`;
  }

  /** How often it would beat the boss, such as "62%". */
  odds(evolved: EvolvedStats | null): string {
    return percent(this.rulebook.chanceAgainstBoss(evolved));
  }

  /** "62% to beat Skeletor". */
  oddsToWin(evolved: EvolvedStats | null): string {
    return `${this.odds(evolved)} to beat ${this.boss}`;
  }
}
