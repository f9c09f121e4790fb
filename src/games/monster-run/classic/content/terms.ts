/** How a board spells the tiles that every game has. */
export const START = 'S';
export const FINISH = 'F';
export const EMPTY = '.';

export const MOST_TILES = 1000;
