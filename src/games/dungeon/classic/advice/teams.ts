import { Dice } from '../../../../engine/dice.js';
import { type DungeonRulebook, type Team, withOneMore } from '../rules/rulebook.js';
import type { FriendlyKind, Stats } from '../schema.js';

/** A team, with whatever is true of it however the rest of the game stands. */
export interface KnownTeam extends Team {
  /** Counted from 0, so that a search can keep its results in an array. */
  readonly id: number;
  /** Against the boss, if it is enough to evolve. */
  readonly chance: number | undefined;
}

/** One monster that a team might meet next. */
export interface Meeting {
  readonly catchChance: number;
  readonly ifCaught: KnownTeam;
}

/** The teams of one kind, each worked out once for all the searches that pass through it. */
export class Teams {
  private readonly byTotals = new Map<number, KnownTeam>();
  private readonly meetings: (readonly Meeting[][] | undefined)[] = [];

  constructor(
    readonly rulebook: DungeonRulebook,
    private readonly kind: FriendlyKind,
  ) {}

  find(team: Team): KnownTeam {
    const { rulebook, byTotals } = this;
    const { count, skill, health } = team;
    // Room for any team that a schema lets through.
    const totals = (skill * 2 ** 15 + health) * 2 ** 8 + count;
    const known = byTotals.get(totals);
    if (known) return known;
    const chance = rulebook.isEnoughToEvolve(count)
      ? rulebook.chanceAgainstBoss(rulebook.merged(this.kind, team))
      : undefined;
    const found = { id: byTotals.size, count, skill, health, chance };
    byTotals.set(totals, found);
    return found;
  }

  meeting(team: Team, monster: Stats): Meeting {
    return {
      catchChance: this.rulebook.catchChance(monster),
      ifCaught: this.find(withOneMore(team, monster)),
    };
  }

  /** All that are equally likely: a row for each skill, and in it one for each health. */
  meetingsOf(team: KnownTeam): readonly (readonly Meeting[])[] {
    const known = this.meetings[team.id];
    if (known) return known;
    const row = this.rulebook.friendlyRow(this.kind);
    const meetings = new Dice(...row.skill).faces.map((skill) =>
      new Dice(...row.health).faces.map((health) => this.meeting(team, { skill, health })),
    );
    this.meetings[team.id] = meetings;
    return meetings;
  }
}
