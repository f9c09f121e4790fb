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

/** What has been found in one pack so far. */
class Findings {
  readonly mistakes: Mistake[] = [];
  readonly warnings: Warning[] = [];
  /** The locations that need no more said of them. */
  readonly reported = new Set<string>();
  /** Those that have a mistake in or under them. */
  readonly faulty = new Set<string>();
}

/** Somewhere in a pack, where mistakes can be noted. All the locations in one pack share one list of them. */
export class Location {
  constructor(
    readonly path: Path = [],
    /** All the content that the pack is laid over. */
    readonly builtIn: object = {},
    private readonly found = new Findings(),
  ) {}

  get mistakes(): readonly Mistake[] {
    return this.found.mistakes;
  }

  get warnings(): readonly Warning[] {
    return this.found.warnings;
  }

  get isFaulty(): boolean {
    return this.found.faulty.has(keyOf(this.path));
  }

  at(...keys: readonly (string | number)[]): Location {
    return new Location([...this.path, ...keys.map(String)], this.builtIn, this.found);
  }

  /** The same location, once it is known which content the pack is laid over. */
  over(builtIn: object): Location {
    return new Location(this.path, builtIn, this.found);
  }

  /** `complaint` follows the name of the location. Only a location's first is kept, since the rest follow from it. */
  fault(complaint: string, detail: Detail = {}): void {
    const key = keyOf(this.path, detail.row);
    if (!this.found.reported.has(key)) this.add(complaint, detail);
    this.found.reported.add(key);
  }

  /** For a complaint that follows from no other. */
  add(complaint: string, detail: Detail = {}): void {
    const { path, found } = this;
    found.mistakes.push({ path, ...detail, message: sentenceAt(path, complaint) });
    for (let depth = 0; depth <= path.length; depth++) found.faulty.add(keyOf(path.slice(0, depth)));
  }

  /** Nothing will be said of this location, whose mistake has been noted at another. */
  suppress(): void {
    this.found.reported.add(keyOf(this.path));
    this.found.faulty.add(keyOf(this.path));
  }

  warn(code: string, complaint: string, detail: Detail = {}): void {
    this.found.warnings.push({ path: this.path, code, ...detail, message: sentenceAt(this.path, complaint) });
  }
}

/** "boss.health", followed by the complaint. */
export function sentenceAt(path: Path, complaint: string): string {
  const name = path.map((part) => shortened(part, 40)).join('.') || 'The pack';
  return printable(`${name} ${complaint}`);
}

function keyOf(path: Path, row?: number): string {
  return JSON.stringify([path, row]);
}
