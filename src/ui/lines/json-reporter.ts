import type { Frame, Hint } from '../../engine/frame.js';
import { type Line, plainText } from '../../engine/line.js';
import type { RivalStanding } from '../../engine/rival.js';
import type { Rejection } from './command.js';
import type { Output } from './output.js';
import type { Question, Reporter, Subject } from './reporter.js';

/** JSON lets these through raw, but terminals obey some of them and line readers break at others. */
const UNSAFE = /[\u007f-\u009f\u2028\u2029]/g;

export function jsonLine(data: unknown): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(data).replace(UNSAFE, escaped)}\n`;
}

/** A Frame as programs are given it. */
export function frameLine(frame: Frame, seed: string, extra?: object): string {
  // `mode` is named first only to keep its place in the line.
  return jsonLine(Object.assign({ format: 1, mode: frame.mode, seed }, frame, extra));
}

/** One object at the start, one for each command, and nothing else. */
export class JsonReporter implements Reporter {
  constructor(
    private readonly subject: Subject,
    private readonly seed: string,
    private readonly output: Output,
  ) {}

  turn(frame: Frame, question?: Question): void {
    this.answer(frame, question?.fields ?? {});
  }

  passing(frame: Frame): void {
    this.turn(frame);
  }

  /** Each line gets one answer, so none may stand for many choices. */
  shortcuts(): [] {
    return [];
  }

  tell(frame: Frame, lines: readonly Line[], fields?: object): void {
    this.answer(frame, { events: [], notice: lines.map(plainText).join(' '), ...fields });
  }

  promptAgain(): void {}

  heard(): void {}

  rejected(frame: Frame, { code, message }: Rejection): void {
    this.answer(frame, { events: [], error: { code, message } });
  }

  help(frame: Frame): void {
    this.answer(frame, { events: [], help: this.subject.presenter.rules(frame) });
  }

  look(frame: Frame): void {
    this.answer(frame, { events: [] });
  }

  hint(frame: Frame, hint: Hint): void {
    this.answer(frame, { events: [], hint });
  }

  quit(frame: Frame): void {
    this.look(frame);
  }

  score(): void {}

  result(): void {}

  private answer(frame: Frame, extra: object): void {
    const rival = this.subject.rivalAt?.(frame);
    this.output.write(frameLine(frame, this.seed, rival ? { ...extra, rival: rivalField(rival) } : extra));
  }
}

function rivalField({ name, frame: { status, view }, stoppedBy, result }: RivalStanding): object {
  return { name, status: stoppedBy === 'dropped-out' ? stoppedBy : status, view, winner: result?.winner };
}
