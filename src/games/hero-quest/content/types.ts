import type { Range } from '../../../engine/dice.js';
import { Grid } from '../../../engine/grid.js';
import type { Tone } from '../../../engine/line.js';
import type { BlowHook } from '../../../entities/creature.js';
import type { Effect } from '../../../entities/effect.js';

export const LAND = new Grid(15, 15);

export const GROUND = { open: '.', high: '^', wet: '~', wild: 'T', fire: 'x' } as const;
export type GroundId = keyof typeof GROUND;

export const GUIDES = ['hunter', 'healer', 'veteran', 'child'] as const;
export const PEOPLE = ['mapmaker', 'storekeeper', ...GUIDES] as const;
export type PersonId = (typeof PEOPLE)[number];

export const FACINGS = ['toward', 'away', 'opposite'] as const;
export type Facing = (typeof FACINGS)[number];

export const ENDINGS = ['hearth', 'road', 'crown', 'dawn'] as const;
export type EndingId = (typeof ENDINGS)[number];

/** Hooks by name. Rules that are built on these declare their own into it. */
export interface Hooks extends Record<BlowHook, number> {}

/** The numbers that effects can change. */
export type Hook =
  | keyof Hooks
  | 'speed'
  /** The hero's blows in a turn. With fewer than one, each needs a turn's wind-up. */
  | 'blows'
  /** In percent. */
  | 'chance-to-run'
  | 'chance-to-be-hit'
  /** An ordinary monster's chance to hit the hero. */
  | 'accuracy'
  | 'slots'
  /** Health from using an item. */
  | 'healing'
  /** The share of full health with which an item raises its fallen owner. */
  | 'revival'
  /** Above 0 for an item that kills what it is thrown at. */
  | 'blast'
  /** Paid once, on making a decision. */
  | 'gold'
  /** The gold from a boss. */
  | 'hoard'
  | 'hides'
  /** Health regained after beating an ordinary monster. */
  | 'recovery'
  /** The chance that a step outside wild ground meets a monster. */
  | 'encounters'
  /** Health that a foe regains on a turn in which it isn't hurt. */
  | 'feeding'
  /** They divide a foe's health into equal parts, and one comes as each part is lost. */
  | 'killing-blows';

type Table<Row> = Readonly<Record<string, Row>>;

/** A number, or a range to roll it from. */
export type Amount = number | Range;

export interface Row {
  /** For any tale that has no name of its own for it. */
  readonly name: string;
  readonly effects: readonly Effect<Hook>[];
}

export interface ItemRow extends Row {
  /** A supply takes a slot, and acts once. Gear and the weapon act all the time. */
  readonly kind: 'supply' | 'gear' | 'weapon';
  /** Without one, the store doesn't stock it. */
  readonly price?: number;
  /** How many bosses must fall before it is on sale. */
  readonly after?: number;
  readonly aliases?: readonly string[];
  readonly hotkey?: string;
  /** What a typed line may say in place of "use". */
  readonly verb?: string;
  /** The most that anybody can carry. */
  readonly limit?: number;
  /** A weapon's roll, to which the hero's attack is added. */
  readonly dice?: Range;
  /** Which of the hero's `bare` parts it covers. */
  readonly covers?: string;
  /** What the sum behind a blow calls it. */
  readonly term?: string;
}

export interface MoveRow {
  readonly effects: readonly Effect<Hook>[];
  /** Shown beside the range of its blow. */
  readonly label?: string;
  /** The warning that follows the foe's name, for any tale without its own. Small moves give none. */
  readonly tell?: string;
  /** What the foe does next if the hero guards against this. */
  readonly ifGuarded?: string;
  readonly isKillingBlow?: boolean;
}

/** Figures are for a hero of level 1. A boss rolls nothing, and takes the middle of a range. */
export interface FoeRow {
  readonly name: string;
  readonly health: Amount;
  readonly attack: Range;
  readonly speed: Amount;
  readonly armour?: number;
  /** Its moves, over and over. */
  readonly cycle: readonly [string, ...string[]];
  /** Its traits. */
  readonly effects?: readonly Effect<Hook>[];
  /** The hero's levels at which it is met in the open. */
  readonly levels?: Range;
  readonly hides?: Amount;
  /** How a sensible hero fights it. A skirmish, the default, is one that it costs little to leave. */
  readonly foughtAs?: 'skirmish' | 'duel';
  /** A boss's steps from the store. Without them, it waits where the hero woke. */
  readonly lair?: Range;
  readonly healthPerLevel?: number;
  readonly gold?: number;
  readonly drops?: readonly string[];
  /** What the story tells the hero to bring, in the order in which to buy it. */
  readonly kit?: readonly string[];
}

