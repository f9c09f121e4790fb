import { RoutineRun } from '../../app/routine-run.js';
import type { Session } from '../../app/session.js';
import type { Agent, Answer } from '../../engine/agent.js';
import type { Frame } from '../../engine/frame.js';
import { toned } from '../../engine/line.js';
import type { Terminal } from '../terminal/terminal.js';
import type { GameView } from './game-view.js';
import { RUN_KEYS, SKIP_KEYS } from './key-help.js';
import { type Decision, TurnInput } from './turn-input.js';

/** Slow enough to see which way a routine went. */
const STEP_MILLISECONDS = 35;
/** Long enough to see what is about to be played through. */
const GLANCE_MILLISECONDS = 600;

/** A person at the keyboard, making the choices of one session on the full screen. */
export class ScreenAgent implements Agent {
  private readonly input: TurnInput;
  private run: RoutineRun | undefined;
  /** Once a key has skipped an animation, the rest of that decision plays out at once. */
  private skipsAnimation: boolean;

  constructor(
    protected readonly terminal: Terminal,
    protected readonly session: Session,
    protected readonly view: GameView,
    protected readonly animated: boolean,
  ) {
    this.input = new TurnInput(terminal, view, session);
    this.skipsAnimation = !animated;
  }

  async choose(frame: Frame): Promise<Answer> {
    await this.catchUp(frame);
    for (;;) {
      const decision = (await this.continueRun(frame)) ?? (await this.playThrough()) ?? (await this.ask());
      if (decision === 'quit') return undefined;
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

  private async ask(): Promise<Decision> {
    const decision = await this.input.decide();
    this.skipsAnimation = !this.animated;
    return decision;
  }

  /** Makes a choice that needs no answer, once the player has had a moment to see it coming. */
  private async playThrough(): Promise<Decision | undefined> {
    const choice = this.session.takeAutomaticChoice();
    if (choice === undefined) return undefined;
    if (!this.skipsAnimation)
      this.skipsAnimation = !(await this.view.showBriefly(GLANCE_MILLISECONDS, SKIP_KEYS));
    return { choice };
  }

  /** Undefined once the run is over: done, stopped by Esc, or taken back at a step that would lose. */
  private async continueRun(frame: Frame): Promise<Decision | undefined> {
    const { run } = this;
    if (!run) return undefined;
    const { hasBegun } = run;
    const next = run.next(frame);
    if (next === undefined && !hasBegun) this.view.notice = [toned('warning', run.excuse)];
    const isOver = next === undefined || (hasBegun && (await this.isStopped()));
    const decision = isOver ? undefined : await this.input.confirm(next);
    if (!decision) this.run = undefined;
    return decision;
  }

  /** Shows the step that a run has just taken, and says whether Esc was pressed. */
  private async isStopped(): Promise<boolean> {
    if (!this.skipsAnimation)
      this.skipsAnimation = !(await this.view.showBriefly(STEP_MILLISECONDS, RUN_KEYS));
    return this.terminal.takeEscape();
  }
}
