import { D6 } from '../../core/dice.js';
import { BONUSES, spookShownAs, treatShownAs } from './content.js';
import { destination, finishOf, pointsFor, RUN_BACK, setbackFor } from './formulas.js';
import type { MonsterRunFrame } from './frame.js';
import type { Decision } from './machine.js';

/** A decision, and the points still to come on average if it is taken and best play follows. */
export interface Prospect {
  readonly decision: Decision;
  readonly points: number;
}

/** Sweeps stop once no value moves by more than this. */
const SETTLED = 1e-12;

/**
 * The points still to come with best play, from every tile and with every treat.
 *
 * Moving back makes cycles, so the values are improved in sweeps until they settle. They always
 * do: a roll gains 3.5 tiles on average and no choice gives back more than 3, so even a player who
 * dawdles to farm points drifts to the finish, and every value is finite.
 */
export class Solution {
  /** About to roll. */
  private readonly idle: Float64Array;
  /** Just landed, with the tile still to be dealt with. */
  private readonly landed: Float64Array;

  constructor(readonly board: string) {
    this.idle = new Float64Array(board.length * BONUSES.length);
    this.landed = new Float64Array(this.idle.length);
    let change = Number.POSITIVE_INFINITY;
    while (change > SETTLED) change = this.sweep();
  }

  /** Every decision that can be taken in `frame`, in menu order. */
  prospects({ phase, view: { position, treat } }: MonsterRunFrame): Prospect[] {
    if (phase === 'idle') return [{ decision: 'roll', points: this.idleAt(position, treat) }];
    const symbol = this.board.charAt(position);
    const [found, spook] = [treatShownAs(symbol), spookShownAs(symbol)];
    if (found) {
      return [
        { decision: 'take', points: this.idleAt(position, found.bonus) },
        { decision: 'ignore', points: this.idleAt(position, treat) },
      ];
    }
    if (!spook) return [];
    const unboosted: Prospect[] = [
      { decision: 'fight', points: this.fighting(position, spook.power, 0, treat) },
      { decision: 'run', points: this.running(position, treat) },
    ];
    if (treat === 0) return unboosted;
    return [{ decision: 'boost', points: this.fighting(position, spook.power, treat, 0) }, ...unboosted];
  }

  /** The final score to expect from `frame` with best play. */
  expectedScore(frame: MonsterRunFrame): number {
    return frame.view.score + Math.max(0, ...this.prospects(frame).map(({ points }) => points));
  }

  /** Works back from the finish, and gives the largest change. Values only ever rise. */
  private sweep(): number {
    let change = 0;
    for (let tile = finishOf(this.board) - 1; tile >= 0; tile--) {
      for (const treat of BONUSES) {
        const points = this.rolling(tile, treat);
        change = Math.max(change, points - this.idleAt(tile, treat));
        this.idle[slot(tile, treat)] = points;
      }
      this.improveLanding(tile);
    }
    return Math.max(change, 0);
  }

  private improveLanding(tile: number): void {
    const symbol = this.board.charAt(tile);
    const [found, spook] = [treatShownAs(symbol), spookShownAs(symbol)];
    for (const treat of BONUSES) {
      this.landed[slot(tile, treat)] = spook
        ? Math.max(
            this.fighting(tile, spook.power, treat, 0),
            this.fighting(tile, spook.power, 0, treat),
            this.running(tile, treat),
          )
        : Math.max(this.idleAt(tile, treat), this.idleAt(tile, found?.bonus ?? treat));
    }
  }

  private rolling(tile: number, treat: number): number {
    return D6.expect((die) => this.landed[slot(destination(this.board, tile, die), treat)] ?? 0);
  }

  private fighting(tile: number, power: number, used: number, kept: number): number {
    return D6.expect((die) => {
      const end = destination(this.board, tile, -setbackFor(die + used, power));
      return pointsFor(die + used, power) + this.idleAt(end, kept);
    });
  }

  private running(tile: number, treat: number): number {
    return this.idleAt(destination(this.board, tile, -RUN_BACK), treat);
  }

  private idleAt(tile: number, treat: number): number {
    return this.idle[slot(tile, treat)] ?? 0;
  }
}

function slot(tile: number, treat: number): number {
  return tile * BONUSES.length + treat;
}

let latest: Solution | undefined;

/** A game asks about one board many times running, so the last solution is kept. */
export function solve(board: string): Solution {
  if (latest?.board !== board) latest = new Solution(board);
  return latest;
}
