import type { Team } from '../rules/rulebook.js';
import type { FriendlyKind, Stats } from '../schema.js';
import type { KnownTeam, Teams } from './teams.js';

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
