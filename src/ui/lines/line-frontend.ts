import type { Frontend, Player } from '../../app/frontend.js';
import type { Exercise } from '../../app/review/exercise.js';
import type { Reviewer } from '../../app/review/live-review.js';
import { Saver } from '../../app/saver.js';
import type { Session } from '../../app/session.js';
import { type Display, isByKeyboard } from '../display.js';
import { onStopSignal } from '../interrupted.js';
import { REPEAT_NOTICE } from '../summaries.js';
import { reporterFor, textWidth } from './create-reporter.js';
import { HIDDEN_TERMINAL_ADVICE, mayBeHiddenTerminal } from './hidden-terminal.js';
import { LineDialogs } from './line-dialogs.js';
import { LineEditor } from './line-editor.js';
import { type Conversation, InteractiveLinePlayer, LinePlayer } from './line-player.js';
import { LinePractice } from './line-practice.js';
import { LineReader } from './line-reader.js';
import { Output } from './output.js';
import { reportUnsaved, warn } from './print.js';
import type { Subject } from './reporter.js';
import { type Input, openStandardInput } from './standard-input.js';

const UNSAVED_PIPE = 'Not saved: piped play is kept only if it is started with --save NAME.';
const UNSAVED_PRACTICE = 'Not saved: practice is never kept.';

/** Line mode and JSON mode. */
export class LineFrontend implements Frontend {
  readonly dialogs: LineDialogs;
  private readonly stdin: Input;
  private readonly input: LineReader;
  private readonly output = new Output(process.stdout);
  private readonly editor: LineEditor | undefined;

  constructor(
    private readonly display: Display,
    private readonly reviewer: Reviewer,
  ) {
    this.editor = editsLines(display) ? new LineEditor(this.output) : undefined;
    this.stdin = this.editor ?? openStandardInput();
    this.input = new LineReader(this.stdin);
    this.dialogs = new LineDialogs(this.input, this.output, display);
    onStopSignal((reason) => this.stdin.destroy(reason));
  }

  async playerFor(session: Session, saver: Saver): Promise<Player> {
    const { output, display } = this;
    if (session.files?.slot === undefined && !display.json && mayBeHiddenTerminal())
      warn(`Input is a pipe, so this game is not saved without --save NAME. ${HIDDEN_TERMINAL_ADVICE}`);
    if (session.files?.isRepeat && !display.json) output.writeLines([REPEAT_NOTICE]);
    return this.newPlayer(session, saver, UNSAVED_PIPE);
  }

  async practise(exercises: readonly Exercise[]): Promise<void> {
    const game = exercises[0]?.game;
    if (!game) return;
    const { title, presenter } = game.ruleset;
    const conversation = this.conversationOn(
      { title: `Practice: ${title}`, presenter },
      game.settings.seed,
      UNSAVED_PRACTICE,
    );
    const playerFor = (session: Session) => this.newPlayer(session, new Saver(session), UNSAVED_PRACTICE);
    await new LinePractice(conversation, playerFor, this.display.json === true).run(exercises);
  }

  private newPlayer(session: Session, saver: Saver, whyUnsaved: string): Player {
    const subject = { title: session.ruleset.title, presenter: session.presenter, ...session.rivalry };
    const conversation = this.conversationOn(subject, session.game.settings.seed, whyUnsaved);
    if (!conversation.isTyped) return new LinePlayer(session, saver, conversation);
    const { display, reviewer } = this;
    const ending = display.json ? undefined : { width: textWidth(display), reviewer };
    return new InteractiveLinePlayer(session, saver, conversation, ending);
  }

  private conversationOn(subject: Subject, seed: string, whyUnsaved: string): Conversation {
    const { input, output, display } = this;
    const isTyped = isByKeyboard();
    const reporter = reporterFor(subject, seed, output, display, isTyped);
    this.editor?.listen();
    return { input, output, reporter, isStrict: display.strict === true, isTyped, whyUnsaved };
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
