import { type Advice, Advisor, type NamedBot } from '../../../engine/advisor.js';
import { findChoice } from '../../../engine/choices.js';
import { once } from '../../../engine/memo.js';
import type { Review, Step } from '../../../engine/review.js';
import { listed, percent } from '../../../engine/words.js';
import { bonusOf } from '../rules/hero.js';
import type { Decision } from '../rules/machine.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { RaceFrame } from '../schema.js';
import { review } from './review.js';
import { bestOf, NEGLIGIBLE, Solver } from './solver.js';
import { decimalsToTellApart, PHRASES } from './wording.js';

/** Its advice is exact: the choice with the highest expected score. */
export class RaceAdvisor extends Advisor<RaceFrame> {
  readonly solver = once(() => new Solver(this.rulebook));

  constructor(private readonly rulebook: Rulebook) {
    super();
  }

  override advise(frame: RaceFrame): Advice {
    const choice = this.best(frame);
    return { choice, reason: () => this.reasonFor(choice, frame) };
  }

  override review(steps: readonly Step<RaceFrame>[]): Review {
    return review(this.solver(), steps);
  }

  protected override lesserBots(): NamedBot<RaceFrame>[] {
    return [{ name: 'greedy', choose: (frame) => this.greedy(frame) }];
  }

  /** Takes a treat that beats the one carried, uses it in every fight, and never runs. */
  private greedy({ phase, view }: RaceFrame): Decision {
    if (phase === 'idle') return 'roll';
    if (phase === 'monster') return view.treat > 0 ? 'boost' : 'fight';
    const found = this.rulebook.treats.get(view.board.charAt(view.position));
    return bonusOf(found) > view.treat ? 'take' : 'ignore';
  }

  /** Between equals it does the natural thing, which is greedy's. */
  private best(frame: RaceFrame): Decision {
    if (frame.phase === 'idle') return 'roll';
    const prospects = this.solver().solve(frame.view.board).prospects(frame);
    return bestOf(prospects, this.greedy(frame))?.decision ?? 'roll';
  }

  private reasonFor(choice: Decision, frame: RaceFrame): string {
    const chance = findChoice(frame, choice)?.chance;
    const odds = chance === undefined ? '' : ` (${percent(chance)} to win)`;
    return `${PHRASES[choice].order}${odds}: ${this.comparison(choice, frame)}.`;
  }

  private comparison(choice: Decision, frame: RaceFrame): string {
    const solution = this.solver().solve(frame.view.board);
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
      ({ decision, score }) => `${score.toFixed(decimals)} for ${PHRASES[decision].doing}`,
    );
    return `${outlook}, against ${listed(rivals)}`;
  }
}
