import { canChoose } from '../../core/choices.js';
import type { Routine } from '../../core/presenter.js';
import { toned } from '../../core/text.js';
import { historyOf } from '../../play/history.js';
import type { Player } from '../../play/loop.js';
import type { PatientSaver } from '../../play/patient-saver.js';
import type { Session } from '../../play/session.js';
import type { Terminal } from '../terminal/terminal.js';
import { Chooser } from './chooser.js';
import { Stage } from './stage.js';

/** Slow enough to see which way a routine went. */
const STEP_MILLISECONDS = 35;

interface Run {
  readonly routine: Routine;
  taken: number;
  /** Once a key has been pressed, the rest of the run happens at once. */
  hurried: boolean;
}

/** A person at the keyboard, playing one session on the full screen. */
export class ScreenPlayer implements Player {
  readonly stage: Stage;
  private readonly chooser: Chooser;
  private run: Run | undefined;

  constructor(
    private readonly terminal: Terminal,
    session: Session,
    private readonly saver: PatientSaver,
    private readonly animated: boolean,
  ) {
    const earlier =
      session.frame.turn > 0 ? (historyOf(session)?.steps.map(({ before }) => before) ?? []) : [];
    this.stage = new Stage(terminal, session.mode, session.game.settings.name, earlier, session.frame);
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
        if ('choice' in decision) return decision.choice;
        this.run = { routine: decision.routine, taken: 0, hurried: !this.animated };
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
    const watched = await this.stage.advance(frame, this.animated && !this.run?.hurried);
    if (this.run && !watched) this.run.hurried = true;
  }

  private async continueRun({ frame }: Session): Promise<string | undefined> {
    const { run } = this;
    if (!run) return undefined;
    const next = run.routine.next(frame, run.taken);
    if (next === undefined || !canChoose(frame, next)) {
      if (run.taken === 0) this.stage.notice = [toned('warning', `${run.routine.label}: not from here.`)];
      this.run = undefined;
      return undefined;
    }
    if (run.taken > 0 && !run.hurried) run.hurried = !(await this.stage.glimpse(STEP_MILLISECONDS));
    run.taken++;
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
