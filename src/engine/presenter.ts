import type { Choice, EventOf, Frame } from './frame.js';
import { type Line, plainText } from './line.js';
import type { RivalWatch } from './rival.js';
import { type Beat, plainScene, roomIn, type Scene, SMALLEST_VIEWPORT, type Viewport } from './scene.js';

/** Something to read that takes no turn. Long lines are wrapped. */
export interface Page {
  readonly hotkey: string;
  readonly title: string;
  readonly lines: readonly Line[];
}

/** A page that is written only if it is read. The screen asks for its key and its title at every turn. */
export function pageOf(hotkey: string, title: string, write: () => readonly Line[]): Page {
  return {
    hotkey,
    title,
    get lines() {
      return write();
    },
  };
}

/** A run of ordinary choices, to save typing. */
export interface Routine<F extends Frame = Frame> {
  readonly label: string;
  readonly detail?: string;
  /** Tells a journey's end from others of its name, and stays the same if the name changes. */
  readonly destination?: string;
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
 * a plain default. Only scenes and pages go beyond ASCII, and only to the glyphs of `text/glyphs.ts`.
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
    const goal = (this.rules(frame)[0] ?? '').slice(0, roomIn(viewport).goalWidth);
    return plainScene(goal, this.transcript(frame), viewport, roomIn(SMALLEST_VIEWPORT).height);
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

  /** The choice that the screen makes without asking, where there is nothing to decide. */
  automaticChoice(_frame: F): string | undefined {
    return undefined;
  }

  /** Whether this Frame alone makes it certain that an available choice loses the game. */
  isSureLoss(_frame: F, _choice: string): boolean {
    return false;
  }

  /** Whether the screen leaves this choice out of its menu. Its hotkey still works. */
  isHidden(_frame: F, _choice: string): boolean {
    return false;
  }

  /** A presenter that shows a rival as well, for a game that can be raced. */
  besideRival?(rivalAt: RivalWatch<F>): Promise<Presenter<F>>;

  /** The round that this Frame is in, for a game that counts rounds rather than turns. */
  roundOf(_frame: F): number | undefined {
    return undefined;
  }

  /** Whether a turn went badly, for the strip in the result to share. */
  isSetback(before: F, after: F): boolean {
    return after.view.score < before.view.score;
  }

  /** The other choice that this one comes to just now. The screen lists only that one, and both keys work. */
  twinOf(_frame: F, _choice: string): string | undefined {
    return undefined;
  }

  /** Where the pointer starts when a phase goes on. `last` is the choice just taken, if it is still listed. */
  pointerAfter(_frame: F, _last: Choice | undefined): string | undefined {
    return undefined;
  }

  /** The choice that Esc stands for, where one only backs out. */
  wayOut(_frame: F): string | undefined {
    return undefined;
  }
}
