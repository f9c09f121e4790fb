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
import { EndScreen } from './end-screen.js';
import { GameView } from './game-view.js';
import { headingOf } from './heading.js';
import { TurnInput } from './turn-input.js';

/** Slow enough to see which way a routine went. */
const STEP_MILLISECONDS = 35;

/** A person at the keyboard, playing one session on the full screen. */
export class ScreenPlayer implements Player {
  private readonly view: GameView;
  private readonly input: TurnInput;
  private run: RoutineRun | undefined;
  /** Once a key has skipped an animation, the rest of that decision plays out at once. */
  private skipsAnimation = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly session: Session,
    saver: Saver,
    private readonly animated: boolean,
  ) {
    const earlier =
      session.frame.turn > 0 ? (historyOf(session)?.steps.map(({ before }) => before) ?? []) : [];
    this.view = new GameView(terminal, session, headingOf(session), earlier, session.frame);
    if (session.files?.isRepeat) this.view.notice = [toned('warning', REPEAT_NOTICE)];
    this.input = new TurnInput(terminal, this.view, session);
    saver.onChange = () => this.view.warn(saver.failure && [toned('bad', 'Not saved! '), saver.failure]);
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

  async finish(finished: FinishedGame | undefined): Promise<Sequel> {
    if (!finished) return 'quit';
    await this.catchUp(this.session.frame);
    return new EndScreen(this.terminal, finished, this.view).ask();
  }

  private async catchUp(frame: Frame): Promise<void> {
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
