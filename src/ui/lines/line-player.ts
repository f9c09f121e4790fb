import { setImmediate } from 'node:timers/promises';
import type { FinishedGame } from '../../app/finished-game.js';
import type { Player } from '../../app/frontend.js';
import type { LiveReview, Reviewer } from '../../app/review/live-review.js';
import type { Saver } from '../../app/saver.js';
import type { Session } from '../../app/session.js';
import type { Answer } from '../../engine/agent.js';
import { InputError } from '../../engine/errors.js';
import type { Choice, Frame } from '../../engine/frame.js';
import { quoted } from '../../engine/words.js';
import { epilogue, resumingLines, reviewInWords, sharingLines } from '../after-game.js';
import { Interrupted } from '../interrupted.js';
import { type Command, commandFor, interpret, type Rejection } from './command.js';
import { commandIn, type LineReader } from './line-reader.js';
import { literally, nameWithHash } from './literal.js';
import { type Output, PROMPT_END } from './output.js';
import { warn } from './print.js';
import type { Reporter } from './reporter.js';
import { ShortcutRunner } from './shortcut-runner.js';

const MOST_REJECTED_IN_A_ROW = 1000;

/** The two sides of a conversation in lines. */
export interface Conversation {
  readonly input: LineReader;
  readonly output: Output;
  readonly reporter: Reporter;
  /** Whether the first rejected line ends the game. */
  readonly isStrict: boolean;
  /** Whether a person is typing. */
  readonly isTyped: boolean;
  /** The answer to `save` in a game that has no slot. */
  readonly whyUnsaved: string;
}

/** What a line came to: an answer for the game, or undefined if it took no turn and another is needed. */
type Reply = { readonly answer: Answer } | undefined;

/** Plays by lines of text: reads commands, and has a Reporter answer each one. */
export class LinePlayer implements Player {
  protected readonly shortcuts: ShortcutRunner;
  private rejectedInARow = 0;
  private rejectedInAll = 0;
  private hasWarnedOfNumberId = false;
  /** Where the first rejected line was, and why it was rejected. */
  private firstRejection: string | undefined;
  /** Why play stopped early. It is thrown only after the game has been saved and the result written. */
  private stoppedBy: Error | undefined;

  constructor(
    protected readonly session: Session,
    protected readonly saver: Saver,
    protected readonly conversation: Conversation,
  ) {
    this.shortcuts = new ShortcutRunner(conversation.reporter, false);
  }

  /** A line that has already arrived is answered at once, since a promise for each would slow a script. */
  choose(frame: Frame): Answer | Promise<Answer> {
    const next = this.shortcuts.next(frame);
    if (next !== undefined) return next;
    const { input, output, reporter } = this.conversation;
    reporter.turn(frame);
    try {
      const line = output.isFull ? undefined : input.take();
      const reply = line === undefined ? undefined : this.hear(line, frame);
      return reply ? reply.answer : this.converse(frame).catch((error) => this.stop(error));
    } catch (error) {
      return this.stop(error);
    }
  }

  async finish(finished: FinishedGame | undefined): Promise<'quit'> {
    const { output, reporter } = this.conversation;
    const { frame, isOver } = this.session;
    if (isOver) reporter.turn(frame);
    reporter.score(frame);
    reporter.result(frame, await this.lastWords(finished));
    await output.send();
    this.warnOfRejections();
    if (this.stoppedBy) throw this.stoppedBy;
    return 'quit';
  }

  protected async lastWords(_finished: FinishedGame | undefined): Promise<readonly string[]> {
    return [];
  }

  /** In a long transcript, nobody would notice the one typo that changed the game. */
  protected warnOfRejections(): void {
    const { rejectedInAll: count, firstRejection: first } = this;
    if (count === 1) warn(`1 line was rejected. It was ${first}`);
    if (count > 1) warn(`${count} lines were rejected. The first was ${first}`);
  }

  /** Hears lines, whenever they come, until one answers the game. */
  private async converse(frame: Frame): Promise<Answer> {
    const { input, output } = this.conversation;
    for (;;) {
      if (output.isFull) await this.sendAnswers();
      const line = input.take() ?? (await this.waitForLine());
      if (line === undefined) return undefined;
      const reply = this.hear(line, frame);
      if (reply) return reply.answer;
    }
  }

  protected stop(error: unknown): undefined {
    if (!(error instanceof InputError || error instanceof Interrupted)) throw error;
    this.stoppedBy = error;
    return undefined;
  }

