import { type Advice, Advisor, type NamedBot, type Yardstick } from '../../../../engine/advisor.js';
import { findChoice } from '../../../../engine/choices.js';
import { Latest } from '../../../../engine/memo.js';
import type { Review, Step } from '../../../../engine/review.js';
import { capitalised, listed, percent } from '../../../../engine/words.js';
import { finishOf } from '../rules/board.js';
import { bonusOf } from '../rules/entities.js';
import type { RaceRulebook } from '../rules/rulebook.js';
import type { AnyRaceFrame } from '../schema.js';
import { decimalsToTellApart, ONLY_ESTIMATES, reviewOf } from './review.js';
import { bestOf, costOf, equalBest, NEGLIGIBLE, type RaceSolution } from './solution.js';
import { TieBreaker } from './tie-breaker.js';

/** A choice as a hint orders it, and as a sentence refers to it. */
export interface Phrases {
  readonly imperative: string;
  readonly noun: string;
}

/** For the choices that read the same under both rule sets. */
export const SHARED_PHRASES = {
  take: { imperative: 'Take it', noun: 'taking it' },
  ignore: { imperative: 'Ignore it', noun: 'ignoring it' },
  boost: { imperative: 'Use your treat', noun: 'using the treat' },
  run: { imperative: 'Run away', noun: 'running away' },
};

/** Advises the choice with the highest expected score, under whichever rules a subclass can solve. */
export abstract class RaceAdvisor<F extends AnyRaceFrame> extends Advisor<F> {
  /** How `greedy` moves along the path. */
  protected abstract readonly usualMove: string;
  /** By the choice's id. */
  protected abstract readonly phrases: Readonly<Record<string, Phrases>>;
  /** A game asks about one board many times running, so the last solution is kept. */
  private readonly solutions = new Latest<RaceSolution<F>>();
  private readonly tieBreaker: TieBreaker;

  constructor(protected readonly rulebook: RaceRulebook) {
    super();
    this.tieBreaker = new TieBreaker(rulebook);
  }

  solutionOf(board: string): RaceSolution<F> {
    return this.solutions.get([board], () => this.solve(board));
  }

  override advise(frame: F): Advice {
    const choice = this.best(frame);
    return { choice, reason: () => this.reasonFor(choice, frame) };
  }

  override review(steps: readonly Step<F>[]): Review {
    return reviewOf(steps, (board) => this.solutionOf(board), {
      nounFor: (choice) => this.phrasesFor(choice).noun,
      placeOf: (frame) => this.placeOf(frame),
      describeRoll: (step) => this.describeRoll(step),
    });
  }

  override yardstick(): Yardstick<F> {
    const solved = ({ view }: F) => this.solutionOf(view.board);
    return {
      isExact: (frame) => solved(frame).isExact,
      expectedScore: (opening) => solved(opening).expectedBeforeDice(opening),
      pointsToCome: (frame) => solved(frame).expectedScore(frame) - frame.view.score,
      costOf: (choice, frame) =>
        frame.choices.length === 1 ? 0 : costOf(choice, solved(frame).choiceValues(frame)),
    };
  }

  protected abstract solve(board: string): RaceSolution<F>;

  /** When the dice of this step fell, and how, as in "turn 4: rolling 3 to reach tile 12 (Ghost)". */
  protected abstract describeRoll(step: Step<F>): string;

  protected override lesserBots(): NamedBot<F>[] {
    return [{ name: 'greedy', choose: (frame) => this.greedy(frame) }];
  }

  /** Where a choice was made, as in "Ghost on tile 4". */
  protected placeOf({ view: { board, position } }: F): string {
    return capitalised(`${this.nameOfTile(board, position)} on tile ${position}`);
  }

  protected nameOfTile(board: string, tile: number): string {
    const { treats, monsters } = this.rulebook;
    const occupant = treats.get(board.charAt(tile)) ?? monsters.get(board.charAt(tile));
    return occupant?.name ?? (tile === finishOf(board) ? 'home' : 'empty');
  }

  private phrasesFor(choice: string): Phrases {
    return this.phrases[choice] ?? { imperative: choice, noun: choice };
  }

  /** Takes a treat that beats the one carried, uses it in every fight, and never runs. */
  private greedy({ phase, view }: F): string {
    if (phase === 'monster') return view.treat > 0 ? 'boost' : 'fight';
    if (phase !== 'treat') return this.usualMove;
    return bonusOf(this.rulebook.treatUnder(view)) > view.treat ? 'take' : 'ignore';
  }

  /** Between equals it does the natural thing, which is greedy's, unless that might never get home. */
  private best(frame: F): string {
    const natural = this.greedy(frame);
    if (frame.choices.length === 1) return natural;
    const values = this.solutionOf(frame.view.board).choiceValues(frame);
    const quickest =
      frame.phase === 'monster' && this.tieBreaker.isNeeded
        ? this.tieBreaker.quickest(equalBest(values), frame.view)
        : undefined;
    return bestOf(values, quickest ?? natural)?.choice ?? natural;
  }

  private reasonFor(choice: string, frame: F): string {
    const chance = findChoice(frame, choice)?.chance;
    const odds = chance === undefined ? '' : ` (${percent(chance)} to win)`;
    const caveat = this.solutionOf(frame.view.board).isExact ? '' : ` ${ONLY_ESTIMATES}`;
    return `${this.phrasesFor(choice).imperative}${odds}: ${this.comparison(choice, frame)}.${caveat}`;
  }

  private comparison(advised: string, frame: F): string {
    const solution = this.solutionOf(frame.view.board);
    const top = solution.expectedScore(frame);
    const others = solution
      .choiceValues(frame)
      .filter(({ choice }) => choice !== advised)
      .map(({ choice, points }) => ({ choice, score: frame.view.score + points }));
    const decimals = decimalsToTellApart([top, ...others.map(({ score }) => score)]);
    const outlook = `with best play your final score averages ${top.toFixed(decimals)}`;
    if (others.length === 0) return `it is the only move, and ${outlook}`;
    if (others.every(({ score }) => top - score < NEGLIGIBLE)) return `${outlook} whatever you choose here`;
    const alternatives = others.map(
      ({ choice, score }) => `${score.toFixed(decimals)} for ${this.phrasesFor(choice).noun}`,
    );
    return `${outlook}, against ${listed(alternatives)}`;
  }
}
