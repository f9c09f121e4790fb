import { type Line, plainText, type Tone } from './line.js';

/** The window that a scene is drawn for: the real one, from `SMALLEST_VIEWPORT` up to `LARGEST_VIEWPORT`. */
export interface Viewport {
  readonly columns: number;
  readonly rows: number;
}

/** The least that any game is asked to draw in. Everything that a player needs must fit here. */
export const SMALLEST_VIEWPORT: Viewport = { columns: 80, rows: 24 };
/** In a larger window than this, the whole picture is centred. */
export const LARGEST_VIEWPORT: Viewport = { columns: 180, rows: 52 };

/** The most columns that a board, a page or a dialog takes. Lines any longer are hard to read. */
export const READABLE_WIDTH = 96;

/** The columns that a line of a side panel is sure of. A longer line is wrapped. */
export const PANEL_WIDTH = 28;

/**
 * The most that the parts of a scene may take up, once the screen has had its share.
 *
 *     window    boardWidth  height  panelRows
 *     80 × 24       42        19        0
 *     100 × 30      57        25        0
 *     120 × 40      72        35        9
 *     140 × 45      87        40       14
 *     180 × 52      96        47       21
 */
export interface Space {
  readonly goalWidth: number;
  readonly boardWidth: number;
  /** Of the board and the status together. */
  readonly height: number;
  /** The rows that side panels are sure of, however large the board. Each takes two for its border. */
  readonly panelRows: number;
}

export function roomIn({ columns, rows }: Viewport): Space {
  return {
    goalWidth: columns - 8,
    // A quarter of each further column goes to the words beside the board.
    boardWidth: Math.min(READABLE_WIDTH, Math.floor(columns * 0.75) - 18),
    height: rows - 5,
    panelRows: Math.max(0, rows - 31),
  };
}

/**
 * How many times over a map can be drawn, both across and down, and still leave `statusRows` beneath
 * it. `width` and `height` are the columns and rows that it takes at its smallest. Never less than 1.
 */
export function magnification(viewport: Viewport, width: number, height: number, statusRows = 0): number {
  const room = roomIn(viewport);
  return Math.max(1, Math.floor(Math.min(room.boardWidth / width, (room.height - statusRows) / height)));
}

/** Lines in a titled box. */
export interface Panel {
  readonly title: string;
  readonly lines: readonly Line[];
  /** Of its border. */
  readonly tone?: Tone;
}

/**
 * What a game puts on the screen, which adds the messages, the menu and the keys, and centres the whole.
 * `roomIn` gives the limits.
 *
 *     in a small window                 in a large one
 *
 *     title, turn and score             title, turn and score
 *     goal                              goal
 *     ┌ board ─────┐  picture           ┌ panel ┐ ┌ board, or stage ┐  ┌ panel ────┐
 *     │  or stage  │  facts             └───────┘ │                 │  └───────────┘
 *     └────────────┘  messages          ┌ panel ┐ │                 │  ┌ messages ─┐
 *     status          menu              └───────┘ └─────────────────┘  └───────────┘
 *     keys                                        status               picture
 *                                                 ┌ panel ┐ ┌ panel ┐  facts
 *                                                 └───────┘ └───────┘  menu
 *                                       keys
 *
 * The right side has what the board leaves of the window, less 4. Panels never make it narrower than 46.
 */
export interface Scene {
  /** The tone of the title and the board's border. */
  readonly accent: Tone;
  readonly goal: string;
  readonly boardTitle: string;
  /** It may grow with the viewport. For any one viewport it is the same in every scene of a game. */
  readonly boardWidth: number;
  /** It shares the height with `status`. Its own, like its width, changes only with the viewport. */
  readonly board: readonly Line[];
  /** At most `boardWidth + 2` columns. */
  readonly status: readonly Line[];
  /** A portrait, a die or a legend: cut short, or left out, when the messages and the menu need its rows. */
  readonly picture: readonly Line[];
  /** What the next decision rests on: always shown, and wrapped to fit. */
  readonly facts: readonly Line[];
  /**
   * A boss, shown whole in the board's place and at the board's size, whatever is being said. Its lines
   * are centred as one block, so pad them to one width if the figure is to move. They must be no wider
   * than `boardWidth`, and no more than the board's.
   */
  readonly stage?: Panel | undefined;
  /**
   * The party, the bag, a legend: the most useful first. Each is shown whole where there is room for it,
   * or not at all, so none may hold what a player needs. Give them in every scene of a game, in the same
   * order and at much the same height, and they keep their places. One with no lines is left out.
   */
  readonly panels?: readonly Panel[] | undefined;
}

/** Lines alone, on a board that is larger than the smallest window's only if they need it. */
export function plainScene(goal: string, lines: readonly Line[], viewport: Viewport, fewestRows = 0): Scene {
  const room = roomIn(viewport);
  const widths = lines.map((line) => plainText(line).length);
  const boardWidth = Math.min(room.boardWidth, Math.max(roomIn(SMALLEST_VIEWPORT).boardWidth, ...widths));
  const length = Math.min(room.height, Math.max(fewestRows, lines.length));
  const board = Array.from({ length }, (_, row) => lines[row] ?? '');
  return { accent: 'metal', goal, boardTitle: '', boardWidth, board, status: [], picture: [], facts: [] };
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
