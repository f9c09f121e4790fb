import { RoutineRun } from '../../app/routine-run.js';
import type { Session } from '../../app/session.js';
import type { Agent, Answer } from '../../engine/agent.js';
import type { Frame } from '../../engine/frame.js';
import { toned } from '../../engine/line.js';
import type { Terminal } from '../terminal/terminal.js';
import type { GameView } from './game-view.js';
import { TurnInput } from './turn-input.js';

/** Slow enough to see which way a routine went. */
const STEP_MILLISECONDS = 35;

/** A person at the keyboard, making the choices of one session on the full screen. */
export class ScreenAgent implements Agent {
  private readonly input: TurnInput;
  private run: RoutineRun | undefined;
  /** Once a key has skipped an animation, the rest of that decision plays out at once. */
  private skipsAnimation = false;

  constructor(
    protected readonly terminal: Terminal,
    protected readonly session: Session,
    protected readonly view: GameView,
    protected readonly animated: boolean,
  ) {
    this.input = new TurnInput(terminal, view, session);
  }

  async choose(frame: Frame): Promise<Answer> {
    await this.catchUp(frame);
    for (;;) {
      const next = await this.continueRun(frame);
      if (next !== undefined) return next;
      const decision = await this.input.decide();
      if (decision === 'quit') return undefined;
      this.skipsAnimation = !this.animated;
      if ('choice' in decision) return decision.choice;
      this.run = new RoutineRun(decision.routine);
    }
  }

  /** Shows the turn that led to this Frame, unless it has been shown. */
  async catchUp(frame: Frame): Promise<void> {
    if (frame === this.view.frame) return;
    const watched = await this.view.advance(frame, !this.skipsAnimation);
    this.skipsAnimation ||= !watched;
  }

  private async continueRun(frame: Frame): Promise<string | undefined> {
    const { run } = this;
    if (!run) return undefined;
    const { hasBegun } = run;
    const next = run.next(frame);
    if (next === undefined) {
      if (!hasBegun) this.view.notice = [toned('warning', run.excuse)];
      this.run = undefined;
    } else if (hasBegun && !this.skipsAnimation) {
      this.skipsAnimation = !(await this.view.showBriefly(STEP_MILLISECONDS));
    }
    return next;
  }
}
