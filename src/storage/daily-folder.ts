import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDailySeed } from '../app/seeds.js';
import type { Attempt, Daily, ScoreEntry } from '../app/store.js';
import { ifPossible } from './disk/faults.js';
import { GAME_ID } from './disk/fields.js';
import { readStart } from './disk/reading.js';
import { discard, makeFolder, writeAtomically } from './disk/writing.js';

const NOTE_BYTES = 128;

/**
 * For each daily, a note of which game was the first attempt at it. So a deleted save is not forgotten,
 * and saves and scores need no new mark, which the first release would refuse.
 */
export class DailyFolder {
  constructor(private readonly path: string) {}

  /** With no note, as after the first release, it is the earliest game that has a save or a score. */
  first(daily: Daily, attempts: () => readonly Attempt[]): string | undefined {
    return this.noted(daily) ?? earliest(attemptsAt(daily, attempts()))?.gameId;
  }

  /** Notes that a game is being played, and says whether another came before it. */
  enter(gameId: string, daily: Daily, attempts: () => readonly Attempt[]): boolean {
    const first = this.first(daily, attempts) ?? gameId;
    const [note, text] = [this.noteOf(daily), `${first}\n`];
    // Of two games that start together, only one can make the file.
    ifPossible(() => {
      makeFolder(this.path);
      writeFileSync(note, text, { flag: 'wx' });
    });
    // A damaged note is in the way.
    if (!this.noted(daily)) ifPossible(() => writeAtomically(note, text));
    return (this.noted(daily) ?? first) !== gameId;
  }

  /** Forgets a game that has left no files, unless another has been told that it repeats that one. */
  withdraw(gameId: string, daily: Daily, attempts: readonly Attempt[]): void {
    if (this.noted(daily) === gameId && attemptsAt(daily, attempts).length === 0) discard(this.noteOf(daily));
  }

  withRepeatsMarked(scores: readonly ScoreEntry[], attempts: () => readonly Attempt[]): ScoreEntry[] {
    return scores.map((score) => {
      const isRepeat = isDailySeed(score.seed) && this.first(score, attempts) !== score.gameId;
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

function attemptsAt({ seed, mode, rules }: Daily, attempts: readonly Attempt[]): Attempt[] {
  return attempts.filter((each) => each.seed === seed && each.mode === mode && each.rules === rules);
}

/** A game id tells only the second in which its game began. */
function earliest(attempts: readonly Attempt[]): Attempt | undefined {
  const order = ({ gameId, date }: Attempt) => `${gameId.slice(0, gameId.lastIndexOf('-'))} ${date}`;
  return attempts.toSorted((a, b) => (order(a) < order(b) ? -1 : 1))[0];
}
