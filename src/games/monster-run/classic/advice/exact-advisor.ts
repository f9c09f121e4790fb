import { type Advice, Advisor, type NamedBot, type Yardstick } from '../../../../engine/advisor.js';
import { findChoice } from '../../../../engine/choices.js';
import { Latest } from '../../../../engine/memo.js';
import { emptyReview, type Review, type Step } from '../../../../engine/review.js';
import { capitalised, listed, percent } from '../../../../engine/words.js';
import { bonusOf } from '../rules/hero.js';
import { finishOf } from '../rules/path.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { AnyRaceFrame } from '../schema.js';
import { Headway } from './headway.js';
import { bestOf, type ExactSolution, equalBest, NEGLIGIBLE, shortfallOf } from './prospects.js';
import { review, UNIT } from './review.js';
import { decimalsToTellApart, type Phrases, phrasesFor } from './wording.js';

/** Advises the choice with the highest expected score, under whichever rules a subclass can solve. */
export abstract class ExactAdvisor<F extends AnyRaceFrame> extends Advisor<F> {
  /** How `greedy` moves along the path. */
  protected abstract readonly usualMove: string;
  /** A game asks about one board many times running, so the last solution is kept. */
  private readonly solutions = new Latest<ExactSolution<F>>();
  private readonly headway: Headway;

  constructor(protected readonly rulebook: Rulebook) {
    super();
    this.headway = new Headway(rulebook);
  }

  solutionOf(board: string): ExactSolution<F> {
    return this.solutions.get([board], () => this.solve(board));
  }

  override advise(frame: F): Advice {
    const choice = this.best(frame);
    return { choice, reason: () => this.reasonFor(choice, frame) };
  }

  override review(steps: readonly Step<F>[]): Review {
    const [first, last] = [steps.at(0), steps.at(-1)];
    if (!first || !last) return emptyReview(UNIT, 'No choice was made.');
    return review(
      this.solutionOf(first.before.view.board),
      { first: first.before, last: last.after, steps },
      {
        doing: (decision) => this.phrasesFor(decision).doing,
        placeOf: (frame) => this.placeOf(frame),
        throwIn: (step) => this.throwIn(step),
      },
    );
  }

  override yardstick(): Yardstick<F> {
    const solved = ({ view }: F) => this.solutionOf(view.board);
    return {
      expectedScore: (opening) => solved(opening).expectedBeforeDice(opening),
      pointsToCome: (frame) => solved(frame).expectedScore(frame) - frame.view.score,
      costOf: (choice, frame) =>
        frame.choices.length === 1 ? 0 : shortfallOf(choice, solved(frame).prospects(frame)),
    };
  }

  protected abstract solve(board: string): ExactSolution<F>;

  protected abstract throwIn(step: Step<F>): string;

  protected override lesserBots(): NamedBot<F>[] {
    return [{ name: 'greedy', choose: (frame) => this.greedy(frame) }];
  }

  protected phrasesFor(decision: string): Phrases {
    return phrasesFor(decision);
  }

  /** Where a decision was taken, as in "Ghost on tile 4". */
  protected placeOf({ view: { board, position } }: F): string {
    return capitalised(`${this.nameOfTile(board, position)} on tile ${position}`);
  }

  protected nameOfTile(board: string, tile: number): string {
    const { treats, monsters } = this.rulebook;
    const occupant = treats.get(board.charAt(tile)) ?? monsters.get(board.charAt(tile));
    return occupant?.name ?? (tile === finishOf(board) ? 'home' : 'empty');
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
    const prospects = this.solutionOf(frame.view.board).prospects(frame);
    const quickest =
      frame.phase === 'monster' && this.headway.isAtStake
        ? this.headway.quickest(equalBest(prospects), frame.view)
        : undefined;
    return bestOf(prospects, quickest ?? natural)?.decision ?? natural;
  }

  private reasonFor(choice: string, frame: F): string {
    const chance = findChoice(frame, choice)?.chance;
    const odds = chance === undefined ? '' : ` (${percent(chance)} to win)`;
    return `${this.phrasesFor(choice).order}${odds}: ${this.comparison(choice, frame)}.`;
  }

  private comparison(choice: string, frame: F): string {
    const solution = this.solutionOf(frame.view.board);
    const top = solution.expectedScore(frame);
    const others = solution
      .prospects(frame)
      .filter(({ decision }) => decision !== choice)
      .map(({ decision, points }) => ({ decision, score: frame.view.score + points }));
    const decimals = decimalsToTellApart([top, ...others.map(({ score }) => score)]);
    const outlook = `with best play your final score averages ${top.toFixed(decimals)}`;
    if (others.length === 0) return `it is the only move, and ${outlook}`;
    if (others.every(({ score }) => top - score < NEGLIGIBLE)) return `${outlook} whatever you choose here`;
    const rivals = others.map(
      ({ decision, score }) => `${score.toFixed(decimals)} for ${this.phrasesFor(decision).doing}`,
    );
    return `${outlook}, against ${listed(rivals)}`;
  }
}
