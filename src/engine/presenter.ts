import type { Frame } from './frame.js';
import type { Line, Tone } from './line.js';

/**
 * What a game puts on the 80 × 24 screen, which adds the messages, the menu and the keys.
 *
 *     title, turn and score
 *     goal
 *     ┌ board ─────┐  picture
 *     │            │  facts
 *     └────────────┘  messages
 *     status          menu
 *     keys
 */
export interface Scene {
  /** The tone of the title and the board's border. */
  readonly accent: Tone;
  /** At most 72 columns. */
  readonly goal: string;
  readonly boardTitle: string;
  /** The same in every scene of a game, and at most 42. The right side gets 76 less this. */
  readonly boardWidth: number;
  /** With `status`, at most 19 rows. Its height never changes during a game. */
  readonly board: readonly Line[];
  /** At most `boardWidth + 2` columns. */
  readonly status: readonly Line[];
  /** A portrait, a die or a legend: cut short, or left out, when the messages and the menu need its rows. */
  readonly picture: readonly Line[];
  /** What the next decision rests on: always shown, and wrapped to fit. */
  readonly facts: readonly Line[];
}

/** One still of an animation. */
export interface Beat {
  readonly scene: Scene;
  /** How many of the turn's events have been told by now. */
  readonly told: number;
  readonly milliseconds: number;
}

/** Something to read that takes no turn. Long lines are wrapped. */
export interface Page {
  readonly hotkey: string;
  readonly title: string;
  readonly lines: readonly Line[];
}

/** A run of ordinary choices, to save typing. */
export interface Routine<F extends Frame = Frame> {
  readonly label: string;
  readonly detail?: string;
  /** What to say if it has nothing to do. */
  readonly excuse?: string;
  /** The next choice, or undefined to stop. `taken` counts the choices of this run so far. */
  next(frame: F, taken: number): string | undefined;
}

/** A key that starts a routine, or offers a menu of them. The screen keeps w, a, s, d, h, m, q and ?. */
export type Shortcut<F extends Frame = Frame> = { readonly hotkey: string; readonly label: string } & (
  | { readonly routine: Routine<F> }
  | { readonly menu: readonly Routine<F>[] }
);

/** Turns a game's Frames into text. Only scenes and pages go beyond ASCII, and only to GLYPHS. */
export interface Presenter<F extends Frame = Frame> {
  /** The rules, a paragraph an entry. They serve the screen, line mode and screen readers alike. */
  rules(frame: F): readonly string[];
  /** What is being asked, such as "Move (ASDW)". */
  prompt(frame: F): string;
  /** For line mode, after each turn's events: the map and the status, at most 80 columns wide. */
  transcript(frame: F): readonly Line[];
  /** For screen readers, in place of `transcript`: sentences, with no art. */
  describe(frame: F): readonly string[];
  scene(frame: F): Scene;
  /** An event as the screen's messages tell it, or undefined if the scene shows it well enough. */
  narrate(event: F['events'][number]): Line | undefined;
  /** The stills between two turns. Most turns have none. */
  animate(before: F, after: F): readonly Beat[];
  /** Line mode prints these for `look`. */
  pages(frame: F): readonly Page[];
  /** Where a menu's pointer starts, when the first available choice would be a plain mistake. */
  usualChoice?(frame: F): string | undefined;
  /** The choice that Esc stands for, where one only backs out. */
  wayOut?(frame: F): string | undefined;
  shortcuts(frame: F): readonly Shortcut<F>[];
}