export interface DecisionRow extends Row {
  /** The id of whoever puts the question. */
  readonly asker: string;
  readonly isGenerous: boolean;
  readonly bringsCompanion?: boolean;
}

export interface Voice {
  readonly name: string;
  readonly role: string;
  /** What they have to say with no boss beaten, with one, and so on. */
  readonly news: readonly string[];
  readonly asides: readonly [string, ...string[]];
}

/** A foe's lines. Only a boss has use for those after `entrance`. */
export interface FoePart {
  /** As it reads in the middle of a sentence. */
  readonly name: string;
  /** An ordinary monster's follows "A wolf". */
  readonly entrance?: string;
  /** Its greeting to a hero who comes back. */
  readonly return?: string;
  /** What the hero can see, face to face, of how to beat it. */
  readonly weakness?: string;
  /** Said on losing half its health. */
  readonly bloodied?: string;
  readonly lastWord?: string;
}

/** Each begins with a line break, and is at most six rows. */
export type Gallery = Table<string>;

/** A setting: every name, colour and line of one telling. It holds no numbers, and its tables may leave rows out. */
export interface Tale {
  readonly summary: string;
  readonly land: string;
  readonly accent: Tone;
  readonly ground: Readonly<Record<GroundId, { name: string; glyph: string; tone: Tone }>>;
  readonly items: Table<string>;
  /** Takes an s in the plural. */
  readonly hide: string;
  /** Has no plural. */
  readonly gold: string;
  readonly intro: readonly string[];
  readonly people: Readonly<Record<PersonId, Voice>>;
  /** Why the store lacks what comes after the first boss, the second and the third. */
  readonly shortages: Table<string>;
  readonly questions: Table<string>;
  readonly answers: Table<{ label: string; reply: string }>;
  /** What came of each decision, told with the ending. One line each. */
  readonly legacies: Table<string>;
  readonly foes: Table<FoePart>;
  readonly portraits: Gallery;
  /** Each follows a foe's name. */
  readonly tells: Table<string> & { readonly feed: string };
  readonly revival: string;
  readonly death: string;
  /** After the tale's last boss: the way home, the evening there, and what it is to stay up. */
  readonly homecoming: { label: string; scene: string; rest: string; continue: string; vigil: string };
  readonly endings: Readonly<Record<EndingId, { title: string; text: string }>>;
}

export interface Content {
  readonly hero: {
    readonly health: number;
    readonly attack: number;
    readonly speed: number;
    readonly perLevel: { readonly attack: number; readonly speed: number };
    /** The experience at which each level begins. */
    readonly levels: readonly number[];
    readonly slots: number;
    readonly weapon: string;
    readonly gear: readonly string[];
    readonly items: readonly string[];
    readonly hides: number;
    readonly gold: number;
    /** At this health the hero is told where healing is free. */
    readonly badlyHurt: number;
    /** What the status says of each part that no gear covers. */
    readonly bare: Table<string>;
  };
  readonly land: {
    /** How far the hero sees, a diagonal counting as one. */
    readonly sight: number;
    readonly encounters: { readonly wild: number; readonly elsewhere: number };
    /** Steps from the middle to the hill, on to the mapmaker, on to the store, and from there to the rest. */
    readonly steps: Readonly<Record<PersonId | 'hill' | 'huntingGround', Range>>;
    readonly patches: readonly GroundId[];
  };
  readonly battle: {
    readonly guard: Row;
    readonly accuracy: number;
    /** The hero's chance to hit, in percent, and what each point of speed over or under the foe's adds. */
    readonly aim: {
      readonly level: number;
      readonly faster: number;
      readonly slower: number;
      readonly limits: Range;
    };
    /** In percent. */
    readonly chanceToRun: Readonly<Record<Facing, number>>;
    /** An ordinary monster's is picked from these. */
    readonly facings: readonly Facing[];
    /** Added to both ends of an ordinary monster's attack. */
    readonly temper: Range;
    /** What foes gain with each of the hero's levels. */
    readonly growth: { readonly strength: number; readonly speed: number };
    readonly experience: { readonly monster: number; readonly boss: number };
  };
  readonly score: {
    readonly boss: number;
    readonly level: number;
    readonly win: number;
    readonly thrift: number;
    readonly turnsPerBoss: number;
    /** This much healing poured away counts as one gold thrown away. */
    readonly healingPerGold: number;
  };
  /** In the order of the store's menu. */
  readonly items: Table<ItemRow>;
  readonly moves: Table<MoveRow>;
  readonly foes: Table<FoeRow>;
  /** Rows of `foes`, in the order in which they appear. The last waits for a hero who plays on. */
  readonly bosses: readonly string[];
  readonly decisions: Table<DecisionRow>;
  /** The first is the default. */
  readonly tales: Table<Tale>;
}
