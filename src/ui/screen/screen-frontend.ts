import type { FinishedGame } from '../../app/finished-game.js';
import type { Frontend, Player } from '../../app/frontend.js';
import type { Exercise } from '../../app/review/exercise.js';
import type { Reviewer } from '../../app/review/live-review.js';
import type { Saver } from '../../app/saver.js';
import type { Session } from '../../app/session.js';
import { resumingLines, sharingLines } from '../after-game.js';
import { type Display, drawsInAscii, languageIn, paletteFor } from '../display.js';
import { onStopSignal } from '../interrupted.js';
import { printLines, reportUnsaved } from '../lines/print.js';
import { resultLine } from '../summaries.js';
import { Keyboard } from '../terminal/keyboard.js';
import { Painter } from '../terminal/painter.js';
import { Terminal } from '../terminal/terminal.js';
import { practise } from './practice-screen.js';
import { ScreenDialogs } from './screen-dialogs.js';
import { ScreenPlayer } from './screen-player.js';

/** Play on the full screen. */
export class ScreenFrontend implements Frontend {
  readonly dialogs: ScreenDialogs;
  readonly terminal: Terminal;

  constructor(
    private readonly display: Display,
    private readonly reviewer: Reviewer,
  ) {
    const keyboard = new Keyboard(display.keys ?? 'wasd', languageIn(process.env));
    this.terminal = new Terminal(new Painter(paletteFor(display), drawsInAscii(display)), keyboard);
    this.dialogs = new ScreenDialogs(this.terminal, reviewer);
    onStopSignal((reason) => this.terminal.interrupt(reason));
  }

  async playerFor(session: Session, saver: Saver): Promise<Player> {
    return new ScreenPlayer(this.terminal, session, saver, this.isAnimated, this.reviewer);
  }

  practise(exercises: readonly Exercise[]): Promise<void> {
    return practise(this.terminal, exercises, this.isAnimated);
  }

  private get isAnimated(): boolean {
    return this.display.animation !== false;
  }

  async close(played: readonly Saver[], finished?: FinishedGame): Promise<void> {
    await this.terminal.close();
    reportUnsaved(played);
    const { session, failure } = played.at(-1) ?? {};
    if (!session) return;
    const lines = [
      ...(failure ? [] : finished ? sharingLines(finished, this.terminal.isAscii) : resumingLines(session)),
      resultLine(session.frame, session.game.settings.seed),
    ];
    // After a hang-up there is nobody to tell, and that must not hide why the game stopped.
    await printLines(lines).catch(() => {});
  }
}
