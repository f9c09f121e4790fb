import type { Range } from '../../../../engine/dice.js';
import type { Effect } from '../../../../entities/effect.js';
import type { Content, DecisionRow, FoeRow, Hook, ItemRow, MoveRow, Row, Tale } from '../../content/types.js';

declare module '../../content/terms.js' {
  /** Here `blows`, `blast` and `feeding` are amounts for one turn. "Might" is the force of the hero's plain blow. */
  interface Hooks {
    /** The share of each blow that the hero turns aside. */
    block: number;
    /** The share of a block that a foe's blow ignores. */
    pierce: number;
    /** Damage to every foe, as a share of might. */
    burst: number;
    /** The share of blasts and bursts that a foe shrugs off. */
    ward: number;
    /** Poison put on the target, as a share of might. */
    poison: number;
    /** The share of a foe's attack that comes back to it. */
    reflect: number;
    /** Damage to a hero for each blow that lands. */
    thorns: number;
    /** The share of the damage dealt that heals the hero. */
    leech: number;
    /** Above 0, the target loses its move. */
    stun: number;
    /** The share of a foe's full health that, lost in one turn, stops its move. */
    poise: number;
    /** Attack gained for the rest of the battle. */
    fury: number;
    /** The share of its attack that the target loses for the rest of the battle. */
    sap: number;
    /** The share added to the hero's next turn of attack. */
    edge: number;
    /** What the hero gains this turn of the resource that skills draw on. */
    focus: number;
    'focus-per-kill': number;
    'focus-when-stung': number;
    'most-focus': number;
    /** Focus that a foe's blow takes, if it is not blocked. */
    drain: number;
    prices: number;
    /** Health from a townsperson's care. */
    care: number;
    /** Damage from a step into the fire. */
    scorch: number;
    /** The minutes that anything takes. */
    pace: number;
    'foe-attack': number;
    /** These three are paid once, on making a decision. */
    health: number;
    minutes: number;
    experience: number;
  }
}

/** What an effect of the hero's may wait for. Each is judged once, as a turn of battle begins. */
export type Moment =
  | 'fight'
  | 'guard'
  | 'skill'
  | 'item'
  /** Guarding while a blow is coming. */
  | 'parry'
  /** Striking a target whose move is no attack. */
  | 'lull'
  | 'first-turn'
  | 'wounded'
  | 'outnumbered'
  | 'poisoned'
  | 'boss'
  | 'spent'
  | 'brimming';

type Table<T> = Readonly<Record<string, T>>;

export interface Trait extends Row {
  readonly effects: readonly (Effect<Hook> & { readonly when?: Moment })[];
}

export interface SkillRow extends Trait {
  readonly cost: number;
  /** The level at which it is learnt. */
  readonly level: number;
}

export interface PerkRow extends Trait {
  /** It pays against ordinary monsters, so it is not offered once the tale's last boss is next. */
  readonly isForTheRoad?: boolean;
}

export interface CallingRow extends Trait {
  readonly skills: readonly string[];
}

export interface NightItemRow extends ItemRow {
  readonly effects: Trait['effects'];
  /** How many the store has between one boss and the next. Without it, the store has one or none. */
  readonly stocked?: Range;
  /** For the store's narrow rows, where what it does is too long to show. At most 15 characters. */
  readonly gist?: string;
}

export interface NightMoveRow extends MoveRow {
  readonly label: string;
  /** What the foe does next if this is played out, or if it is stopped. */
  readonly next?: string;
  readonly ifStopped?: string;
}

/** A foe's stages share its health equally. */
export interface StageRow {
  /** Its moves, each played once in a shuffled order, and then again. */
  readonly deck: readonly [string, ...string[]];
  readonly effects?: readonly Effect<Hook>[];
  /** A foe that joins in as the stage begins. */
  readonly escort?: string;
}

/** Figures are for the first hour of the night. `cycle` is the first stage's deck. */
export interface NightFoeRow extends FoeRow {
  readonly stages: readonly [StageRow, ...StageRow[]];
}

export interface NightDecisionRow extends DecisionRow {
  readonly effects: Trait['effects'];
  readonly gives?: readonly string[];
}

export interface NightTale extends Tale {
  /** The resource that skills draw on. It has no plural. */
  readonly focus: string;
  /** For callings, skills, perks, quirks, moves and side sites. */
  readonly names: Table<string>;
  /** A line for each calling and perk, said as it is taken. */
  readonly flavour: Table<string>;
  /** What is seen as a foe's second stage begins. */
  readonly turnings: Table<string>;
}

export interface NightContent extends Content {
  readonly night: {
    readonly minutes: Readonly<Record<'step' | 'turn' | 'hunt' | 'wildHunt' | 'care', number>>;
    /** The share that foes add to their health and attack with each hour. */
    readonly growth: { readonly monster: number; readonly boss: number };
    /** Squares from the front of the fire to the ash behind it. */
    readonly fireDepth: number;
    readonly scorch: number;
    /** Health that comes free: once from each townsperson, with each level, and after each boss. */
    readonly healing: Readonly<Record<'care' | 'level' | 'boss', number>>;
    readonly focus: number;
    /** Losing this much health in a turn counts as being stung. */
    readonly sting: number;
    /** What is left of a block on the turn after another. */
    readonly tiredBlock: number;
    /** The share of poison that wears off each turn. */
    readonly poisonFades: number;
    readonly perksOffered: number;
    /** Each world's side sites, by their steps from where the fire began. */
    readonly sites: readonly Range[];
    /** How many kinds of gear the store has, and how far its prices stray, in percent. */
    readonly store: { readonly gear: number; readonly prices: Range };
  };
  readonly fight: Trait;
  readonly callings: Table<CallingRow>;
  readonly skills: Table<SkillRow>;
  readonly perks: Table<PerkRow>;
  /** Each boss of a world is dealt one. */
  readonly quirks: Table<Row>;
  readonly handicaps: readonly (Trait & { readonly summary: string })[];
  /** The monsters that are met together, and in which hours. */
  readonly bands: readonly { readonly foes: readonly string[]; readonly hours: Range }[];
  /** Each is the `asker` of some decisions. */
  readonly sites: readonly string[];
  readonly items: Table<NightItemRow>;
  readonly moves: Table<NightMoveRow>;
  readonly foes: Table<NightFoeRow>;
  readonly decisions: Table<NightDecisionRow>;
  readonly tales: Table<NightTale>;
}
