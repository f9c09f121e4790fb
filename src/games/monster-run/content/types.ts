import type { Tone } from '../../../engine/line.js';
import type { BlowHook } from '../../../entities/creature.js';
import type { Effect } from '../../../entities/effect.js';

/** How a board spells the tiles that every game has. */
export const START = 'S';
export const FINISH = 'F';
export const EMPTY = '.';

export const MOST_TILES = 1000;

/** Monster Run needs none beyond those of a blow. */
export type Hook = BlowHook;

export interface TileRow {
  readonly name: string;
  /** One lower-case character, which stands for it on a board. */
  readonly symbol: string;
  /** How many a generated board has. */
  readonly count?: number;
  readonly tone?: Tone;
  readonly portrait?: readonly string[];
}

export interface TreatRow extends TileRow {
  /** They last for the one fight in which it is used. */
  readonly effects: readonly Effect<Hook>[];
}

export interface MonsterRow extends TileRow {
  readonly power: number;
}

export interface Content {
  /** Of a generated board. Every seed shuffles the same tiles, so scores can be compared. */
  readonly emptyTiles: number;
  /** The tiles that running away gives up. */
  readonly runBack: number;
  readonly treats: Readonly<Record<string, TreatRow>>;
  readonly monsters: Readonly<Record<string, MonsterRow>>;
  readonly text: {
    readonly place: string;
    /** Opens the game, as in "Halloween night, 39 tiles from home". */
    readonly occasion: string;
    readonly goal: string;
    readonly farewell: string;
    readonly home: readonly string[];
  };
}
