import type { Range } from '../../../engine/dice.js';
import type { Tone } from '../../../engine/line.js';

/** How a map spells a square that is known to be empty. */
export const FLOOR = '.';

export interface KindRow {
  readonly name: string;
  /** One character, which stands for it on the map. */
  readonly symbol: string;
  readonly tone?: Tone;
  /** Up to five rows of sixteen columns. */
  readonly portrait?: readonly string[];
}

/** A kind that is scattered about the room, each one with a skill and a health of its own. */
export interface ScatteredRow extends KindRow {
  readonly count: number;
  readonly skill: Range;
  readonly health: Range;
}

export interface FriendlyRow extends ScatteredRow {
  /** What its evolved form adds to every attack. */
  readonly modifier: number;
  readonly evolvedPortrait?: readonly string[];
}

export interface HostileRow extends ScatteredRow {
  /** For each one beaten. */
  readonly points: number;
}

export interface BossRow extends KindRow {
  readonly id: string;
  readonly skill: number;
  readonly health: number;
  /** What it adds to every attack. */
  readonly modifier: number;
  readonly text: {
    readonly he: string;
    readonly him: string;
    /** These three open the sentences of its warning, of throwing the player back and of its defeat. */
    readonly sound: string;
    readonly scorn: string;
    readonly fall: string;
  };
}

export interface Content {
  readonly room: { readonly width: number; readonly height: number };
  readonly player: { readonly skill: number; readonly health: number; readonly portrait: readonly string[] };
  readonly catchDie: Range;
  readonly battleDie: Range;
  readonly catchesToEvolve: number;
  readonly friendly: Readonly<Record<string, FriendlyRow>>;
  readonly hostile: Readonly<Record<string, HostileRow>>;
  readonly boss: BossRow;
  readonly points: {
    readonly evolution: number;
    readonly escape: number;
    readonly health: number;
    readonly monsterLeftFree: number;
    /** Less one a turn. */
    readonly speed: number;
  };
  readonly text: {
    readonly place: string;
    /** These two follow the player's name. */
    readonly waking: string;
    readonly leaving: string;
    readonly doom: string;
  };
}
