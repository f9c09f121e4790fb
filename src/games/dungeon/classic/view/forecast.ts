import { type Line, type Tone, toned } from '../../../../engine/line.js';
import { percent } from '../../../../engine/words.js';
import type { CatchPlanner } from '../advice/plan.js';
import type { FighterStats } from '../rules/battle.js';
import type { DungeonRulebook } from '../rules/rulebook.js';
import { DungeonWording, inWords, skillText } from '../rules/wording.js';
import type { DungeonView, EvolvedStats, FriendlyStats } from '../schema.js';

const EVEN_ODDS = 0.5;
const HEADING = 'Team   skill+modifier health chance';

/** Shows what a catch would lead to. */
export class CatchForecast {
  private readonly words: DungeonWording;

  constructor(
    private readonly rulebook: DungeonRulebook,
    private readonly planner: CatchPlanner,
  ) {
    this.words = new DungeonWording(rulebook);
  }

  /** The catch prompt's table: what a team with this monster would come to, beside what they must beat. */
  table(monster: FriendlyStats, view: DungeonView): Line[] {
    const { kind } = monster;
    const candidates = this.planner.candidatesWith(monster, view);
    const { held } = candidates;
    if (!this.planner.canEvolve(candidates)) {
      return [
        [toned('warning', `Too few ${this.words.plural(kind)} are left to make ${this.words.teamSize}.`)],
      ];
    }
    const team = this.rulebook.filledOut(kind, held, 'mean');
    const toCome = this.rulebook.content.catchesToEvolve - held.count;
    const rows =
      toCome === 0
        ? [this.oddsRow(`It + your ${inWords(held.count - 1)}`, team)]
        : [
            this.oddsRow(`It + ${toCome} average`, team),
            this.oddsRow(`It + ${toCome} perfect`, this.rulebook.filledOut(kind, held, 'high')),
          ];
    return [
      `Evolved, could they beat ${this.words.boss}?`,
      [toned('faint', HEADING)],
      ...rows,
      ...(view.evolved ? [this.oddsRow('You have now', view.evolved)] : []),
      [toned('faint', statColumns('Must beat', this.rulebook.boss))],
      ...this.verdict(monster, view),
    ];
  }

  /** The most that a team with this monster could add to the chance to win, as the table rounds both. */
  private gainFrom(monster: FriendlyStats, view: DungeonView): number {
    const [had, ceiling] = [
      this.rulebook.chanceAgainstBoss(view.evolved),
      this.planner.ceilingWith(monster, view),
    ];
    return Math.round(100 * ceiling) - Math.round(100 * had);
  }

  private oddsRow(label: string, evolved: EvolvedStats): Line {
    const chance = this.rulebook.chanceAgainstBoss(evolved);
    return [statColumns(label, evolved), toned(toneOfChance(chance), percent(chance).padStart(7))];
  }

  private verdict(monster: FriendlyStats, view: DungeonView): Line[] {
    const isLast =
      this.rulebook.teamOf(monster.kind, view.collection).count === this.rulebook.content.catchesToEvolve - 1;
    const ceiling = this.planner.ceilingWith(monster, view);
    const gain = this.gainFrom(monster, view);
    if (view.evolved && isLast && gain !== 0) {
      const change = `${Math.abs(gain)} ${gain > 0 ? 'more' : 'fewer'}`;
      return [[toned(gain > 0 ? 'good' : 'bad', `Of 100 fights, it wins ${change}.`)]];
    }
    if (ceiling < EVEN_ODDS) return [[toned('bad', `Too weak: it spoils this ${this.words.teamSize}.`)]];
    return view.evolved && isLast ? ['The swap gains next to nothing.'] : [];
  }
}

export function toneOfChance(chance: number): Tone {
  if (chance >= 0.9) return 'good';
  return chance >= EVEN_ODDS ? 'warning' : 'bad';
}

function statColumns(label: string, fighter: FighterStats): string {
  return label.padEnd(15) + skillText(fighter).padStart(6) + `${fighter.health}`.padStart(7);
}
