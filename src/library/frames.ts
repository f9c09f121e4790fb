import type { DungeonFrame } from '../games/dungeon/frame.js';
import type { HeroQuestFrame } from '../games/hero-quest/frame.js';
import type { DeepRaceFrame } from '../games/monster-run/deep/schema.js';
import type { RaceFrame } from '../games/monster-run/schema.js';

/** The Frame of each game. The build writes this type out in full, so that users need none of our packages. */
export type Frames = {
  'monster-run': Narrowed<RaceFrame, { treats: 0 | 1 | 2 }>;
  dungeon: DungeonFrame;
  'hero-quest': HeroQuestFrame;
};

/** The same under the deep rules, where an id is any text. */
export type DeepFrames = {
  'monster-run': Narrowed<DeepRaceFrame, { treats: number }>;
};

/** A schema's `Id` may be any row's. The released types list the built-in rows of each table, and must go on doing so. */
type Narrowed<T, Ids> = T extends string | number
  ? 'table' extends keyof T
    ? Ids[NonNullable<T['table']> & keyof Ids]
    : T
  : T extends readonly unknown[]
    ? { readonly [K in keyof T]: Narrowed<T[K], Ids> }
    : T extends object
      ? { readonly [K in keyof T as Narrowed<K, Ids> & PropertyKey]: Narrowed<T[K], Ids> }
      : T;
