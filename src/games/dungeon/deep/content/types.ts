import type { Range } from '../../../../engine/dice.js';
import type { Tone } from '../../../../engine/line.js';
import type { Effect } from '../../../../entities/effect.js';
import type { KindRow } from '../../content/types.js';

/** The numbers that a row of content can change. */
export type Hook =
  // Of any creature.
  | 'health'
  | 'attack'
  | 'damage-taken'
  /** Health that it gives back: a monster to the worst hurt of its party, and a foe to itself. */
  | 'mend'
  // Of the party's monsters.
  | 'mend-all'
  /** The foe loses this much at the end of the turn, then 1 less after the next, and so on. */
  | 'venom'
  /** Above 0, the foe loses its move. */
  | 'stun'
  /** Damage to a foe that hits it. */
  | 'thorns'
  /** The turns before its move can be used again. */
  | 'rest'
  | 'meal'
  | 'appetite'
  | 'growth'
  // Of foes. Above 0, a sweep hits the whole party, and a snipe its weakest.
  | 'sweep'
  | 'snipe'
  /** Power that it gains for each monster that the party has lost. */
  | 'reap'
  /** Oil that it takes. */
  | 'spill'
  // Of the one who holds the lantern.
  | 'sight'
  | 'hearing'
  /** How far off an Octopod notices them. */
  | 'noticed'
  | 'bait'
  | 'ink'
  | 'refill'
  /** The steps between two bites of the dark. */
  | 'dark-steps';

/** What the `when` of an effect may name. These hold only in battle. */
export type Condition = 'fighting' | 'using-move' | 'wounded' | 'venomed' | 'dim' | 'dark' | 'few';

export type Effects = readonly (Effect<Hook> & { readonly when?: Condition })[];

/** A move, a quirk, a relic or a handicap. */
export interface Trait {
  readonly name: string;
  /** What it does, in a few words. */
  readonly summary: string;
  readonly effects: Effects;
}

/** One of the three shapes that a kind of monster takes. */
export interface Form {
  readonly name: string;
  readonly health: number;
  readonly power: number;
  readonly move: Trait;
  readonly portrait?: readonly string[];
}

export interface Kind {
  readonly symbol: string;
  readonly tone?: Tone;
  /** What is heard of it through a wall. */
  readonly call: string;
  /** As it is found, as three make it, and as five do. */
  readonly forms: readonly [Form, Form, Form];
  /** What happens when three evolve, and when five do. */
  readonly evolving: readonly [string, string];
}

/** The three texts follow the monster's name. */
export interface Quirk extends Trait {
  readonly met: string;
  readonly fed: string;
  readonly lost: string;
}

export interface Relic extends Trait {
  readonly lore: string;
}

/** Its own effects bear on the party and the lantern. */
export interface Handicap extends Trait {
  readonly onOctopods?: Effects;
  readonly onBoss?: Effects;
}

export interface FoeMove extends Trait {
  /** Follows the foe's title. */
  readonly told: string;
}

/** How a breed gets about. */
export interface Habit {
  readonly idles: 'sleeping' | 'marching' | 'foraging' | 'waiting';
  readonly noticesBy: 'sound' | 'light' | 'looking-ahead';
  /** In steps. */
  readonly range: number;
  /** Squares for each of the player's steps. */
  readonly pace: number;
  /** The only terrain that it will enter. */
  readonly keepsTo?: string;
}

export interface FoeRow extends KindRow {
  readonly health: number;
  readonly power: number;
  /** Shuffled when a battle begins, and then used in turn. */
  readonly moves: readonly string[];
  /** Its habits, in a line. */
  readonly summary: string;
}

export interface BreedRow extends FoeRow {
  readonly habit: Habit;
  /** Food that it leaves when beaten. */
  readonly food?: number;
}

