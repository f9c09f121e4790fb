import type { Frame } from '../../engine/frame.js';
import type { Direction, Point } from '../../engine/grid.js';

export type FriendlyKind = 'bugbear' | 'platypie' | 'emoo';
export type MonsterKind = FriendlyKind | 'octopod' | 'skeletor';

export interface Stats {
  readonly skill: number;
  readonly health: number;
}

export interface DungeonMonster extends Stats {
  readonly kind: MonsterKind;
}

export interface FriendlyMonster extends Stats {
  readonly kind: FriendlyKind;
}

/** A friendly monster that the player met and left, and can go back to. */
export interface WaitingMonster extends FriendlyMonster, Point {}

/** Five of a kind, merged. Its `skill` leaves out the modifier. */
export interface EvolvedMonster extends FriendlyMonster {
  readonly modifier: number;
}

export interface DungeonView {
  readonly score: number;
  /** The floor, a string a row: `@` the player, `?` unseen, `.` empty, or a monster's initial. */
  readonly map: readonly string[];
  /** The row of the exit in the right wall, once it is known. Skeletor stands in front of it. */
  readonly exitRow: number | null;
  readonly player: Point & Stats;
  /** How many monsters are on the eight squares around the player. */
  readonly nearby: number;
  /** The monsters caught and not yet merged, oldest first. */
  readonly collection: readonly FriendlyMonster[];
  readonly evolved: EvolvedMonster | null;
  /** The monster that the player faces, friendly or not. */
  readonly foe: DungeonMonster | null;
  /** Never includes `foe`. */
  readonly waiting: readonly WaitingMonster[];
  /** How many of each friendly kind are still hidden in the room. */
  readonly unmet: Readonly<Record<FriendlyKind, number>>;
}

/** One round of a battle. The healths are those left after it. */
export interface BattleRound {
  readonly die: number;
  readonly foeDie: number;
  readonly total: number;
  readonly foeTotal: number;
  readonly health: number;
  readonly foeHealth: number;
}

/** `isNew` is true the first time: on a square, beside Skeletor, or with that very monster. */
export type DungeonEvent = { readonly text: string } & (
  | { readonly type: 'woke' }
  | { readonly type: 'moved'; readonly direction: Direction; readonly isNew: boolean }
  | { readonly type: 'warning'; readonly isNew: boolean }
  | { readonly type: 'met'; readonly kind: MonsterKind; readonly isNew: boolean }
  | { readonly type: 'rolled'; readonly value: number }
  | { readonly type: 'caught' | 'fled' | 'left' | 'evolved'; readonly kind: FriendlyKind }
  | ({ readonly type: 'round' } & BattleRound)
  | { readonly type: 'victory' | 'defeat'; readonly kind: MonsterKind }
  | { readonly type: 'thrown-back' | 'escaped' | 'stranded' }
);

export type DungeonPhase = 'explore' | 'friendly' | 'battle';

export type DungeonFrame = Frame<DungeonView, DungeonEvent, DungeonPhase>;
