import type { Choice, EventOf, Frame } from './frame.js';
import { type Line, plainText, type Tone } from './line.js';

/** The window that a scene is drawn for. */
export interface Viewport {
  readonly columns: number;
  readonly rows: number;
}

/** The least that any game is asked to draw in. */
export const SMALLEST_VIEWPORT: Viewport = { columns: 80, rows: 24 };

/** The most that the parts of a scene may take up, once the screen has had its share. */
export function roomIn({ columns, rows }: Viewport): {
  goalWidth: number;
  boardWidth: number;
  height: number;
} {
  return { goalWidth: columns - 8, boardWidth: columns - 38, height: rows - 5 };
}

/**
 * What a game puts on the screen, which adds the messages, the menu and the keys. `roomIn` gives the limits.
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
  readonly goal: string;
  readonly boardTitle: string;
  /** The same in every scene of a game. The right side gets the rest of the window, less 4. */
  readonly boardWidth: number;
  /** It shares the height with `status`. Its own never changes during a game. */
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
  /** Whether the scene is already the next turn's, beside which the old menu would mislead. */
  readonly showsNextTurn?: boolean;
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

/**
 * Turns a game's Frames into text. A game must give its rules and a transcript, and all the rest has
 * a plain default. Only scenes and pages go beyond ASCII, and only to the glyphs of `ui/text`.
 */
export abstract class Presenter<F extends Frame = Frame> {
  /** The rules, a paragraph an entry. They serve the screen, line mode and screen readers alike. */
  abstract rules(frame: F): readonly string[];

  /** For line mode, after each turn's events: the map and the status, at most 80 columns wide. */
  abstract transcript(frame: F): readonly Line[];

  /** What is being asked, such as "Move (ASDW)". */
  prompt(_frame: F): string {
    return 'Your choice';
  }

  /** What a typed line may put before a choice's name, such as `buy`. Line mode adds their synonyms. */
  verbsFor(_frame: F, _choice: Choice): readonly string[] {
    return ['use'];
  }

  /** For screen readers, in place of `transcript`: sentences, with no art. */
  describe(frame: F): readonly string[] {
    return this.transcript(frame).map(plainText);
  }

  scene(frame: F, viewport: Viewport): Scene {
    const { goalWidth, boardWidth, height } = roomIn(viewport);
    const lines = this.transcript(frame);
    const board = Array.from({ length: height }, (_, row) => lines[row] ?? '');
    const goal = (this.rules(frame)[0] ?? '').slice(0, goalWidth);
    return { accent: 'metal', goal, boardTitle: '', boardWidth, board, status: [], picture: [], facts: [] };
  }

  /** An event as the screen's messages tell it, or undefined if the scene shows it well enough. */
  narrate(event: EventOf<F>): Line | undefined {
    return event.text;
  }

  /** The stills between two turns. Most turns have none. */
  animate(_before: F, _after: F, _viewport: Viewport): readonly Beat[] {
    return [];
  }

  /** Line mode prints these for `look`. */
  pages(_frame: F): readonly Page[] {
    return [];
  }

  shortcuts(_frame: F): readonly Shortcut<F>[] {
    return [];
  }

  /** Where a menu's pointer starts, when the first available choice would be a plain mistake. */
  usualChoice(_frame: F): string | undefined {
    return undefined;
  }

  /** The choice that Esc stands for, where one only backs out. */
  wayOut(_frame: F): string | undefined {
    return undefined;
  }
}
