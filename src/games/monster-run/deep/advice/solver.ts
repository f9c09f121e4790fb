import { D6 } from '../../../../engine/dice.js';
import { type ExactSolution, handsOf, handWorth, type Prospect } from '../../advice/prospects.js';
import { type Fight, tileBehind } from '../../rules/hero.js';
import { finishOf, tileAhead } from '../../rules/rulebook.js';
import { isTooLate, type NightRulebook, splitsOf } from '../rules/rulebook.js';
import type { DeepRaceFrame } from '../schema.js';

/**
 * The final score to expect with best play. The dawn takes every point, so how much to risk depends on
 * the score as well as on the tile, the treat and the rounds left. Rounds only run down, so a plain
 * recursion ends, and it visits only what can be reached. Its arguments are bare numbers, for speed.
 */
export class NightSolution implements ExactSolution<DeepRaceFrame> {
  private readonly hands: ReturnType<typeof handsOf>;
  /** For each tile, the hand that its treat would make, or 0 for none. */
  private readonly finds: readonly number[];
  /** For each monster's tile, by the hand used, by the die. */
  private readonly fights: readonly (readonly (readonly Fight[])[] | undefined)[];
  /** The value of each round about to be dealt: by its rounds left, tile and hand, and then by the score. */
  private readonly rounds: (number[] | undefined)[] = [];

  constructor(
    private readonly rulebook: NightRulebook,
    private readonly board: string,
  ) {
    this.hands = handsOf(rulebook);
    this.finds = [...board].map((symbol) => this.hands.indexOf(rulebook.treats.get(symbol)));
    this.fights = [...board].map((symbol) => {
      const breed = rulebook.monsters.get(symbol);
      return breed && this.hands.map((treat) => rulebook.oddsAgainst(breed, treat).fights);
    });
  }

  prospects({ phase, view }: DeepRaceFrame): Prospect[] {
    const { position: tile, score, roundsLeft: left, dice, fightDie } = view;
    const hand = handWorth(this.hands, view.treat);
    const values: [string, number][] = [];
    if (dice) {
      const open = splitsOf(dice).slice(dice[0] === dice[1] ? 1 : 0);
      for (const { choice, move, fightDie } of open)
        values.push([choice, this.moving(tile, move, fightDie, hand, score, left)]);
    } else if (phase === 'treat') {
      values.push(
        ['take', this.ending(tile, this.finds[tile] ?? 0, score, left)],
        ['ignore', this.ending(tile, hand, score, left)],
      );
    } else if (fightDie) {
      if (view.treat > 0) values.push(['boost', this.fighting(tile, fightDie, hand, 0, score, left)]);
      values.push(
        ['fight', this.fighting(tile, fightDie, 0, hand, score, left)],
        ['run', this.running(tile, hand, score, left)],
      );
    }
    return values.map(([decision, value]) => ({ decision, points: value - score }));
  }

  expectedScore(frame: DeepRaceFrame): number {
    const points = this.prospects(frame).map((prospect) => prospect.points);
    return frame.view.score + (points.length > 0 ? Math.max(...points) : 0);
  }

  expectedBeforeDice(frame: DeepRaceFrame): number {
    const { dice, position, treat, score, roundsLeft } = frame.view;
    return dice
      ? this.dealing(position, handWorth(this.hands, treat), score, roundsLeft)
      : this.expectedScore(frame);
  }

  /** `left` counts the round about to be dealt. */
  private dealing(tile: number, hand: number, score: number, left: number): number {
    const place = (left * this.board.length + tile) * this.hands.length + hand;
    this.rounds[place] ??= [];
    const known = this.rounds[place];
    known[score] ??= this.meanOverDice(tile, hand, score, left);
    return known[score];
  }

  private meanOverDice(tile: number, hand: number, score: number, left: number): number {
    let total = 0;
    for (let low = D6.low; low <= D6.high; low++) {
      total += this.moving(tile, low, low, hand, score, left);
      for (let high = low + 1; high <= D6.high; high++) {
        total +=
          2 *
          Math.max(
            this.moving(tile, low, high, hand, score, left),
            this.moving(tile, high, low, hand, score, left),
          );
      }
    }
    return total / D6.sides ** 2;
  }

  private moving(from: number, move: number, die: number, hand: number, score: number, left: number): number {
    const tile = tileAhead(this.board, from, move);
    if (tile === finishOf(this.board)) return score + this.rulebook.night.homePoints;
    if (this.fights[tile]) {
      const boosted = hand > 0 ? this.fighting(tile, die, hand, 0, score, left) : 0;
      return Math.max(
        boosted,
        this.fighting(tile, die, 0, hand, score, left),
        this.running(tile, hand, score, left),
      );
    }
    const found = this.finds[tile];
    const passing = this.ending(tile, hand, score, left);
    return found ? Math.max(passing, this.ending(tile, found, score, left)) : passing;
  }

  private fighting(
    tile: number,
    die: number,
    used: number,
    kept: number,
    score: number,
    left: number,
  ): number {
    const fight = this.fights[tile]?.[used]?.[die - D6.low];
    return fight ? this.ending(tileBehind(tile, fight.setback), kept, score + fight.points, left) : 0;
  }

  private running(tile: number, hand: number, score: number, left: number): number {
    return this.ending(tileBehind(tile, this.rulebook.content.runBack), hand, score, left);
  }

  /** `left` counts the round that is ending. */
  private ending(tile: number, hand: number, score: number, left: number): number {
    return left <= 1 || isTooLate(this.board, tile, left - 1) ? 0 : this.dealing(tile, hand, score, left - 1);
  }
}
