import type { FinishedGame, Sequel } from '../../app/finished-game.js';
import type { Player } from '../../app/frontend.js';
import { historyOf } from '../../app/history.js';
import { RoutineRun } from '../../app/routine-run.js';
import type { Saver } from '../../app/saver.js';
import type { Session } from '../../app/session.js';
import type { Answer } from '../../engine/agent.js';
import type { Frame } from '../../engine/frame.js';
import { toned } from '../../engine/line.js';
import { REPEAT_NOTICE } from '../summaries.js';
import type { Terminal } from '../terminal/terminal.js';
import { Chooser } from './chooser.js';
import { headingOf } from './chrome.js';
import { EndScreen } from './end-screen.js';
import { Stage } from './stage.js';

/** Slow enough to see which way a routine went. */
const STEP_MILLISECONDS = 35;

/** A person at the keyboard, playing one session on the full screen. */
export class ScreenPlayer implements Player {
  private readonly stage: Stage;
  private readonly chooser: Chooser;
  private run: RoutineRun | undefined;
  /** Once a key has skipped an animation, the rest of that decision plays out at once. */
  private hurried = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly session: Session,
    saver: Saver,
    private readonly animated: boolean,
  ) {
    const earlier =
      session.frame.turn > 0 ? (historyOf(session)?.steps.map(({ before }) => before) ?? []) : [];
    this.stage = new Stage(terminal, session, headingOf(session), earlier, session.frame);
    if (session.files?.isRepeat) this.stage.notice = [toned('warning', REPEAT_NOTICE)];
    this.chooser = new Chooser(terminal, this.stage, session);
    saver.onChange = () => this.stage.warn(saver.failure && [toned('bad', 'Not saved! '), saver.failure]);
  }

  async choose(frame: Frame): Promise<Answer> {
    await this.catchUp(frame);
    for (;;) {
      const next = await this.continueRun(frame);
      if (next !== undefined) return next;
      const decision = await this.chooser.decide();
      if (decision === 'quit') return undefined;
      this.hurried = !this.animated;
      if ('choice' in decision) return decision.choice;
      this.run = new RoutineRun(decision.routine);
    }
  }

  async finish(finished: FinishedGame | undefined): Promise<Sequel> {
    if (!finished) return 'quit';
    await this.catchUp(this.session.frame);
    return new EndScreen(this.terminal, finished, this.stage).ask();
  }

  private async catchUp(frame: Frame): Promise<void> {
    if (frame === this.stage.frame) return;
    const watched = await this.stage.advance(frame, !this.hurried);
    this.hurried ||= !watched;
  }

  private async continueRun(frame: Frame): Promise<string | undefined> {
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
}
