import type { GameEvent } from './frame.js';

/** What a game is started with. These and the choices decide the whole game. */
export interface Settings {
  readonly seed: string;
  readonly name: string;
  /** The mode's own options that were given, such as `board`. */
  readonly options: Readonly<Record<string, string>>;
}

/** The part of a game's state that every game has. */
export interface Progress<E extends GameEvent = GameEvent> {
  readonly settings: Settings;
  readonly turn: number;
  readonly events: readonly E[];
  readonly rng: readonly number[];
}

/** A whole game at one prompt, hidden squares included, as data that survives JSON. */
export interface Snapshot<S = unknown, E extends GameEvent = GameEvent> extends Progress<E> {
  readonly format: 1;
  readonly mode: string;
  readonly state: S;
}
