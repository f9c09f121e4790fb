import { D6 } from '../../../../engine/dice.js';
import { finishOf, tileBehind } from '../rules/path.js';
import type { Odds, Rulebook } from '../rules/rulebook.js';
import type { RaceFrame } from '../schema.js';
import { type ExactSolution, handsOf, handWorth, type Prospect } from './prospects.js';

/** One way to meet a monster: its mean points, and the chance of going back 0, 1, 2... tiles. */
interface Gamble {
  readonly points: number;
  readonly setbacks: readonly number[];
}

function gambleOf({ fights, meanPoints }: Odds): Gamble {
  const furthest = Math.max(...fights.map(({ setback }) => setback));
  const setbacks = Array.from(
    { length: furthest + 1 },
    (_, tiles) => fights.filter(({ setback }) => setback === tiles).length / fights.length,
  );
  return { points: meanPoints, setbacks };
}

/** A value that a sweep moves by less than this has settled. */
const SETTLED = 1e-12;

/** Far more than any board needs on which a runner drifts to the finish. */
const MOST_SWEEPS = 20_000;

/** Where a runner can go back faster than forward, the values may never settle, so this many are worked out in all. */
const MOST_VALUES = 1_000_000;

function meanSetback({ setbacks }: Gamble): number {
  return setbacks.reduce((mean, chance, tiles) => mean + chance * tiles, 0);
}

/**
 * The points still to come with best play, from every tile and with every treat.
 *
 * Moving back makes cycles, so the values are improved in sweeps until they settle. With the classic
 * content they always do: a roll gains 3.5 tiles on average and no choice gives back more than 3 on
 * average, so even a player who dawdles to farm points drifts to the finish.
 *
 * A simulation solves a new board for each game, so a sweep uses plain loops and allocates nothing.
 */
export class RaceSolution implements ExactSolution<RaceFrame> {
  /** What a runner can be carrying. A `hand` is an index into it. */
  private readonly hands: ReturnType<typeof handsOf>;
  private readonly handCount: number;
  private readonly runBack: number;
  /** For each tile, the hand that its treat would make, or 0 for none. */
  private readonly finds: readonly number[];
  private readonly fights: readonly (readonly Gamble[] | undefined)[];
  /** About to roll. */
  private readonly idle: Float64Array;
  /** Just landed, with the tile still to be dealt with. It runs on past the finish, as zeros. */
  private readonly landed: Float64Array;

  constructor(
    rulebook: Rulebook,
    private readonly board: string,
  ) {
    const hands = handsOf(rulebook);
    const gambles = new Map(
      [...rulebook.monsters].map(([symbol, breed]) => [
        symbol,
        hands.map((treat) => gambleOf(rulebook.oddsAgainst(breed, treat))),
      ]),
    );
    this.hands = hands;
    this.handCount = hands.length;
    this.runBack = rulebook.content.runBack;
    this.finds = [...board].map((symbol) => hands.indexOf(rulebook.treats.get(symbol)));
    this.fights = [...board].map((symbol) => gambles.get(symbol));
    this.idle = new Float64Array(board.length * this.handCount);
    this.landed = new Float64Array((board.length + D6.high) * this.handCount);
    const drifts = [this.runBack, ...[...gambles.values()].flat().map(meanSetback)].every(
      (back) => back < D6.mean,
    );
    const most = drifts ? MOST_SWEEPS : MOST_VALUES / this.idle.length;
    let change = Infinity;
    for (let sweeps = 0; sweeps < most && change > SETTLED; sweeps++) change = this.sweep();
  }

  prospects({ phase, view: { position, treat } }: RaceFrame): Prospect[] {
    const hand = handWorth(this.hands, treat);
    if (phase === 'idle') return [{ decision: 'roll', points: this.idleAt(position, hand) }];
    const found = this.finds[position];
    if (found) {
      return [
        { decision: 'take', points: this.idleAt(position, found) },
        { decision: 'ignore', points: this.idleAt(position, hand) },
      ];
    }
    if (!this.fights[position]) return [];
    const unboosted: Prospect[] = [
      { decision: 'fight', points: this.fighting(position, 0, hand) },
      { decision: 'run', points: this.running(position, hand) },
    ];
    if (treat === 0) return unboosted;
    return [{ decision: 'boost', points: this.fighting(position, hand, 0) }, ...unboosted];
  }

  expectedScore(frame: RaceFrame): number {
    return frame.view.score + Math.max(0, ...this.prospects(frame).map(({ points }) => points));
  }

  expectedBeforeDice(frame: RaceFrame): number {
    return this.expectedScore(frame);
  }

  /** Works back from the finish, and gives the largest change. Values only ever rise. */
  private sweep(): number {
    const { idle, landed, handCount } = this;
    const { low, high, sides } = D6;
    let change = 0;
    for (let tile = finishOf(this.board) - 1; tile >= 0; tile--) {
      for (let hand = 0; hand < handCount; hand++) {
        let total = 0;
        for (let die = low; die <= high; die++) total += landed[(tile + die) * handCount + hand] ?? 0;
        const rise = total / sides - this.idleAt(tile, hand);
        if (rise > change) change = rise;
        idle[tile * handCount + hand] = total / sides;
      }
      for (let hand = 0; hand < handCount; hand++) landed[tile * handCount + hand] = this.landing(tile, hand);
    }
    return change;
  }

  /** The best of `prospects`, worked out without building them. */
  private landing(tile: number, hand: number): number {
    if (this.fights[tile]) {
      const boosted = hand > 0 ? this.fighting(tile, hand, 0) : 0;
      return Math.max(boosted, this.fighting(tile, 0, hand), this.running(tile, hand));
    }
    const found = this.finds[tile];
    const passing = this.idleAt(tile, hand);
    return found ? Math.max(passing, this.idleAt(tile, found)) : passing;
  }

  private fighting(tile: number, used: number, kept: number): number {
    const fight = this.fights[tile]?.[used];
    if (!fight) return 0;
    let { points } = fight;
    for (let back = 0; back < fight.setbacks.length; back++) {
      points += (fight.setbacks[back] ?? 0) * this.idleAt(tileBehind(tile, back), kept);
    }
    return points;
  }

  private running(tile: number, hand: number): number {
    return this.idleAt(tileBehind(tile, this.runBack), hand);
  }

  private idleAt(tile: number, hand: number): number {
    return this.idle[tile * this.handCount + hand] ?? 0;
  }
}
