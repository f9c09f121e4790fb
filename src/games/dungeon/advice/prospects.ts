import { Memo } from '../../../engine/memo.js';
import { ORDINARY_HEALTH, ORDINARY_SKILL } from '../content.js';
import { isEnoughToEvolve, merged, type Tally, withOneMore } from '../formulas.js';
import type { FriendlyKind, Stats } from '../frame.js';
import { catchChance, chanceAgainstSkeletor } from '../odds.js';

/** All that the player has, or could get, of one kind. */
export interface Stock {
  readonly kind: FriendlyKind;
  readonly held: Tally;
  /** Strongest first. */
  readonly waiting: readonly Stats[];
  readonly unmet: number;
}

/**
 * The chance of beating Skeletor for a player who stakes everything on one kind: who goes back past
 * those waiting, then meets the rest one by one, and at each does the better of catching and leaving.
 * `fallback` is the chance that they have without this kind. A real player can also go back later,
 * so the true chance is a little higher.
 */
export function prospectOf({ kind, held, waiting, unmet }: Stock, fallback: number): number {
  return forecastFor(kind, fallback).withWaiting(held, waiting, unmet);
}

class Forecast {
  private readonly solved = new Map<number, number>();

  constructor(
    private readonly kind: FriendlyKind,
    private readonly fallback: number,
  ) {}

  withWaiting(held: Tally, waiting: readonly Stats[], unmet: number): number {
    if (!isEnoughToEvolve(held.count + waiting.length + unmet)) return this.fallback;
    const [next, ...rest] = waiting;
    if (!next || isEnoughToEvolve(held.count)) return this.withUnmet(held, unmet);
    const ifCaught = this.withWaiting(withOneMore(held, next), rest, unmet);
    return betterChoice(catchChance(next), ifCaught, this.withWaiting(held, rest, unmet));
  }

  private withUnmet(held: Tally, unmet: number): number {
    if (!isEnoughToEvolve(held.count + unmet)) return this.fallback;
    const isComplete = isEnoughToEvolve(held.count);
    const key = keyOf(held, isComplete ? 0 : unmet);
    let chance = this.solved.get(key);
    if (chance === undefined) {
      chance = isComplete ? this.betterFighter(held) : this.nextMeeting(held, unmet - 1);
      this.solved.set(key, chance);
    }
    return chance;
  }

  /** A fifth catch that would make things worse is never tried. */
  private betterFighter(five: Tally): number {
    return Math.max(this.fallback, chanceAgainstSkeletor(merged(this.kind, five)));
  }

  private nextMeeting(held: Tally, unmetAfter: number): number {
    const ifNot = this.withUnmet(held, unmetAfter);
    return ORDINARY_SKILL.expect((skill) =>
      ORDINARY_HEALTH.expect((health) => {
        const monster = { skill, health };
        return betterChoice(
          catchChance(monster),
          this.withUnmet(withOneMore(held, monster), unmetAfter),
          ifNot,
        );
      }),
    );
  }
}

function betterChoice(chanceToCatch: number, ifCaught: number, ifNot: number): number {
  return ifNot + chanceToCatch * Math.max(0, ifCaught - ifNot);
}

/** Seven bits hold any one of these numbers. */
function keyOf({ count, skill, health }: Tally, unmet: number): number {
  return (count << 21) | (skill << 14) | (health << 7) | unmet;
}

const forecasts = new Memo<Forecast>(60);

function forecastFor(kind: FriendlyKind, fallback: number): Forecast {
  return forecasts.get(`${kind} ${fallback}`, () => new Forecast(kind, fallback));
}
