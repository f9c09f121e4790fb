import type { Player } from '../../app/loop.js';
import type { Session } from '../../app/session.js';
import { InputError } from '../../engine/errors.js';
import { Interrupted } from '../interrupted.js';
import { interpret, type Rejection } from './command.js';
import type { LineReader } from './line-reader.js';
import type { Output } from './output.js';
import type { Reporter } from './reporter.js';
import type { TypedShortcuts } from './typed-shortcuts.js';

const MOST_REJECTED_IN_A_ROW = 1000;

/** What differs between a script on a pipe and a person who types. */
export interface LineManners {
  /** Whether the first rejected line ends the game. */
  readonly strict: boolean;
  /** Makes the session's progress safe. If this throws, the unsaved moves are never answered. */
  save(session: Session): void;
  epilogue(session: Session): readonly string[];
  readonly shortcuts?: TypedShortcuts | undefined;
}

/** Plays by lines of text: reads commands, and has a Reporter answer each one. */
export class LinePlayer implements Player {
  private rejectedInARow = 0;
  /** Why play stopped early. It is thrown only after the game has been saved and the result written. */
  private stoppedBy: Error | undefined;

  constructor(
    private readonly input: LineReader,
    private readonly output: Output,
    private readonly reporter: Reporter,
    private readonly manners: LineManners,
  ) {}

  async choose(session: Session): Promise<string | undefined> {
    const continued = this.manners.shortcuts?.continueRun(session.frame);
    if (continued !== undefined) return continued;
    this.reporter.turn(session.frame);
    try {
      for (;;) {
        if (this.output.isFull) await this.answer(session);
        const line = this.input.take() ?? (await this.waitForLine(session));
        if (line === undefined) return undefined;
        const reply = this.obey(line, session);
        if (reply) return reply.choice;
      }
    } catch (error) {
      if (!(error instanceof InputError || error instanceof Interrupted)) throw error;
      this.stoppedBy = error;
      return undefined;
    }
  }

  async finish(session: Session): Promise<void> {
    if (session.isOver) this.reporter.turn(session.frame);
    this.manners.save(session);
    this.reporter.result(session.frame, this.manners.epilogue(session));
    await this.output.send();
    if (this.stoppedBy) throw this.stoppedBy;
  }

  /** Undefined if the line took no turn, and another is needed. */
  private obey(line: string, session: Session): { choice?: string } | undefined {
    const { frame } = session;
    const command = interpret(line, frame.choices);
    const { shortcuts } = this.manners;
    if (command.kind === 'rejected' && command.code === 'unknown-choice' && shortcuts?.obey(line, frame)) {
      const choice = shortcuts.continueRun(frame);
      return choice === undefined ? undefined : { choice };
    }
    this.reporter.heard(line);
    this.rejectedInARow = command.kind === 'rejected' ? this.rejectedInARow + 1 : 0;
    switch (command.kind) {
      case 'choice':
        return { choice: command.id };
      case 'quit':
        this.reporter.quit(frame);
        return {};
      case 'rejected':
        this.reporter.rejected(frame, command);
        this.stopIfHopeless(command);
        return undefined;
      case 'hint':
        this.reporter.hint(frame, session.hint());
        return undefined;
      default:
        this.reporter[command.kind](frame);
        return undefined;
    }
  }

  private stopIfHopeless({ message }: Rejection): void {
    const { lineNumber } = this.input;
    if (this.manners.strict) throw new InputError(`Stopped at line ${lineNumber}: ${message}`);
    if (this.rejectedInARow < MOST_REJECTED_IN_A_ROW) return;
    throw new InputError(
      `Stopped at line ${lineNumber}, after ${this.rejectedInARow} rejected lines in a row. Check that the input is a script for this game.`,
    );
  }

  private async waitForLine(session: Session): Promise<string | undefined> {
    await this.answer(session);
    return this.input.wait();
  }

  /** Saving comes first, so that a move which has been answered is on disk. */
  private answer(session: Session): Promise<void> {
    this.manners.save(session);
    return this.output.send();
  }
}
