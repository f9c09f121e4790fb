import { Dice } from '../../../engine/dice.js';
import { type Rulebook, type Team, withOneMore } from '../rules/rulebook.js';
import type { FriendlyKind, Stats } from '../schema.js';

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
  private readonly solved = new Chances();
  private readonly skill: Dice;
  private readonly health: Dice;

  constructor(
    private readonly rulebook: Rulebook,
    private readonly kind: FriendlyKind,
    private readonly fallback: number,
  ) {
    const { skill, health } = rulebook.friendlyRow(kind);
    this.skill = new Dice(...skill);
    this.health = new Dice(...health);
  }

  of({ held, waiting, unmet }: Candidates): number {
    const { rulebook } = this;
    if (waiting.length === 0) return this.withUnmet(held, unmet);
    // Many ways of picking among those waiting add up to the same team.
    const solved = new Chances();
    const from = (team: Team, index: number): number => {
      if (!rulebook.isEnoughToEvolve(team.count + waiting.length - index + unmet)) return this.fallback;
      const next = waiting[index];
      if (!next || rulebook.isEnoughToEvolve(team.count)) return this.withUnmet(team, unmet);
      return (
        solved.get(team, index) ??
        solved.set(
          team,
          index,
          this.betterChoice(next, from(withOneMore(team, next), index + 1), from(team, index + 1)),
        )
      );
    };
    return from(held, 0);
  }

  private withUnmet(held: Team, unmet: number): number {
    const { rulebook, solved } = this;
    if (!rulebook.isEnoughToEvolve(held.count + unmet)) return this.fallback;
    if (rulebook.isEnoughToEvolve(held.count))
      return solved.get(held, 0) ?? solved.set(held, 0, this.betterFighter(held));
    return solved.get(held, unmet) ?? solved.set(held, unmet, this.nextMeeting(held, unmet - 1));
  }

  /** A last catch that would make things worse is never tried. */
  private betterFighter(team: Team): number {
    return Math.max(this.fallback, this.rulebook.chanceAgainstBoss(this.rulebook.merged(this.kind, team)));
  }

  private nextMeeting(held: Team, unmetAfter: number): number {
    const ifNot = this.withUnmet(held, unmetAfter);
    return this.skill.expect((skill) =>
      this.health.expect((health) => {
        const monster = { skill, health };
        return this.betterChoice(monster, this.withUnmet(withOneMore(held, monster), unmetAfter), ifNot);
      }),
    );
  }

  private betterChoice(monster: Stats, ifCaught: number, ifNot: number): number {
    return ifNot + this.rulebook.catchChance(monster) * Math.max(0, ifCaught - ifNot);
  }
}

/** Chances already worked out, by team and by how far the search has gone. Keys of text would be several times slower. */
class Chances {
  private readonly byStage: Map<number, number>[] = [];

  get(team: Team, stage: number): number | undefined {
    return this.byStage[stage]?.get(keyOf(team));
  }

  set(team: Team, stage: number, chance: number): number {
    this.byStage[stage] ??= new Map();
    this.byStage[stage].set(keyOf(team), chance);
    return chance;
  }
}

/** Room for any team that a schema lets through. */
function keyOf({ count, skill, health }: Team): number {
  return (skill * 2 ** 15 + health) * 2 ** 8 + count;
}
