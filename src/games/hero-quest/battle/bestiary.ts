import { Dice } from '../../../engine/dice.js';
import type { BeastId, BossId, FoeMoveId, SupplyId, WareId } from '../ids.js';

/** How a kind of foe fights. */
export interface Habits {
  /** Its moves, over and over. */
  readonly cycle: readonly [FoeMoveId, ...FoeMoveId[]];
  /** The health it regains on a turn in which it isn't hurt. */
  readonly feeds?: number;
  /** They divide its health into equal parts, and one comes as each part is lost. */
  readonly killingBlows?: number;
  readonly isUnmissable?: boolean;
}

/** Figures are for a hero of level 1. */
interface BeastRow extends Habits {
  /** The hero's levels at which it is met. */
  readonly levels: readonly [number, number];
  readonly health: Dice;
  readonly attack: Dice;
  readonly speed: Dice;
  readonly armour: number;
  readonly hides: Dice;
}

export const BEAST_TABLE: Record<BeastId, BeastRow> = {
  prowler: {
    levels: [1, 4],
    health: new Dice(18, 40),
    attack: new Dice(10, 17),
    speed: new Dice(0, 2),
    armour: 0,
    hides: new Dice(5, 9),
    cycle: ['strike'],
  },
  darter: {
    levels: [1, 3],
    health: new Dice(9, 20),
    attack: new Dice(10, 12),
    speed: new Dice(2, 3),
    armour: 0,
    hides: new Dice(5, 9),
    cycle: ['strike'],
  },
  brute: {
    levels: [2, 6],
    health: new Dice(52, 76),
    attack: new Dice(11, 14),
    speed: new Dice(0, 1),
    armour: 0,
    hides: new Dice(9, 13),
    cycle: ['jab', 'lunge'],
  },
  shell: {
    levels: [3, 6],
    health: new Dice(34, 50),
    attack: new Dice(11, 16),
    speed: new Dice(0, 1),
    armour: 17,
    hides: new Dice(12, 16),
    cycle: ['strike'],
  },
  stinger: {
    levels: [5, 6],
    health: new Dice(50, 80),
    attack: new Dice(7, 10),
    speed: new Dice(5, 7),
    armour: 0,
    hides: new Dice(2, 4),
    cycle: ['strike', 'strike', 'sweep', 'sweep'],
  },
};

/** Figures are for a hero of level 1. */
interface BossRow extends Habits {
  readonly health: number;
  readonly healthPerLevel: number;
  readonly attack: Dice;
  readonly speed: number;
  readonly armour: number;
  readonly gold: number;
  readonly drops: readonly SupplyId[];
  /** What the story tells the hero to bring, in the order in which to buy it. */
  readonly kit: readonly WareId[];
}

const superPotions = (count: number) => Array.from({ length: count }, () => 'super-potion' as const);

export const BOSS_TABLE: Record<BossId, BossRow> = {
  // Each three moves take 90 to 99 health, so a Super Potion always buys two blows and never three.
  giant: {
    health: 580,
    healthPerLevel: 38,
    attack: new Dice(20, 22),
    speed: 0,
    armour: 0,
    cycle: ['strike', 'strike', 'slam', 'jab', 'sweep', 'sweep'],
    isUnmissable: true,
    gold: 40,
    drops: ['super-potion', 'potion', 'bomb'],
    kit: ['satchel', ...superPotions(9)],
  },
  duellist: {
    health: 110,
    healthPerLevel: 6,
    attack: new Dice(17, 21),
    speed: 2,
    armour: 35,
    cycle: ['strike', 'lunge', 'strike', 'jab', 'lunge'],
    gold: 55,
    drops: ['phoenix-down', 'super-potion'],
    kit: ['short-sword', ...superPotions(5)],
  },
  flier: {
    health: 230,
    healthPerLevel: 10,
    attack: new Dice(30, 36),
    speed: 2,
    armour: 57,
    cycle: ['strike', 'soar', 'dive', 'sprawl'],
    gold: 70,
    drops: ['phoenix-down', 'phoenix-down', 'super-potion'],
    kit: ['long-sword', 'breastplate', ...superPotions(5)],
  },
  sleeper: {
    health: 1200,
    healthPerLevel: 10,
    attack: new Dice(52, 58),
    speed: 0,
    armour: 85,
    cycle: ['strike', 'strike', 'strike', 'strike', 'sweep'],
    feeds: 30,
    killingBlows: 3,
    isUnmissable: true,
    gold: 0,
    drops: [],
    kit: [
      'battle-axe',
      'sandals',
      'breastplate',
      'phoenix-down',
      'phoenix-down',
      'phoenix-down',
      ...superPotions(6),
    ],
  },
};
