import type { Frontend, Player } from '../../app/frontend.js';
import type { Saver } from '../../app/saver.js';
import type { Session } from '../../app/session.js';
import { type Display, isByKeyboard } from '../display.js';
import { onStopSignal } from '../interrupted.js';
import { LineDialogs } from './line-dialogs.js';
import { LinePlayer } from './line-player.js';
import { LineReader } from './line-reader.js';
import { Output } from './output.js';
import { reportUnsaved } from './print.js';
import { reporterFor } from './reporting.js';

/** Line mode and JSON mode. */
export class LineFrontend implements Frontend {
  private readonly input = new LineReader(process.stdin);
  private readonly output = new Output(process.stdout);
  readonly dialogs = new LineDialogs(this.input, this.output);

  constructor(private readonly display: Display) {
    // The reader hears of this through its own wait for input, if it is waiting.
    process.stdin.on('error', () => {});
    onStopSignal((reason) => process.stdin.destroy(reason));
  }

  async playerFor(session: Session, saver: Saver): Promise<Player> {
    const { input, output, display } = this;
    const isTyped = isByKeyboard();
    const reporter = reporterFor(session.ruleset, session.game.settings.seed, output, display, isTyped);
    const Kind = isTyped ? (await import('./typist.js')).Typist : LinePlayer;
    return new Kind(session, saver, { input, output, reporter, isStrict: display.strict === true });
  }

  async close(played: readonly Saver[]): Promise<void> {
    // An open pipe would keep the process waiting after the game has ended.
    process.stdin.destroy();
    reportUnsaved(played);
  }
}
