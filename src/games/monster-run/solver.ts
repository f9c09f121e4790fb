import { D6 } from '../../engine/dice.js';
import { BONUSES, SPOOKS, type TreatKind, treatShownAs } from './content.js';
import { finishOf, meanPoints, RUN_BACK, retreat, setbackFor } from './formulas.js';
import type { MonsterRunFrame } from './frame.js';
import type { Decision } from './machine.js';

/** A decision, and the points still to come on average if it is taken and best play follows. */
export interface Prospect {
  readonly decision: Decision;
  readonly points: number;
}

/** One way to meet a monster: its mean points, and the chance of going back 0, 1, 2... tiles. */
interface Gamble {
  readonly points: number;
  readonly setbacks: readonly number[];
}

function fightAgainst(power: number, bonus: number): Gamble {
  const setbacks = Array.from({ length: setbackFor(D6.low + bonus, power) + 1 }, (_, tiles) =>
    D6.chanceThat((die) => setbackFor(die + bonus, power) === tiles),
  );
  return { points: meanPoints(bonus, power), setbacks };
}

/** By the monster's symbol, then by the bonus used. */
const FIGHTS = new Map(
  SPOOKS.map(({ symbol, power }) => [symbol, BONUSES.map((bonus) => fightAgainst(power, bonus))]),
);

/** A value that a sweep moves by less than this has settled. */
const SETTLED = 1e-12;

/** What a runner can be carrying: the bonuses count up from 0. */
const HANDS = BONUSES.length;

/**
 * The points still to come with best play, from every tile and with every treat.
 *
 * Moving back makes cycles, so the values are improved in sweeps until they settle. They always
 * do: a roll gains 3.5 tiles on average and no choice gives back more than 3 on average, so even a
 * player who dawdles to farm points drifts to the finish, and every value is finite.
 *
 * A simulation solves a new board for each game, so a sweep uses plain loops and allocates nothing.
 */
export class Solution {
  private readonly treats: readonly (TreatKind | undefined)[];
  private readonly fights: readonly (readonly Gamble[] | undefined)[];
  /** About to roll. */
  private readonly idle: Float64Array;
  /** Just landed, with the tile still to be dealt with. It runs on past the finish, as zeros. */
  private readonly landed: Float64Array;

  constructor(readonly board: string) {
    this.treats = [...board].map(treatShownAs);
    this.fights = [...board].map((symbol) => FIGHTS.get(symbol));
    this.idle = new Float64Array(slot(board.length, 0));
    this.landed = new Float64Array(slot(board.length + D6.high, 0));
    let change = Number.POSITIVE_INFINITY;
    while (change > SETTLED) change = this.sweep();
  }

  /** Every decision that can be taken in `frame`, in menu order. */
  prospects({ phase, view: { position, treat } }: MonsterRunFrame): Prospect[] {
    if (phase === 'idle') return [{ decision: 'roll', points: this.idleAt(position, treat) }];
    const found = this.treats[position];
    if (found) {
      return [
        { decision: 'take', points: this.idleAt(position, found.bonus) },
        { decision: 'ignore', points: this.idleAt(position, treat) },
      ];
    }
    if (!this.fights[position]) return [];
    const unboosted: Prospect[] = [
      { decision: 'fight', points: this.fighting(position, 0, treat) },
      { decision: 'run', points: this.running(position, treat) },
    ];
    if (treat === 0) return unboosted;
    return [{ decision: 'boost', points: this.fighting(position, treat, 0) }, ...unboosted];
  }

  /** The final score to expect from `frame` with best play. */
  expectedScore(frame: MonsterRunFrame): number {
    return frame.view.score + Math.max(0, ...this.prospects(frame).map(({ points }) => points));
  }

  /** Works back from the finish, and gives the largest change. Values only ever rise. */
  private sweep(): number {
    const { idle, landed } = this;
    const { low, high, sides } = D6;
    let change = 0;
    for (let tile = finishOf(this.board) - 1; tile >= 0; tile--) {
      for (let treat = 0; treat < HANDS; treat++) {
        let total = 0;
        for (let die = low; die <= high; die++) total += landed[slot(tile + die, treat)] ?? 0;
        const rise = total / sides - this.idleAt(tile, treat);
        if (rise > change) change = rise;
        idle[slot(tile, treat)] = total / sides;
      }
      for (let treat = 0; treat < HANDS; treat++) landed[slot(tile, treat)] = this.landing(tile, treat);
    }
    return change;
  }

  /** The best of `prospects`, worked out without building them. */
  private landing(tile: number, treat: number): number {
    if (this.fights[tile]) {
      const boosted = treat > 0 ? this.fighting(tile, treat, 0) : 0;
      return Math.max(boosted, this.fighting(tile, 0, treat), this.running(tile, treat));
    }
    const found = this.treats[tile];
    const passing = this.idleAt(tile, treat);
    return found ? Math.max(passing, this.idleAt(tile, found.bonus)) : passing;
  }

  private fighting(tile: number, used: number, kept: number): number {
    const fight = this.fights[tile]?.[used];
    if (!fight) return 0;
    let { points } = fight;
    for (let back = 0; back < fight.setbacks.length; back++) {
      points += (fight.setbacks[back] ?? 0) * this.idleAt(retreat(tile, back), kept);
    }
    return points;
  }

  private running(tile: number, treat: number): number {
    return this.idleAt(retreat(tile, RUN_BACK), treat);
  }

  private idleAt(tile: number, treat: number): number {
    return this.idle[slot(tile, treat)] ?? 0;
  }
}

function slot(tile: number, treat: number): number {
  return tile * HANDS + treat;
}

let latest: Solution | undefined;

/** A game asks about one board many times running, so the last solution is kept. */
export function solve(board: string): Solution {
  if (latest?.board !== board) latest = new Solution(board);
  return latest;
}
