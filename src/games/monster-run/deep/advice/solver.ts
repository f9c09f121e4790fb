import { D6 } from '../../../../engine/dice.js';
import { Latest } from '../../../../engine/memo.js';
import { type ChoiceValue, handsOf, handWithBonus, type RaceSolution } from '../../shared/advice/solution.js';
import { finishOf, tileAfter, tileAhead, tileBehind } from '../../shared/rules/board.js';
import type { Fight } from '../../shared/rules/entities.js';
import type { RaceRulebook } from '../../shared/rules/rulebook.js';
import { isAllowed, isTooLate, splitsOf } from '../rules/race.js';
import type { DeepRaceFrame, DeepRaceView } from '../schema.js';

/** The final score to expect with best play, for each score so far. A missing entry is 0. */
type Values = readonly number[];

/** A runner's tile and hand, and the rounds left, counting this one. */
interface Situation {
  readonly tile: number;
  readonly hand: number;
  readonly roundsLeft: number;
}

/**
 * The dawn takes every point, so how much to risk depends on the score as well as on the place. Rounds
 * only run down, so a plain recursion ends, and working on all scores at once makes it quick.
 */
export class DeepRaceSolution implements RaceSolution<DeepRaceFrame> {
  readonly isExact = true;
  private readonly hands: ReturnType<typeof handsOf>;
  /** For each monster's tile, by the hand used, by the die. */
  private readonly fights: readonly (readonly (readonly Fight[])[] | undefined)[];
  private readonly mostInARound: number;
  /** No game that has been asked about can end its fights with more than this. */
  private ceiling = 0;
  private readonly beforeDice = new Map<number, Values>();
  private readonly landings = new Map<number, Values>();

  constructor(
    private readonly rulebook: RaceRulebook,
    private readonly board: string,
    /** What is played for: reaching the finish, and each point of a fight. */
    private readonly worth: { readonly home: number; readonly point: number },
  ) {
    this.hands = handsOf(rulebook);
    this.fights = [...board].map((symbol) => {
      const breed = rulebook.monsters.get(symbol);
      return breed && this.hands.map((treat) => rulebook.oddsAgainst(breed, treat).fights);
    });
    this.mostInARound = worth.point * Math.max(0, ...this.fights.flat(2).map((fight) => fight?.points ?? 0));
  }

  choiceValues({ status, view }: DeepRaceFrame): ChoiceValue[] {
    if (status !== 'playing') return [];
    const { dice, fightDie, score } = view;
    const situation = this.situationOf(view);
    const options = dice ? this.moves(situation, dice) : this.optionsOn(situation, fightDie ?? D6.low);
    return Object.entries(options).map(([choice, values]) => ({
      choice,
      points: (values[score] ?? 0) - score,
    }));
  }

  expectedScore(frame: DeepRaceFrame): number {
    const points = this.choiceValues(frame).map((value) => value.points);
    return frame.view.score + (points.length > 0 ? Math.max(...points) : 0);
  }

  expectedBeforeDice(frame: DeepRaceFrame): number {
    const { view } = frame;
    return view.dice ? (this.beforeRoll(this.situationOf(view))[view.score] ?? 0) : this.expectedScore(frame);
  }

  /** Also raises the ceiling if this view needs it, which makes all that is remembered too short. */
  private situationOf({ position, treat, score, roundsLeft }: DeepRaceView): Situation {
    const most = score + this.mostInARound * roundsLeft;
    if (most > this.ceiling) {
      this.ceiling = most;
      this.beforeDice.clear();
      this.landings.clear();
    }
    return { tile: position, hand: handWithBonus(this.hands, treat), roundsLeft };
  }

  /** Before a round's dice are rolled. */
  private beforeRoll(situation: Situation): Values {
    return this.remembered(this.beforeDice, situation, 0, () => {
      const mean = this.byScore(situation, () => 0);
      for (const low of D6.faces) {
        for (const high of D6.faces.filter((face) => face >= low)) {
          const chance = (low === high ? 1 : 2) / D6.sides ** 2;
          addBetter(mean, chance, this.landing(situation, low, high), this.landing(situation, high, low));
        }
      }
      return mean;
    });
  }

