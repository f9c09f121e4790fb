import type { FinishedGame } from '../../app/finished-game.js';
import type { Saver } from '../../app/saver.js';
import type { Session } from '../../app/session.js';
import { epilogue, farewell } from '../farewell.js';
import { type Conversation, LinePlayer } from './line-player.js';
import { commandIn } from './line-reader.js';
import { warn } from './print.js';
import { ShortcutRunner } from './shortcut-runner.js';

/** A person who types lines. They get the shortcuts' keys, and in words what the end screen would show. */
export class Typist extends LinePlayer {
  protected override readonly shortcuts = new ShortcutRunner(this.conversation.reporter, true);

  constructor(
    session: Session,
    saver: Saver,
    conversation: Conversation,
    private readonly width: number,
  ) {
    super(session, saver, conversation);
    saver.onChange = () => saver.failure && warn(`Not saved! ${saver.failure}`);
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

  /** A person has seen each rejection as it came. */
  protected override warnOfRejections(): void {}

  protected override lastWords(finished: FinishedGame | undefined): readonly string[] {
    if (this.saver.failure) return [];
    return finished ? epilogue(finished, this.width) : farewell(this.session);
  }
}
