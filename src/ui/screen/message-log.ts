import type { Frame } from '../../engine/frame.js';
import { type Line, plainText, toned } from '../../engine/line.js';
import { Memo } from '../../engine/memo.js';
import type { Presenter } from '../../engine/presenter.js';
import { wrapped } from '../../text/wrap.js';
import { turnLabel } from '../summaries.js';
import type { Reading } from './reader.js';

/** Far more than a whole campaign says. */
const TURNS_KEPT = 5000;
/** More than one screen can hold. */
const RECENT_TURNS = 32;

export interface Messages {
  /** From earlier turns, oldest first. */
  readonly older: readonly Line[];
  /** From the last turn that had anything to say. */
  readonly fresh: readonly Line[];
}

/** Everything that a game has told its player. */
export class MessageLog {
  private readonly turns: { readonly label: string; readonly lines: readonly Line[] }[] = [];

  constructor(
    private readonly presenter: Presenter,
    frames: readonly Frame[],
  ) {
    for (const frame of frames) this.add(frame);
  }

  add(frame: Frame): void {
    const lines = this.narrate(frame, frame.events.length);
    if (lines.length > 0) this.turns.push({ label: turnLabel(this.presenter, frame), lines });
    if (this.turns.length > TURNS_KEPT) this.turns.shift();
  }

  recent(): Messages {
    const turns = this.turns.slice(-RECENT_TURNS).map(({ lines }) => lines);
    return { fresh: turns.pop() ?? [], older: turns.flat() };
  }

  /** What `recent` would give partway through a turn that is yet to be added. */
  preview(frame: Frame, told: number): Messages {
    const { older, fresh } = this.recent();
    return { older: [...older, ...fresh], fresh: this.narrate(frame, told) };
  }

  page(): Reading {
    // The turns of one round share its label.
    const lines = this.turns.flatMap(({ label, lines }, index) =>
      label === this.turns[index - 1]?.label ? lines : [[toned('faint', label)], ...lines],
    );
    return { title: 'Messages', hotkey: 'm', lines, fromEnd: true };
  }

  private narrate({ events }: Frame, count: number): Line[] {
    return events
      .slice(0, count)
      .map((event) => this.presenter.narrate(event))
      .filter((line) => line !== undefined);
  }
}

/** The latest messages that fit in `height` rows, the older ones faint. */
export function messageRows({ older, fresh }: Messages, width: number, height: number): Line[] {
  const rows = wrapped(fresh, width);
  if (rows.length > height) {
    return height < 2
      ? rows.slice(rows.length - height)
      : [[toned('faint', '↑ press m for the rest')], ...rows.slice(1 - height)];
  }
  // A speech stands clear of what went before it.
  if (rows.length > 2 && rows.length < height) rows.unshift('');
  for (const message of older.toReversed()) {
    const earlier = fadedRows(plainText(message), width);
    if (rows.length + earlier.length > height) break;
    rows.unshift(...earlier);
  }
  return rows;
}

const faded = new Memo<Line[]>(500);

/** A long log is drawn at every key, and wrapped only once. */
function fadedRows(text: string, width: number): Line[] {
  return faded.get(`${width} ${text}`, () => wrapped([[toned('faint', text)]], width));
}