  private moves(situation: Situation, dice: readonly [number, number]): Record<string, Values> {
    const splits = splitsOf(dice).filter(isAllowed);
    return Object.fromEntries(
      splits.map(({ choice, move, fightDie }) => [choice, this.landing(situation, move, fightDie)]),
    );
  }

  private landing({ tile: from, hand, roundsLeft }: Situation, move: number, die: number): Values {
    const situation = { tile: tileAhead(this.board, from, move), hand, roundsLeft };
    return this.remembered(this.landings, situation, this.fights[situation.tile] ? die : 0, () => {
      return Object.values(this.optionsOn(situation, die)).reduce((one, other) => {
        const better = this.byScore(situation, () => 0);
        addBetter(better, 1, one, other);
        return better;
      });
    });
  }

  /** What can be done on a tile, in menu order. An empty one can only be passed, as an unwanted treat is. */
  private optionsOn({ tile, hand, roundsLeft }: Situation, die: number): Record<string, Values> {
    const fights = this.fights[tile];
    if (!fights) {
      const found = this.hands.indexOf(this.rulebook.treats.get(this.board.charAt(tile)));
      const ignore = this.endingRound(tile, hand, roundsLeft);
      return found > 0 ? { take: this.endingRound(tile, found, roundsLeft), ignore } : { ignore };
    }
    const fighting = (used: number, kept: number) => {
      const { setback = 0, ride = 0, points = 0 } = fights[used]?.[die - D6.low] ?? {};
      const end = tileAfter(this.board, tile, { setback, ride });
      return this.endingRound(end, kept, roundsLeft).slice(this.worth.point * points);
    };
    const fight = fighting(0, hand);
    const run = this.endingRound(tileBehind(tile, this.rulebook.content.runBack), hand, roundsLeft);
    return hand > 0 ? { boost: fighting(hand, 0), fight, run } : { fight, run };
  }

  private endingRound(tile: number, hand: number, roundsLeft: number): Values {
    const next = { tile, hand, roundsLeft: roundsLeft - 1 };
    if (tile === finishOf(this.board)) return this.byScore(next, (score) => score + this.worth.home);
    return isTooLate(this.rulebook, this.board, tile, next.roundsLeft) ? [] : this.beforeRoll(next);
  }

  /** Covers every score that can have been reached by then. */
  private byScore({ roundsLeft }: Situation, value: (score: number) => number): number[] {
    const values = [];
    for (let score = 0; score <= this.ceiling - this.mostInARound * roundsLeft; score++)
      values.push(value(score));
    return values;
  }

  private remembered(
    known: Map<number, Values>,
    { tile, hand, roundsLeft }: Situation,
    die: number,
    compute: () => Values,
  ): Values {
    const key = ((roundsLeft * this.board.length + tile) * this.hands.length + hand) * (D6.high + 1) + die;
    const values = known.get(key) ?? compute();
    known.set(key, values);
    return values;
  }
}

function addBetter(total: number[], weight: number, one: Values, other: Values): void {
  for (let score = 0; score < total.length; score++) {
    total[score] = (total[score] ?? 0) + weight * Math.max(one[score] ?? 0, other[score] ?? 0);
  }
}

/** When getting home is worth 1 and fights nothing, the score to expect is the chance of getting home. */
const ONLY_HOME = { home: 1, point: 0 };

/** The exact chance of beating the dawn, for a runner who from now on cares for nothing else. */
export class HomeOdds {
  private readonly solution = new Latest<DeepRaceSolution>();

  constructor(private readonly rulebook: RaceRulebook) {}

  /** For each choice that can be taken, in menu order. */
  after(frame: DeepRaceFrame): { choice: string; chance: number }[] {
    const { board } = frame.view;
    return this.solution
      .get([board], () => new DeepRaceSolution(this.rulebook, board, ONLY_HOME))
      .choiceValues({ ...frame, view: { ...frame.view, score: 0 } })
      .map(({ choice, points }) => ({ choice, chance: points }));
  }

  /** Whether dawn is sure to come first, whatever is chosen. */
  isOutOfReach(frame: DeepRaceFrame): boolean {
    return this.after(frame).every(({ chance }) => chance === 0);
  }
}
