import { type Advice, Advisor } from '../../../../engine/advisor.js';
import { chooseAtRandom } from '../../../../engine/choices.js';
import type { Review, Step } from '../../../../engine/review.js';
import { catchOnOffer } from '../rules/occupants.js';
import type { DungeonRulebook } from '../rules/rulebook.js';
import { DungeonWording } from '../rules/wording.js';
import type { DungeonFrame } from '../schema.js';
import { Reasons } from './hint.js';
import type { CatchPlanner } from './plan.js';
import { DungeonReviewer } from './review.js';

/** Its advice rests on an estimate of the chance to beat the boss. */
export class DungeonAdvisor extends Advisor<DungeonFrame> {
  constructor(
    private readonly rulebook: DungeonRulebook,
    private readonly planner: CatchPlanner,
  ) {
    super();
  }

  override advise(frame: DungeonFrame): Advice {
    const choice = this.best(frame);
    return { choice, reason: () => new Reasons(this.rulebook, this.planner).reasonFor(choice, frame) };
  }

  override review(steps: readonly Step<DungeonFrame>[]): Review {
    return new DungeonReviewer(this.rulebook, this.planner).review(steps);
  }

  override safeMoment({ events, view: { evolved } }: DungeonFrame): string | undefined {
    if (!evolved || !events.some(({ type }) => type === 'evolved')) return undefined;
    return `the evolution of your ${new DungeonWording(this.rulebook).plural(evolved.kind)}`;
  }

  private best(frame: DungeonFrame): string {
    const { planner } = this;
    const { view } = frame;
    const offered = catchOnOffer(this.rulebook, frame);
    if (offered) return planner.weighCatch(offered, view).shouldCatch ? 'catch' : 'leave';
    if (view.foe) return 'fight';
    const [firstStep] = planner.routeFor(planner.planFor(view), view);
    return firstStep ?? chooseAtRandom(frame, () => 0);
  }
}
