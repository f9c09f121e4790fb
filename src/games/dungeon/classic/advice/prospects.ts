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

/** All that the player has, or could get, of one kind. */
export interface Candidates {
  readonly kind: FriendlyKind;
  readonly held: Team;
  /** Strongest first. */
  readonly waiting: readonly Stats[];
  readonly unmet: number;
}

/**
 * The chance of beating the boss for a player who stakes everything on one kind: who goes back past
 * those waiting, then meets the rest one by one, and at each does the better of catching and leaving.
 * `fallback` is the chance that they have without this kind. A real player can also go back later,
 * so the true chance is a little higher.
 */
export class Prospects {
  private readonly solved: Chances = [];

  constructor(
    private readonly teams: Teams,
    private readonly fallback: number,
  ) {}

  of({ held, waiting, unmet }: Candidates): number {
    const { teams } = this;
    // Many ways of picking among those waiting add up to the same team.
    const solved: Chances = [];
    const from = (team: KnownTeam, index: number): number => {
      if (!teams.rulebook.isEnoughToEvolve(team.count + waiting.length - index + unmet)) return this.fallback;
      const next = waiting[index];
      if (!next || team.chance !== undefined) return this.withUnmet(team, unmet);
      const known = solved[index]?.[team.id];
      if (known !== undefined) return known;
      const { catchChance, ifCaught } = teams.meeting(team, next);
      const chance = betterChoice(catchChance, from(ifCaught, index + 1), from(team, index + 1));
      return remember(solved, index, team, chance);
    };
    return from(teams.find(held), 0);
  }

  private withUnmet(held: KnownTeam, unmet: number): number {
    // A last catch that would make things worse is never tried.
    if (held.chance !== undefined) return Math.max(this.fallback, held.chance);
    if (!this.teams.rulebook.isEnoughToEvolve(held.count + unmet)) return this.fallback;
    return (
      this.solved[unmet]?.[held.id] ?? remember(this.solved, unmet, held, this.nextMeeting(held, unmet - 1))
    );
  }

  private nextMeeting(held: KnownTeam, unmetAfter: number): number {
    const ifNot = this.withUnmet(held, unmetAfter);
    const bySkill = this.teams.meetingsOf(held);
    let total = 0;
    for (const byHealth of bySkill) {
      let subtotal = 0;
      for (const { catchChance, ifCaught } of byHealth)
        subtotal += betterChoice(catchChance, this.withUnmet(ifCaught, unmetAfter), ifNot);
      total += subtotal / byHealth.length;
    }
    return total / bySkill.length;
  }
}

function betterChoice(catchChance: number, ifCaught: number, ifNot: number): number {
  return ifNot + catchChance * Math.max(0, ifCaught - ifNot);
}

/** Those already worked out, by how far a search has gone and then by a team's id. */
type Chances = (number[] | undefined)[];

function remember(chances: Chances, stage: number, team: KnownTeam, chance: number): number {
  chances[stage] ??= [];
  chances[stage][team.id] = chance;
  return chance;
}
