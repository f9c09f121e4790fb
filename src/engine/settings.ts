import { InputError } from './errors.js';
import { isLongerThan, printable } from './words.js';

export const DEFAULT_NAME = 'Hero';
export const LONGEST_SEED = 200;
const LONGEST_NAME = 40;

/** As JSON. */
export const LONGEST_PACK = 200_000;

/**
 * A game's own options that were given, such as `board`. They pick its Ruleset. `pack` is the whole pack
 * as JSON, so it goes wherever they go: into a save, a replay or a worker.
 */
export type Options = Readonly<Record<string, string>>;

/** What a Ruleset needs to start a game. */
export interface Entrant {
  readonly seed: string;
  readonly name?: string | undefined;
}

/** What a game was started with. These and the choices decide the whole game. */
export interface Settings {
  readonly seed: string;
  readonly name: string;
  readonly options: Options;
}

/** A flag of one game, such as `--board`. */
export interface GameOption {
  readonly name: string;
  readonly valueName: string;
  readonly description: string;
  /** When there are only a few, the title menu offers them. The first is the default. */
  readonly values?: readonly { readonly id: string; readonly summary: string }[];
  /** Whether it changes the game so much that its scores go in the practice table, as `--board` does. */
  readonly ranksApart: boolean;
  /** Gives the value in its one canonical spelling, or throws an InputError. */
  parse(text: string): string;
}

export function checkedSeed(text: string): string {
  if (text === '') throw new InputError('The seed is empty. Give it any text, or leave it out.');
  // Keyboards differ in how they spell an accented letter, and the game must not.
  return withinLimit('seed', text.normalize(), LONGEST_SEED);
}

export function checkedName(text = ''): string {
  if (text === DEFAULT_NAME) return text;
  return printable(withinLimit('name', text.trim(), LONGEST_NAME)) || DEFAULT_NAME;
}

function withinLimit(what: string, text: string, limit: number): string {
  if (!isLongerThan(limit, text)) return text;
  throw new InputError(`The ${what} is longer than ${limit} characters. Use a shorter one.`);
}
