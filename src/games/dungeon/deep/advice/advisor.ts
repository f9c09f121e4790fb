import { type Advice, Advisor } from '../../../../engine/advisor.js';
import type { Review, Step } from '../../../../engine/review.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { DeepDungeonFrame } from '../schema.js';
import { Judge } from './judge.js';
import { bestOf } from './option.js';
import { Reviewer } from './review.js';

export class DescentAdvisor extends Advisor<DeepDungeonFrame> {
  private readonly judge: Judge;

  constructor(private readonly rulebook: Rulebook) {
    super();
    this.judge = new Judge(rulebook);
  }

  override advise(frame: DeepDungeonFrame): Advice {
    return bestOf(this.judge.options(frame));
  }

  override review(steps: readonly Step<DeepDungeonFrame>[]): Review {
    return new Reviewer(this.rulebook, this.judge).review(steps);
  }

  override safeMoment({ events, view }: DeepDungeonFrame): string | undefined {
    const hasDescended = events.some(({ type }) => type === 'descended');
    return hasDescended
      ? `the stair down to ${this.rulebook.floor(view.floor).name.replace(/^The/, 'the')}`
      : undefined;
  }
}
