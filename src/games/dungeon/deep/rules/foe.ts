import { Dice } from '../../../../engine/dice.js';
import type { Direction, Point } from '../../../../engine/grid.js';
import { Effects } from '../../../../entities/effect.js';
import type { Breed, Monster } from '../../../../entities/monster.js';
import type { Hook } from '../content/terms.js';
import type { BossRow, EffectRows, FoeRow } from '../content/types.js';
import type { FoeState, KnownFoe } from '../schema.js';
import type { Delver } from './delver.js';
import type { Ground } from './ground.js';

/** The floor, as an Octopod that is on the move has it. */
export interface Haunt {
  readonly ground: Ground;
  readonly steps: number;
  foeAt(point: Point): unknown;
  hasFoodAt(point: Point): boolean;
  move(foe: Foe & { moveTo(point: Point): void }, to: Point): void;
  eatFoodAt(point: Point): void;
}

/** What a foe did with its turn that the player has to know. */
export type Deed = 'noticed' | 'attacked' | 'ate' | undefined;

/** Whatever the party fights. */
export interface Foe extends Monster<Hook> {
  readonly id: string;
  readonly row: FoeRow;
  readonly mood: KnownFoe['mood'];
  /** The way that it faces, if that matters. */
  readonly facing: Direction | null;
  /** Whether it can be taken by surprise. */
  readonly isUnwary: boolean;
  /** Whether it stays on the player's map once it is out of earshot. */
  readonly staysPut: boolean;
  /** Whether it guards the way out, so that nobody flees it and beating it wins the game. */
  readonly guardsExit: boolean;
  /** The food that it leaves. */
  readonly food: number;
  readonly greeting: string;
  readonly moves: readonly string[];
  /** How many times it has risen again. */
  stage: number;
  noted: FoeState['noted'];
  /** Its moves and its entrance, if it has risen again. */
  readonly rising: BossRow['risings'][number] | undefined;
  readonly risingsLeft: number;
  takeTurn(haunt: Haunt, delver: Delver): Deed;
  hear(noise: Point): void;
  dazzle(steps: number): void;
  save(): FoeState;
}

export function breedOf({ name, symbol, health, power }: FoeRow, effects: EffectRows): Breed<Hook> {
  const toughened = Math.max(1, new Effects<Hook>([{ name, effects }]).amount('health', health));
  return { name, symbol, health: toughened, attack: Dice.fixed(power), effects };
}
