import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDailySeed } from '../app/seeds.js';
import type { Daily, ScoreEntry, Trace } from '../app/store.js';
import { ifPossible } from './disk/faults.js';
import { GAME_ID } from './disk/fields.js';
import { readStart } from './disk/reading.js';
import { discard, makeFolder } from './disk/writing.js';

const NOTE_BYTES = 128;

/**
 * For each daily, a note of which game was the first attempt at it. So a deleted save is not forgotten,
 * and saves and scores need no new mark, which the first release would refuse.
 */
export class DailyFolder {
  constructor(private readonly path: string) {}

  /** With no note, as after the first release, it is the earliest game that has left a trace. */
  first(daily: Daily, traces: () => readonly Trace[]): string | undefined {
    return this.noted(daily) ?? earliest(traces().filter((trace) => isSameDaily(trace, daily)))?.gameId;
  }

  /** Notes that a game is being played, and says whether another came before it. */
  enter(gameId: string, daily: Daily, traces: () => readonly Trace[]): boolean {
    const first = this.first(daily, traces) ?? gameId;
    // Of two games that start together, only one can make the file.
    ifPossible(() => {
      makeFolder(this.path);
      writeFileSync(this.noteOf(daily), `${first}\n`, { flag: 'wx' });
    });
    return (this.noted(daily) ?? first) !== gameId;
  }

  withdraw(gameId: string, daily: Daily): void {
    if (this.noted(daily) === gameId) discard(this.noteOf(daily));
  }

  withRepeatsMarked(scores: readonly ScoreEntry[]): ScoreEntry[] {
    return scores.map((score) => {
      const isRepeat = isDailySeed(score.seed) && this.first(score, () => scores) !== score.gameId;
      return isRepeat ? { ...score, marks: [...score.marks, 'repeat'] } : score;
    });
  }

  private noted(daily: Daily): string | undefined {
    return ifPossible(() => GAME_ID.exec(readStart(this.noteOf(daily), NOTE_BYTES))?.[0]);
  }

  private noteOf({ seed, mode, rules }: Daily): string {
    return join(this.path, `${seed}-${mode}-${rules}.txt`);
  }
}

function isSameDaily(a: Daily, b: Daily): boolean {
  return a.seed === b.seed && a.mode === b.mode && a.rules === b.rules;
}

/** A game id tells only the second in which its game began. */
function earliest(traces: readonly Trace[]): Trace | undefined {
  const order = ({ gameId, date }: Trace) => `${gameId.slice(0, gameId.lastIndexOf('-'))} ${date}`;
  return traces.toSorted((a, b) => (order(a) < order(b) ? -1 : 1))[0];
}
