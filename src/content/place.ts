import { printable, shortened } from '../engine/words.js';

/** The keys that lead to a value. A list's are its positions, counted from 1. */
export type Path = readonly string[];

export interface Mistake {
  readonly path: Path;
  readonly message: string;
  /** Which row of a drawing, counted from 0. */
  readonly row?: number | undefined;
  /** Where else to look, if the pack says nothing at `path`. */
  readonly cause?: Path | undefined;
}

/** Something in a pack that is allowed, but can't be what its author meant. */
export interface Warning extends Mistake {
  /** For programs, such as `dead-effect`. */
  readonly code: string;
}

type Detail = Pick<Mistake, 'row' | 'cause'>;

/** Somewhere in a pack, where mistakes can be noted. All the places in one pack share one list of them. */
export class Place {
  constructor(
    readonly path: Path = [],
    private readonly noted: Mistake[] = [],
    /** The places that need no more said of them. */
    private readonly settled = new Set<string>(),
    /** Those that have a mistake in or under them. */
    private readonly faulty = new Set<string>(),
    private readonly warned: Warning[] = [],
  ) {}

  get mistakes(): readonly Mistake[] {
    return this.noted;
  }

  get warnings(): readonly Warning[] {
    return this.warned;
  }

  get isFaulty(): boolean {
    return this.faulty.has(keyOf(this.path));
  }

  at(...keys: readonly (string | number)[]): Place {
    return new Place([...this.path, ...keys.map(String)], this.noted, this.settled, this.faulty, this.warned);
  }

  /** `complaint` follows the name of the place. Only a place's first is kept, since the rest follow from it. */
  fault(complaint: string, detail: Detail = {}): void {
    const key = keyOf(this.path, detail.row);
    if (!this.settled.has(key)) this.add(complaint, detail);
    this.settled.add(key);
  }

  /** For a complaint that follows from no other. */
  add(complaint: string, detail: Detail = {}): void {
    const { path } = this;
    this.noted.push({ path, ...detail, message: this.sentence(complaint) });
    for (let depth = 0; depth <= path.length; depth++) this.faulty.add(keyOf(path.slice(0, depth)));
  }

  /** Nothing will be said of this place, whose mistake has been noted at another. */
  excuse(): void {
    this.settled.add(keyOf(this.path));
    this.faulty.add(keyOf(this.path));
  }

  warn(code: string, complaint: string): void {
    this.warned.push({ path: this.path, code, message: this.sentence(complaint) });
  }

  private sentence(complaint: string): string {
    const name = this.path.map((part) => shortened(part, 40)).join('.') || 'The pack';
    return printable(`${name} ${complaint}`);
  }
}

function keyOf(path: Path, row?: number): string {
  return JSON.stringify([path, row]);
}
