import { D6 } from '../../../engine/dice.js';
import type { Step } from '../../../engine/review.js';
import { RaceAdvisor, SHARED_PHRASES } from '../shared/advice/advisor.js';
import {
  type ChoiceValue,
  handsOf,
  handWithBonus,
  NEGLIGIBLE,
  type RaceSolution,
} from '../shared/advice/solution.js';
import { finishOf, tileBehind } from '../shared/rules/board.js';
import type { FightOdds, RaceRulebook } from '../shared/rules/rulebook.js';
import type { RaceFrame } from './schema.js';

export class ClassicRaceAdvisor extends RaceAdvisor<RaceFrame> {
  protected readonly usualMove = 'roll';
  protected readonly phrases = {
    ...SHARED_PHRASES,
    roll: { imperative: 'Roll', noun: 'rolling' },
    fight: { imperative: 'Roll without a treat', noun: 'a plain roll' },
  };

  protected override solve(board: string): ClassicRaceSolution {
    return new ClassicRaceSolution(this.rulebook, board);
  }

  protected override describeRoll({ before, after }: Step<RaceFrame>): string {
    const die = after.events.find((event) => event.type === 'rolled')?.value;
    const rolling = `turn ${after.turn}: ${die ? `rolling ${die}` : 'the roll'}`;
    const { board, position } = before.phase === 'monster' ? before.view : after.view;
    const name = this.nameOfTile(board, position);
    if (before.phase === 'monster') return `${rolling} against the ${name} on tile ${position}`;
    return `${rolling} to reach tile ${position} (${name})`;
  }
}

/** One way to meet a monster: its mean points, and the chance of going back 0, 1, 2... tiles. */
interface FightSummary {
  readonly points: number;
  readonly setbacks: readonly number[];
}

function summaryOf({ fights, meanPoints }: FightOdds): FightSummary {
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

function meanSetback({ setbacks }: FightSummary): number {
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
class ClassicRaceSolution implements RaceSolution<RaceFrame> {
  readonly isExact: boolean;
  /** What a runner can be carrying. A `hand` is an index into it. */
  private readonly hands: ReturnType<typeof handsOf>;
  private readonly handCount: number;
  private readonly runBack: number;
  /** For each tile, the hand that its treat would make, or 0 for none. */
  private readonly finds: readonly number[];
  private readonly fights: readonly (readonly FightSummary[] | undefined)[];
  /** About to roll. */
  private readonly idle: Float64Array;
  /** Just landed, with the tile still to be dealt with. It runs on past the finish, as zeros. */
  private readonly landed: Float64Array;

  constructor(
    rulebook: RaceRulebook,
    private readonly board: string,
  ) {
    const hands = handsOf(rulebook);
    const summaries = new Map(
      [...rulebook.monsters].map(([symbol, breed]) => [
        symbol,
        hands.map((treat) => summaryOf(rulebook.oddsAgainst(breed, treat))),
      ]),
    );
    this.hands = hands;
    this.handCount = hands.length;
    this.runBack = rulebook.content.runBack;
    this.finds = [...board].map((symbol) => hands.indexOf(rulebook.treats.get(symbol)));
    this.fights = [...board].map((symbol) => summaries.get(symbol));
    this.idle = new Float64Array(board.length * this.handCount);
    this.landed = new Float64Array((board.length + D6.high) * this.handCount);
    const drifts = [this.runBack, ...[...summaries.values()].flat().map(meanSetback)].every(
      (back) => back < D6.mean,
    );
    const most = drifts ? MOST_SWEEPS : MOST_VALUES / this.idle.length;
    let change = Infinity;
    for (let sweeps = 0; sweeps < most && change > SETTLED; sweeps++) change = this.sweep();
    this.isExact = change < NEGLIGIBLE;
  }

  choiceValues({ phase, view: { position, treat } }: RaceFrame): ChoiceValue[] {
    const hand = handWithBonus(this.hands, treat);
    if (phase === 'idle') return [{ choice: 'roll', points: this.idleAt(position, hand) }];
    const found = this.finds[position];
    if (found) {
      return [
        { choice: 'take', points: this.idleAt(position, found) },
        { choice: 'ignore', points: this.idleAt(position, hand) },
      ];
    }
    if (!this.fights[position]) return [];
    const unboosted: ChoiceValue[] = [
      { choice: 'fight', points: this.fighting(position, 0, hand) },
      { choice: 'run', points: this.running(position, hand) },
    ];
    if (treat === 0) return unboosted;
    return [{ choice: 'boost', points: this.fighting(position, hand, 0) }, ...unboosted];
  }

  expectedScore(frame: RaceFrame): number {
    return frame.view.score + Math.max(0, ...this.choiceValues(frame).map(({ points }) => points));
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

  /** The best of `choiceValues`, worked out without building them. */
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
