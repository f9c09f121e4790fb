import { type Advice, Advisor } from '../../../../engine/advisor.js';
import { chooseAtRandom } from '../../../../engine/choices.js';
import { isDirection, samePoint, step } from '../../../../engine/grid.js';
import { withArticle } from '../../../../engine/words.js';
import { catchOnOffer } from '../rules/occupants.js';
import type { DungeonRulebook } from '../rules/rulebook.js';
import { DungeonWording } from '../rules/wording.js';
import { type DungeonFrame, type DungeonView, exitSquare } from '../schema.js';
import { Reasons } from './hint.js';
import type { CatchPlanner } from './plan.js';

/** In points of win chance. A monster that is left, or a square that is passed, can still be gone back for. */
const WASTED_TURN = 0.1;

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

  override guessCost(frame: DungeonFrame, choice: string): number {
    const { rulebook, planner } = this;
    const { view } = frame;
    const offered = catchOnOffer(rulebook, frame);
    let loss = 0;
    if (offered && choice === 'catch') {
      const { withIt, without } = planner.weighCatch(offered, view);
      // A catch that completes a team replaces the evolved monster, even with a worse one.
      const { evolved } = rulebook.afterCatch(offered, view.collection);
      const after = evolved ? rulebook.chanceAgainstBoss(evolved) : withIt;
      loss = rulebook.catchChance(offered) * (without - after);
    } else if (view.evolved && this.facesBoss(choice, view)) {
      const plan = planner.planFor(view);
      if (plan.aim !== 'fight') loss = plan.prospect - rulebook.chanceAgainstBoss(view.evolved);
    }
    return Math.max(WASTED_TURN, 100 * loss);
  }

  override describePosition(frame: DungeonFrame): string | undefined {
    const offered = catchOnOffer(this.rulebook, frame);
    return offered && `Meeting ${withArticle(new DungeonWording(this.rulebook).monster(offered))}`;
  }

  override describeChoice(frame: DungeonFrame, choice: string): string {
    const { name } = this.rulebook.content.boss;
    return this.facesBoss(choice, frame.view) ? `Stepping onto ${name}` : super.describeChoice(frame, choice);
  }

  override safeMoment({ events, view: { evolved } }: DungeonFrame): string | undefined {
    if (!evolved || !events.some(({ type }) => type === 'evolved')) return undefined;
    return `the evolution of your ${new DungeonWording(this.rulebook).plural(evolved.kind)}`;
  }

  private facesBoss(choice: string, { player, exitRow }: DungeonView): boolean {
    if (!isDirection(choice) || exitRow === null) return false;
    return samePoint(step(player, choice), exitSquare(this.rulebook.content, exitRow));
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
