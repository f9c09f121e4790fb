import type { FinishedGame, Sequel } from '../../app/finished-game.js';
import type { Player } from '../../app/frontend.js';
import { historyOf } from '../../app/history.js';
import type { Reviewer } from '../../app/review/live-review.js';
import type { Saver } from '../../app/saver.js';
import type { Session } from '../../app/session.js';
import { toned } from '../../engine/line.js';
import { REPEAT_NOTICE } from '../summaries.js';
import type { Terminal } from '../terminal/terminal.js';
import { EndScreen } from './end-screen.js';
import { GameView } from './game-view.js';
import { headingOf } from './heading.js';
import { ScreenAgent } from './screen-agent.js';

/** The player of a real game, which is saved as it goes and has an end screen. */
export class ScreenPlayer extends ScreenAgent implements Player {
  constructor(
    terminal: Terminal,
    session: Session,
    saver: Saver,
    animated: boolean,
    private readonly reviewer: Reviewer,
  ) {
    const earlier =
      session.frame.turn > 0 ? (historyOf(session)?.steps.map(({ before }) => before) ?? []) : [];
    const view = new GameView(terminal, session, headingOf(session), earlier, session.frame);
    super(terminal, session, view, animated);
    if (session.files?.isRepeat) view.notice = [toned('warning', REPEAT_NOTICE)];
    saver.onChange = () => view.warn(saver.failure && [toned('bad', 'Not saved! '), saver.failure]);
  }

  async finish(finished: FinishedGame | undefined): Promise<Sequel> {
    if (!finished) return 'quit';
    await this.catchUp(this.session.frame);
    return finished.whileReviewing(this.reviewer, (live) =>
      new EndScreen(this.terminal, finished, live, this.view, this.animated).ask(),
    );
  }
}
