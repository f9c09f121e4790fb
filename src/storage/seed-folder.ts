import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDailySeed } from '../app/seeds.js';
import type { Attempt, SeededGame } from '../app/store.js';
import { digest } from './disk/documents.js';
import { ifPossible } from './disk/faults.js';
import { GAME_ID } from './disk/fields.js';
import { isPresent, readStart } from './disk/reading.js';
import { discard, makeFolder, writeAtomically } from './disk/writing.js';

const NOTE_BYTES = 128;

/** For each seed that has been played, a note of which game came first, so that a deleted save is not forgotten. */
export class SeedFolder {
  constructor(
    private readonly path: string,
    private readonly dailiesPath: string,
  ) {}

  noted(game: SeededGame): string | undefined {
    const note = this.noteOf(game);
    // Asking first is far quicker than the error for a missing file.
    return isPresent(note) ? ifPossible(() => GAME_ID.exec(readStart(note, NOTE_BYTES))?.[0]) : undefined;
  }

  /** With no note, it is the earliest game that has a save or a score. */
  first(game: SeededGame, attempts: () => readonly Attempt[]): string | undefined {
    return (
      this.noted(game) ?? attemptsAt(game, attempts()).sort((a, b) => (beganBefore(a, b) ? -1 : 1))[0]?.gameId
    );
  }

  /** Notes that a game is being played, and says whether another came before it. */
  enter(gameId: string, game: SeededGame, attempts: () => readonly Attempt[]): boolean {
    const first = this.first(game, attempts) ?? gameId;
    const note = this.noteOf(game);
    // Of two games that start together, only one can make the file.
    ifPossible(() => {
      makeFolder(dirname(note));
      writeFileSync(note, `${first}\n`, { flag: 'wx' });
    });
    // A damaged note is in the way.
    if (!this.noted(game)) ifPossible(() => writeAtomically(note, `${first}\n`));
    return (this.noted(game) ?? first) !== gameId;
  }

  /** Forgets a game that has left no files, unless another has been told that it repeats that one. */
  withdraw(gameId: string, game: SeededGame, attempts: readonly Attempt[]): void {
    if (this.noted(game) === gameId && attemptsAt(game, attempts).length === 0) discard(this.noteOf(game));
  }

  /** Any text can be a seed, so only a date is safe in a file name. */
  private noteOf({ seed, mode, rules }: SeededGame): string {
    const ending = `-${mode}-${rules}.txt`;
    return isDailySeed(seed) ? join(this.dailiesPath, seed + ending) : join(this.path, digest(seed) + ending);
  }
}

/** Equal for games with the same dice. */
export function seedKey({ mode, rules, seed }: SeededGame): string {
  return `${mode} ${rules} ${seed}`;
}

/** A game id tells only the second in which its game began, so the date of its file settles a tie. */
export function beganBefore(a: Attempt, b: Attempt): boolean {
  const order = ({ gameId, date }: Attempt) => `${gameId.slice(0, gameId.lastIndexOf('-'))} ${date}`;
  return order(a) < order(b);
}

function attemptsAt({ seed, mode, rules }: SeededGame, attempts: readonly Attempt[]): Attempt[] {
  return attempts.filter((each) => each.seed === seed && each.mode === mode && each.rules === rules);
}
