import type { Frame } from '../../engine/frame.js';
import { type Line, toned } from '../../engine/line.js';
import type { Presenter } from '../../engine/presenter.js';
import type { Reading } from './reader.js';

/** Far more than a whole campaign says. */
const TURNS_KEPT = 5000;
/** More than one screen can hold. */
const RECENT_TURNS = 20;

export interface Messages {
  /** From earlier turns, oldest first. */
  readonly older: readonly Line[];
  /** From the last turn that had anything to say. */
  readonly fresh: readonly Line[];
}

/** Everything that a game has told its player. */
export class MessageLog {
  private readonly turns: { readonly turn: number; readonly lines: readonly Line[] }[] = [];

  constructor(
    private readonly presenter: Presenter,
    frames: readonly Frame[],
  ) {
    for (const frame of frames) this.add(frame);
  }

  add(frame: Frame): void {
    const lines = this.narrate(frame, frame.events.length);
    if (lines.length > 0) this.turns.push({ turn: frame.turn, lines });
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
    const lines = this.turns.flatMap(({ turn, lines }) => [[toned('faint', `Turn ${turn}`)], ...lines]);
    return { title: 'Messages', hotkey: 'm', lines, fromEnd: true };
  }

  private narrate({ events }: Frame, count: number): Line[] {
    return events
      .slice(0, count)
      .map((event) => this.presenter.narrate(event))
      .filter((line) => line !== undefined);
  }
}
