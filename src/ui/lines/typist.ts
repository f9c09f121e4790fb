import type { FinishedGame } from '../../app/finished-game.js';
import { RoutineRun } from '../../app/routine-run.js';
import type { Saver } from '../../app/saver.js';
import type { Session } from '../../app/session.js';
import type { Answer } from '../../engine/agent.js';
import type { Frame } from '../../engine/frame.js';
import type { Shortcut } from '../../engine/presenter.js';
import { canonical } from '../../engine/words.js';
import { epilogue, farewell } from '../farewell.js';
import type { Command } from './command.js';
import { type Conversation, LinePlayer, type Reply } from './line-player.js';
import { commandIn } from './line-reader.js';
import { literally } from './literal.js';
import { warn } from './print.js';
import { spelling, undecorated } from './spelling.js';

/**
 * A person who types lines. They get the screen's shortcuts, as `explore`, or `travel` for a list and
 * then `travel 2`, and in words what the end screen would show. A script is its choices and nothing more.
 */
export class Typist extends LinePlayer {
  private run: RoutineRun | undefined;

  constructor(session: Session, saver: Saver, conversation: Conversation) {
    super(session, saver, conversation);
    saver.onChange = () => saver.failure && warn(`Not saved! ${saver.failure}`);
  }

  override async choose(frame: Frame): Promise<Answer> {
    return this.continueRun(frame) ?? super.choose(frame);
  }

  /** A script's blank lines are skipped, but a person who presses Enter expects another prompt. */
  protected override async waitForLine(): Promise<string | undefined> {
    const { input, reporter } = this.conversation;
    for (;;) {
      await this.sendAnswers();
      const text = await input.waitForText();
      const line = text && commandIn(text);
      if (line !== '') return line;
      reporter.promptAgain(this.session.frame);
    }
  }

  protected override lastWords(finished: FinishedGame | undefined): readonly string[] {
    if (this.saver.failure) return [];
    return finished ? epilogue(finished) : farewell(this.session);
  }

  protected override obey(line: string, command: Command): Reply {
    const { reporter } = this.conversation;
    const { frame } = this.session;
    const [, name, number] = /^(.*?)-?(\d*)$/.exec(spelling(undecorated(line))) ?? [];
    const shortcut = reporter
      .shortcuts(frame)
      .find(({ hotkey, label }) => name === hotkey || name === canonical(label));
    if (!shortcut || literally(line, frame.choices)) return super.obey(line, command);
    reporter.heard(line);
    this.begin(shortcut, Number(number));
    const answer = this.continueRun(frame);
    return answer === undefined ? undefined : { answer };
  }

  /** Starts a shortcut's routine, or lists its routines if `number` is none of them. */
  private begin(shortcut: Shortcut, number: number): void {
    const routine = 'routine' in shortcut ? shortcut.routine : shortcut.menu[number - 1];
    if (routine) this.run = new RoutineRun(routine);
    else if ('menu' in shortcut) {
      const rows = shortcut.menu.map(({ label, detail }, index) =>
        [`${shortcut.hotkey} ${index + 1}: ${label}`, detail].filter(Boolean).join(', '),
      );
      this.conversation.reporter.tell(this.session.frame, rows);
    }
  }

  /** The next choice of the run under way, if there is one. Only its news is told, not each step. */
  private continueRun(frame: Frame): string | undefined {
    const { run } = this;
    if (!run) return undefined;
    const { reporter } = this.conversation;
    const { hasBegun } = run;
    const choice = run.next(frame);
    if (choice !== undefined && hasBegun) reporter.passing(frame);
    if (choice === undefined && !hasBegun) reporter.tell(frame, [run.excuse]);
    if (choice === undefined) this.run = undefined;
    return choice;
  }
}
