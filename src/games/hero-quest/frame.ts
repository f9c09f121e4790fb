import type { Frame } from '../../engine/frame.js';
import type { Point } from '../../engine/grid.js';
import type {
  BossId,
  DecisionId,
  EndingId,
  Facing,
  FoeId,
  FoeMoveId,
  GearId,
  PersonId,
  PhaseName,
  PotionId,
  SettingId,
  SupplyId,
  WareId,
  WeaponId,
} from './ids.js';

export interface HeroView extends Point {
  readonly health: number;
  readonly maxHealth: number;
  readonly level: number;
  readonly experience: number;
  /** Added to every roll of the weapon. */
  readonly attack: number;
  readonly speed: number;
  readonly weapon: WeaponId;
  /** Whether the axe is raised, so that the next Fight strikes. */
  readonly woundUp: boolean;
  readonly gear: readonly GearId[];
  /** One entry for each thing held. */
  readonly items: readonly SupplyId[];
  readonly capacity: number;
  readonly hides: number;
  readonly gold: number;
  /** Whether an ally distracts ordinary monsters. */
  readonly companion: boolean;
}

export interface FoeView {
  readonly kind: FoeId;
  readonly name: string;
  /** 0 for an ordinary monster, else the boss's number. */
  readonly boss: number;
  readonly health: number;
  readonly maxHealth: number;
  /** The range of its very next blow, before the breastplate and a guard. */
  readonly attack: readonly [number, number];
  /** The range of a plain `strike`, which other moves multiply. */
  readonly usualAttack: readonly [number, number];
  readonly speed: number;
  /** Taken off each of the hero's blows. */
  readonly armour: number;
  readonly facing: Facing;
  /** What it will do after the hero's next action. */
  readonly move: FoeMoveId;
  /** Its place in its cycle of moves, from 0. */
  readonly beat: number;
  /** How many it has yet to deal. */
  readonly killingBlows: number;
}

/** Something marked on the map. */
export type Place = Point & { readonly name: string } & (
    | { readonly kind: 'fire' }
    | { readonly kind: 'person'; readonly id: PersonId; readonly met: boolean }
    | { readonly kind: 'boss'; readonly id: BossId }
    | { readonly kind: 'loot'; readonly items: readonly SupplyId[] }
  );

export interface HeroQuestView {
  readonly score: number;
  readonly setting: SettingId;
  /** What to do next, in a sentence. */
  readonly goal: string;
  /**
   * `@` the hero, `$` the store, `M` the mapmaker, `G` a guide, a digit a boss, `*` loot. The rest is
   * ground: `?` unseen, `.` open, `^` high, `~` wet, `T` wild and `x` the fire.
   */
  readonly map: readonly string[];
  readonly places: readonly Place[];
  readonly hero: HeroView;
  /** Present in `challenge` and `battle`, and after a defeat. */
  readonly foe: FoeView | null;
  readonly bossesBeaten: number;
  readonly decisions: readonly DecisionId[];
  /** Present once the game is won. */
  readonly ending: EndingId | null;
}

/** What can happen in a turn of battle. */
export type BattleFact =
  /** `roll` is the die alone, and `damage` what came of it. Both are 0 on a miss. */
  | { type: 'attack'; by: 'hero' | 'foe'; hit: boolean; roll: number; damage: number }
  | { type: 'drank'; item: PotionId; healed: number; spilled: number }
  | { type: 'ran'; escaped: boolean }
  | { type: 'fed'; healed: number }
  | { type: 'telegraph'; move: FoeMoveId }
  | { type: 'wound-up' | 'wind-up-lost' | 'guarded' | 'bombed' | 'revived' };

type QuestFact =
  | { type: 'moved'; x: number; y: number }
  | { type: 'said'; by: PersonId }
  | { type: 'encounter'; kind: FoeId }
  | { type: 'victory'; hides: number; gold: number }
  | { type: 'levelled'; level: number }
  | { type: 'healed'; healed: number }
  | { type: 'collected'; items: readonly SupplyId[] }
  | { type: 'bought' | 'dropped'; item: WareId }
  | { type: 'sold'; hides: number }
  | { type: 'decided'; decision: DecisionId }
  | { type: 'story' | 'notice' | 'marked' | 'retreated' | 'died' };

export type HeroQuestEvent = Readonly<(BattleFact | QuestFact) & { text: string }>;

export type HeroQuestFrame = Frame<HeroQuestView, HeroQuestEvent, PhaseName>;
