/**
 * Something whose moves can be tried and taken back, such as a battle. Its parts are all the objects that a
 * move can change. A part changes only by having its fields assigned: a list is replaced, never pushed to.
 */
export interface Undoable {
  parts(): readonly object[];
}

type Fields = Record<string, unknown>;

/** Remembers every field of every part, so that no field can be forgotten when one is added. */
export class Checkpoint {
  private readonly saved: readonly { readonly part: Fields; readonly values: readonly unknown[] }[];

  constructor(subject: Undoable) {
    this.saved = subject.parts().map((part) => ({ part: part as Fields, values: Object.values(part) }));
  }

  /** It may be called many times, so a search needs one checkpoint for all the moves of a position. */
  restore(): void {
    for (const { part, values } of this.saved) {
      // An object's fields always come in the same order. A move changes few, so only those are written.
      let index = 0;
      for (const field in part) {
        const value = values[index++];
        if (part[field] !== value) part[field] = value;
      }
    }
  }
}

/** Runs `attempt`, takes back whatever it changed in `subject`, and returns its result. */
export function tryOut<T>(subject: Undoable, attempt: () => T): T {
  const checkpoint = new Checkpoint(subject);
  try {
    return attempt();
  } finally {
    checkpoint.restore();
  }
}
