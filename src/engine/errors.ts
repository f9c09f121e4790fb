/** A fault in what the user gave: a flag, a file, a save, a bot. Its message says what to do. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

export type RejectionCode = 'unknown-choice' | 'unavailable' | 'game-over';

/** A choice that the game refused. Nothing has changed: no turn passed and no die was rolled. */
export class RejectedChoice extends Error {
  override readonly name = 'RejectedChoice';

  constructor(
    readonly code: RejectionCode,
    message: string,
  ) {
    super(message);
  }
}

/** A user's bot may throw anything, even a value that throws again when it is turned into text. */
export function messageOf(error: unknown): string {
  try {
    if (typeof error !== 'object' || error === null) return String(error);
    return 'message' in error ? String(error.message) : String(JSON.stringify(error));
  } catch {
    return 'a value that cannot be shown';
  }
}

/** For a value that only a bug could leave out, such as the row of an id that has been checked. */
export function required<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new RangeError(`There is no ${what}.`);
  return value;
}
