/**
 * Something whose moves can be tried and taken back, such as a battle. Its parts are all the objects that a
 * move can change. A part changes only by having its fields assigned: a list is replaced, never pushed to.
 * Its constructor must assign every field, since one that appears later is not taken back.
 */
export interface Undoable {
  parts(): readonly object[];
}

/** Remembers every field of every part, so that no field can be forgotten when one is added. */
export class Checkpoint {
  private readonly saved: readonly { readonly part: object; readonly fields: object }[];

  constructor(subject: Undoable) {
    this.saved = subject.parts().map((part) => ({ part, fields: { ...part } }));
  }

  /** It may be called many times, so a search needs one checkpoint for all the moves of a position. */
  restore(): void {
    for (const { part, fields } of this.saved) Object.assign(part, fields);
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
