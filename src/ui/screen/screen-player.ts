import { historyOf } from '../../app/history.js';
import type { Player } from '../../app/loop.js';
import type { PatientSaver } from '../../app/patient-saver.js';
import { RoutineRun } from '../../app/routine-run.js';
import type { Session } from '../../app/session.js';
import { toned } from '../../engine/line.js';
import type { Terminal } from '../terminal/terminal.js';
import { Chooser } from './chooser.js';
import { headingFor } from './chrome.js';
import { Stage } from './stage.js';

/** Slow enough to see which way a routine went. */
const STEP_MILLISECONDS = 35;

/** A person at the keyboard, playing one session on the full screen. */
export class ScreenPlayer implements Player {
  readonly stage: Stage;
  private readonly chooser: Chooser;
  private run: RoutineRun | undefined;
  /** Once a key has skipped an animation, the rest of that decision plays out at once. */
  private hurried = false;

  constructor(
    private readonly terminal: Terminal,
    session: Session,
    private readonly saver: PatientSaver,
    private readonly animated: boolean,
  ) {
    const earlier =
      session.frame.turn > 0 ? (historyOf(session)?.steps.map(({ before }) => before) ?? []) : [];
    this.stage = new Stage(
      terminal,
      session.ruleset,
      headingFor(session.ruleset, session.game.settings),
      earlier,
      session.frame,
    );
    this.chooser = new Chooser(terminal, this.stage, session);
    terminal.aroundPaint = (paint) => this.saveAround(paint);
  }

  async choose(session: Session): Promise<string | undefined> {
    try {
      await this.catchUp(session);
      for (;;) {
        const next = await this.continueRun(session);
        if (next !== undefined) return next;
        const decision = await this.chooser.decide();
        if (decision === 'quit') return undefined;
        this.hurried = !this.animated;
        if ('choice' in decision) return decision.choice;
        this.run = new RoutineRun(decision.routine);
      }
    } catch (error) {
      this.stopSaving();
      throw error;
    }
  }

  async finish(session: Session): Promise<void> {
    this.stopSaving();
    await this.catchUp(session);
  }

  private async catchUp({ frame }: Session): Promise<void> {
    if (frame === this.stage.frame) return;
    const watched = await this.stage.advance(frame, !this.hurried);
    this.hurried ||= !watched;
  }

  private async continueRun({ frame }: Session): Promise<string | undefined> {
    const { run } = this;
    if (!run) return undefined;
    const { hasBegun } = run;
    const next = run.next(frame);
    if (next === undefined) {
      if (!hasBegun) this.stage.notice = [toned('warning', run.excuse)];
      this.run = undefined;
    } else if (hasBegun && !this.hurried) {
      this.hurried = !(await this.stage.glimpse(STEP_MILLISECONDS));
    }
    return next;
  }

  /** Nothing is seen that a kill could lose, yet no key waits for a slow disk to be painted. */
  private saveAround(paint: () => void): void {
    const { failure } = this.saver;
    this.saver.jot();
    paint();
    this.save();
    if (this.saver.failure !== failure) paint();
  }

  /** A failure is shown and the game goes on, to be saved again after the next choice. */
  private save(): void {
    this.saver.save();
    const { failure } = this.saver;
    this.stage.warning = failure && [toned('bad', 'Not saved! '), failure];
  }

  private stopSaving(): void {
    this.save();
    this.terminal.aroundPaint = undefined;
  }
}
