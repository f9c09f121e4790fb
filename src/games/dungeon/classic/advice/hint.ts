import { findChoice } from '../../../../engine/choices.js';
import { describeWay, type Point, samePoint, step } from '../../../../engine/grid.js';
import { capitalised, counted, percent } from '../../../../engine/words.js';
import { catchOnOffer } from '../rules/occupants.js';
import type { DungeonRulebook } from '../rules/rulebook.js';
import { DungeonWording } from '../rules/wording.js';
import { type DungeonFrame, type DungeonView, exitSquare, type FriendlyStats } from '../schema.js';
import type { CatchPlanner } from './plan.js';

/** A smaller gap between two chances may not show once they are rounded. */
const TELLING_GAP = 0.01;

/** Says why a choice is the best one. */
export class Reasons {
  private readonly words: DungeonWording;

  constructor(
    private readonly rulebook: DungeonRulebook,
    private readonly planner: CatchPlanner,
  ) {
    this.words = new DungeonWording(rulebook);
  }

  reasonFor(choice: string, frame: DungeonFrame): string {
    const { view } = frame;
    if (!view.foe) return `Go ${choice}: ${this.reasonToWalk(view)}.`;
    const offered = catchOnOffer(this.rulebook, frame);
    if (!offered) {
      return `Fight: there is no way round, and your chance to win is ${percent(findChoice(frame, choice)?.chance ?? 0)}.`;
    }
    return choice === 'catch'
      ? `Catch it: ${this.reasonToCatch(offered, view)}.`
      : `Leave it: ${this.reasonToLeave(offered, view)}.`;
  }

  private reasonToCatch(monster: FriendlyStats, view: DungeonView): string {
    const { withIt, without } = this.planner.weighCatch(monster, view);
    const team = this.rulebook.teamWith(monster, view.collection);
    const tried = `${percent(this.rulebook.catchChance(monster))} of rolls will catch it`;
    if (this.rulebook.isEnoughToEvolve(team.count)) {
      return `${tried}, and the ${this.words.teamSize} would beat ${this.words.boss} ${this.words.odds(this.rulebook.merged(monster.kind, team))} of the time`;
    }
    return withIt > without
      ? `${tried}, and ${this.comparison(monster, withIt, without)}`
      : `${tried}, and being pickier would gain next to nothing: ${this.comparison(monster, withIt, without)}`;
  }

  private reasonToLeave(monster: FriendlyStats, view: DungeonView): string {
    const { kind, skill } = monster;
    const { withIt, without } = this.planner.weighCatch(monster, view);
    if (!this.planner.canEvolve(this.planner.candidatesWith(monster, view)))
      return `too few ${this.words.plural(kind)} are left to make ${this.rulebook.content.catchesToEvolve}`;
    const ceiling = this.planner.ceilingWith(monster, view);
    const limit = `with a skill-${skill} ${this.words.name(kind)} the ${this.words.teamSize} would beat ${this.words.boss} ${atMost(ceiling)} of the time`;
    if (!view.evolved || without > withIt) {
      const isLimitTelling = ceiling < without - TELLING_GAP;
      return isLimitTelling
        ? `${limit}, and holding out for better ${this.words.plural(kind)} would win ${about(without)} of the time`
        : this.comparison(monster, withIt, without);
    }
    const had = `your evolved ${this.words.name(view.evolved.kind)} has ${this.words.oddsToWin(view.evolved)}`;
    return ceiling < this.rulebook.chanceAgainstBoss(view.evolved) - TELLING_GAP
      ? `${limit}, and ${had}`
      : `${had}, and this one would add next to nothing`;
  }

  private comparison({ kind }: FriendlyStats, withIt: number, without: number): string {
    const odds = `${about(withIt)} of the time with it and ${about(without)} without`;
    return `counting on ${this.words.plural(kind)} you would beat ${this.words.boss} ${odds}`;
  }

  private reasonToWalk(view: DungeonView): string {
    const plan = this.planner.planFor(view);
    const route = this.planner.routeFor(plan, view);
    if (route.length === 0) return 'there is no clear way to anything of use, so any step will do';
    if (plan.aim === 'fight') return this.reasonToFight(view);
    const hope = `${this.words.plural(plan.kind)} are your best hope, at ${about(plan.prospect)} to beat ${this.words.boss}`;
    if (plan.aim === 'explore') {
      const hiding = counted(view.unmet[plan.kind] ?? 0, 'is', 'are');
      return `that leads to the nearest unseen square. ${hope}, and ${hiding} still hidden`;
    }
    const end = route.reduce<Point>(step, view.player);
    const monster = plan.wanted.find((wanted) => samePoint(wanted, end));
    const way = describeWay(view.player, end);
    const place = way === 'here' ? 'on this square (step off and back)' : way;
    return `go back for the ${monster ? this.words.monster(monster) : this.words.name(plan.kind)}, ${place}. ${hope}`;
  }

  private reasonToFight({ evolved, exitRow, player }: DungeonView): string {
    const { he, him } = this.rulebook.content.boss.text;
    const place =
      exitRow === null
        ? `Listen for ${him} along the right wall`
        : `${capitalised(he)} is ${describeWay(player, exitSquare(this.rulebook.content, exitRow))}`;
    const chance = this.words.odds(evolved);
    return `your chance to beat ${this.words.boss} is ${chance}, and more catching would add next to nothing. ${place}`;
  }
}

/** A ceiling is rounded up, so that "at most" stays true. */
export function atMost(chance: number): string {
  const roundingNoise = 1e-9;
  return `at most ${Math.max(Math.ceil(chance * 100 - roundingNoise), chance > 0 ? 1 : 0)}%`;
}

/** An estimate, fine enough to tell two good chances apart. */
function about(chance: number): string {
  if (chance > 0.999) return 'over 99.9%';
  return chance < 0.001 ? 'under 0.1%' : `about ${(chance * 100).toFixed(1)}%`;
}