  /** A choice's own name outranks a shortcut, and a shortcut outranks plain words. */
  private hear(command: string, frame: Frame): Reply {
    const line = nameWithHash(this.conversation.input.wholeLine, frame.choices) ?? command;
    const literal = literally(line, frame.choices);
    if (typeof literal === 'object' && literal.id === line) this.warnOfNumberId(literal, frame);
    if (literal) return this.obey(line, commandFor(literal));
    if (!this.shortcuts.obeys(line, frame))
      return this.obey(line, interpret(line, frame, this.session.ruleset.presenter));
    this.rejectedInARow = 0;
    const answer = this.shortcuts.next(frame);
    return answer === undefined ? undefined : { answer };
  }

  /** In a user's game, one choice's id may be the number of another's row. */
  private warnOfNumberId(choice: Choice, { choices }: Frame): void {
    const { id, label } = choice;
    const row = /^\d+$/.test(id) ? choices[Number(id) - 1] : undefined;
    if (!row || row === choice || this.hasWarnedOfNumberId) return;
    this.hasWarnedOfNumberId = true;
    warn(`${quoted(id)} is the id of ${quoted(label)}, so that was taken, and not row ${id}.`);
  }

  private obey(line: string, command: Command): Reply {
    const { reporter } = this.conversation;
    const { frame } = this.session;
    reporter.heard(line);
    this.rejectedInARow = command.kind === 'rejected' ? this.rejectedInARow + 1 : 0;
    switch (command.kind) {
      case 'choice':
        return { answer: command.id };
      case 'quit':
        reporter.quit(frame);
        return { answer: undefined };
      case 'rejected':
        reporter.rejected(frame, command);
        this.countRejection(command);
        return undefined;
      case 'hint':
        reporter.hint(frame, this.session.hint());
        return undefined;
      case 'save':
        reporter.tell(frame, [this.saveAndSay()]);
        return undefined;
      default:
        reporter[command.kind](frame);
        return undefined;
    }
  }

  private saveAndSay(): string {
    this.saver.saveNow();
    const slot = this.session.files?.slot;
    if (slot === undefined) return this.conversation.whyUnsaved;
    const { failure } = this.saver;
    return failure ? `Not saved! ${failure}` : `Saved in the slot ${quoted(slot)}, as every move is.`;
  }

  /** Stops the game under `--strict`, or once the input is plainly no script for it. */
  private countRejection({ message }: Rejection): void {
    const { input, isStrict } = this.conversation;
    if (isStrict) throw new InputError(`Stopped at line ${input.lineNumber}: ${message}`);
    this.rejectedInAll++;
    this.firstRejection ??= `line ${input.lineNumber}: ${message}`;
    if (this.rejectedInARow < MOST_REJECTED_IN_A_ROW) return;
    throw new InputError(
      `Stopped at line ${input.lineNumber}, after ${this.rejectedInARow} rejected lines in a row. Check that the input is a script for this game.`,
    );
  }

  protected async waitForLine(): Promise<string | undefined> {
    await this.sendAnswers();
    return this.conversation.input.wait();
  }

  /** Saving comes first, so that a move which has been answered is on disk. */
  protected sendAnswers(): Promise<void> {
    this.saver.saveNow();
    return this.conversation.output.send();
  }
}

/** A person who types lines. They get the shortcuts' keys, and in words what the end screen would show. */
export class InteractiveLinePlayer extends LinePlayer {
  protected override readonly shortcuts = new ShortcutRunner(this.conversation.reporter, true);

  constructor(
    session: Session,
    saver: Saver,
    conversation: Conversation,
    /** What it takes to put a game's end into words. JSON has no place for those. */
    private readonly ending: { readonly width: number; readonly reviewer: Reviewer } | undefined,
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

  /** All but the review is said at once. */
  protected override async lastWords(finished: FinishedGame | undefined): Promise<readonly string[]> {
    if (this.saver.failure || !this.ending) return [];
    if (!finished) return resumingLines(this.session);
    const { output } = this.conversation;
    const { width, reviewer } = this.ending;
    output.writeLines([...epilogue(finished, width), '']);
    await finished.whileReviewing(reviewer, async (live) => {
      await this.waitFor(live).catch((error) => this.stop(error));
      if (!live.isRunning) output.writeLines([...reviewInWords(finished, live, width), '']);
    });
    return sharingLines(finished, true);
  }

  /** Until the review ends, or the person would rather not wait. */
  private async waitFor(live: LiveReview): Promise<void> {
    const { input, output } = this.conversation;
    // A review from the cache is here by then, and needs no word about waiting.
    await setImmediate();
    if (!live.isRunning) return;
    output.write(`Reviewing your game. Wait for it, or press Enter to skip it${PROMPT_END}`);
    await output.send();
    await Promise.race([live.ended, input.waitForText()]).finally(() => output.write('\n'));
  }
}
