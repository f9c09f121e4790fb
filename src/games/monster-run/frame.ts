import type { Frame } from '../../engine/frame.js';

/** What a treat adds to a fight's die: 0 for none, 1 for a candy, 2 for a pumpkin. */
export type TreatBonus = 0 | 1 | 2;

export type MonsterRunPhase = 'idle' | 'treat' | 'monster';

export interface MonsterRunView {
  /** `S`, a character a tile (`.` empty, `c` candy, `p` pumpkin, `1` `2` `3` monsters), then `F`. */
  readonly board: string;
  /** An index into `board`: 0 is the start. */
  readonly position: number;
  readonly score: number;
  /** The treat carried. */
  readonly treat: TreatBonus;
}

export type MonsterRunEvent = { readonly text: string } & (
  | { readonly type: 'started' }
  /** One die, for a move or for a fight. */
  | { readonly type: 'rolled'; readonly value: number }
  /** Forward after a roll, or back after a lost fight or running away. */
  | { readonly type: 'moved'; readonly from: number; readonly to: number }
  /** A treat or a monster, by its character on the board. */
  | { readonly type: 'met'; readonly tile: string }
  | { readonly type: 'took'; readonly treat: TreatBonus }
  | { readonly type: 'ignored'; readonly treat: TreatBonus }
  /** `total` is the die plus any treat used. The fight is won if it reaches `power`. */
  | { readonly type: 'fought'; readonly total: number; readonly power: number; readonly won: boolean }
  | { readonly type: 'ran' }
  | { readonly type: 'finished' }
);

export type MonsterRunFrame = Frame<MonsterRunView, MonsterRunEvent, MonsterRunPhase>;