export interface BossRow extends FoeRow {
  readonly id: string;
  readonly greeting: string;
  readonly effects: Effects;
  /** Each time he is beaten he rises as the next of these, whose moves come in the order given. */
  readonly risings: readonly {
    readonly moves: readonly string[];
    readonly text: string;
    readonly portrait?: readonly string[];
  }[];
}

export interface Terrain {
  readonly name: string;
  readonly glyph: string;
  readonly tone?: Tone;
  /** What a step onto it burns. Without this, it can't be entered. */
  readonly oil?: number;
  readonly blocksSight?: boolean;
  readonly isNoisy?: boolean;
  /** Told when it is first seen. */
  readonly tip?: string;
}

/** The terrains that every floor is dug from. */
export const WALL = '#';
export const DOOR = '+';

export interface Supply {
  readonly name: string;
  readonly symbol: string;
  readonly food?: number;
  readonly oil?: number;
  /** One of these is said when it is picked up. */
  readonly finds: readonly string[];
}

export interface FloorRow {
  readonly name: string;
  readonly tone: Tone;
  readonly arrival: string;
  /** One room is dug in each cell of a grid of this size. */
  readonly cells: { readonly across: number; readonly down: number };
  readonly roomWidth: Range;
  readonly roomHeight: Range;
  /** Passages beyond those that join every room. */
  readonly loops: number;
  readonly doorChance: number;
  /** Stands in rows in the larger rooms. */
  readonly pillar?: string;
  readonly patches?: { readonly terrain: string; readonly count: number; readonly size: number };
  /** The size of each family of wild monsters. The seed says which kind is which. */
  readonly families: readonly number[];
  readonly supplies: readonly string[];
  /** Those that sleep do so beside the casket, and then beside supplies. */
  readonly octopods: readonly string[];
  readonly onOctopods: Effects;
  /** Moves that every Octopod here has, beside its own. */
  readonly moves: readonly string[];
}

export interface DeepContent {
  readonly size: { readonly width: number; readonly height: number };
  readonly start: { readonly oil: number; readonly food: number; readonly monsters: number };
  /** What each hook is before anything changes it, where that isn't 0. */
  readonly base: Readonly<Partial<Record<Hook, number>>>;
  readonly places: number;
  /** The food that a monster is sent off with, when another takes its place. */
  readonly partingGift: number;
  /** The health that everyone loses for each food that a supper is short. */
  readonly hunger: number;
  /** How many of a kind make its second form, and its third. */
  readonly evolveAt: readonly [number, number];
  readonly oil: {
    readonly battleTurn: number;
    readonly coaxing: number;
    readonly flare: number;
    readonly dimBelow: number;
  };
  /** The steps for which a flare blinds a foe. */
  readonly dazzle: number;
  /** A party is `few` at this size or under. */
  readonly few: number;
  readonly relicsOffered: number;
  /** What the party fights under with no oil. */
  readonly darkness: Trait;
  /** What a foe does first when it is taken by surprise. */
  readonly startled: FoeMove;
  readonly terrains: Readonly<Record<string, Terrain>>;
  readonly supplies: Readonly<Record<string, Supply>>;
  readonly floors: readonly FloorRow[];
  readonly kinds: Readonly<Record<string, Kind>>;
  readonly names: readonly string[];
  readonly quirks: Readonly<Record<string, Quirk>>;
  readonly foeMoves: Readonly<Record<string, FoeMove>>;
  readonly breeds: Readonly<Record<string, BreedRow>>;
  readonly boss: BossRow;
  readonly relics: Readonly<Record<string, Relic>>;
  readonly handicaps: readonly Handicap[];
  readonly points: {
    readonly floor: number;
    readonly octopod: number;
    readonly escape: number;
    /** For each catch that walks out, alone or as part of an evolved monster. */
    readonly monster: number;
  };
  readonly text: {
    readonly waking: string;
    readonly casket: string;
    readonly lanternOut: string;
    readonly leaving: string;
    readonly doom: string;
  };
}
