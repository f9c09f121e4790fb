import type { Frontend, Player } from '../../app/frontend.js';
import type { Saver } from '../../app/saver.js';
import type { Session } from '../../app/session.js';
import { type Display, isByKeyboard } from '../display.js';
import { onStopSignal } from '../interrupted.js';
import { REPEAT_NOTICE } from '../summaries.js';
import { reporterFor, textWidth } from './create-reporter.js';
import { HIDDEN_TERMINAL_ADVICE, mayBeHiddenTerminal } from './hidden-terminal.js';
import { LineDialogs } from './line-dialogs.js';
import { LineEditor } from './line-editor.js';
import { InteractiveLinePlayer, LinePlayer } from './line-player.js';
import { LineReader } from './line-reader.js';
import { Output } from './output.js';
import { reportUnsaved, warn } from './print.js';
import { type Input, openStandardInput } from './standard-input.js';

/** Line mode and JSON mode. */
export class LineFrontend implements Frontend {
  readonly dialogs: LineDialogs;
  private readonly stdin: Input;
  private readonly input: LineReader;
  private readonly output = new Output(process.stdout);
  private readonly editor: LineEditor | undefined;

  constructor(private readonly display: Display) {
    this.editor = editsLines(display) ? new LineEditor(this.output) : undefined;
    this.stdin = this.editor ?? openStandardInput();
    this.input = new LineReader(this.stdin);
    this.dialogs = new LineDialogs(this.input, this.output, display);
    onStopSignal((reason) => this.stdin.destroy(reason));
  }

  async playerFor(session: Session, saver: Saver): Promise<Player> {
    const { input, output, display } = this;
    const isTyped = isByKeyboard();
    if (session.files?.slot === undefined && !display.json && mayBeHiddenTerminal())
      warn(`Input is a pipe, so this game is not saved without --save NAME. ${HIDDEN_TERMINAL_ADVICE}`);
    if (session.files?.isRepeat && !display.json) output.writeLines([REPEAT_NOTICE]);
    const subject = { title: session.ruleset.title, presenter: session.presenter, ...session.rivalry };
    const reporter = reporterFor(subject, session.game.settings.seed, output, display, isTyped);
    this.editor?.listen();
    const conversation = { input, output, reporter, isStrict: display.strict === true };
    if (!isTyped) return new LinePlayer(session, saver, conversation);
    return new InteractiveLinePlayer(session, saver, conversation, textWidth(display));
  }

  async close(played: readonly Saver[]): Promise<void> {
    // An open pipe would keep the process waiting after the game has ended.
    this.stdin.destroy();
    reportUnsaved(played);
  }
}

function editsLines({ json }: Display): boolean {
  return isByKeyboard() && process.stdout.isTTY && process.env.TERM !== 'dumb' && !json;
}
