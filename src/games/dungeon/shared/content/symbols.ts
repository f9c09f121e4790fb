/** How a map spells a square that is known to be empty. */
export const FLOOR = '.';

/** How a room that is drawn by hand spells the start. */
export const START = '@';
