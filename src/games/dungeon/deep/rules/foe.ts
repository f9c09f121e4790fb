import { Dice } from '../../../../engine/dice.js';
import type { Direction, Point } from '../../../../engine/grid.js';
import type { Occupant } from '../../../../entities/board.js';
import type { Breed, Monster } from '../../../../entities/monster.js';
import type { Hook } from '../content/hooks.js';
import type { EffectRows, FoeRow, Gain } from '../content/shape.js';
import type { FoeState, KnownFoe, Next } from '../schema.js';
import { fullHealth } from './companion.js';
import type { FoeMoves } from './foe-moves.js';
import type { BattleLog } from './narrator.js';
import type { Statuses } from './statuses.js';

/** What a foe may ask of the game when the player steps on it. */
export interface FoeVisit {
  startBattle(foe: Foe, greeting: string, isSurprised: boolean): Next;
}

/** What a foe's defeat may bring. */
export interface Victory {
  takeSpoils(food: number): Next;
  takeReward(farewell: string, reward: Gain): Next;
  /** The boss may have its own words for the `ending`. */
  escape(ending: string | undefined): Next;
}

export interface FoeBreed extends Breed<Hook> {
  readonly id: string;
  /** The ids of those that it starts a battle with. */
  readonly moves: readonly string[];
  /** How many times it has to be beaten. */
  readonly lives: number;
}

/** Whatever stands on a floor and fights the party. Only an `Octopod` roams as well. */
export interface Foe extends Monster<Hook, FoeBreed>, Occupant<FoeVisit, Next> {
  readonly moves: FoeMoves;
  readonly statuses: Statuses;
  /** Counting the one that it is on. */
  readonly livesLeft: number;
  readonly portrait: readonly string[] | undefined;
  /** Whether it stays on the player's map once it is out of sight and earshot. */
  readonly staysOnMap: boolean;
  endTurn(log?: BattleLog): void;
  /** It has been beaten. Gives the phase that follows. */
  concede(victory: Victory): Next;
  /** As the player knows it. */
  shown(reveal: boolean): KnownFoe;
  save(): FoeState;
}

/** The part of a breed that every foe takes from its row. */
export function breedOf({ name, symbol, health, power }: FoeRow, effects: EffectRows): Breed<Hook> {
  return { name, symbol, health: fullHealth(health, { name, effects }), attack: Dice.fixed(power), effects };
}

/** A foe that is at home, and has noticed nothing. */
export function foeAtRest(breed: string, { x, y }: Point, heading: Direction = 'left'): FoeState {
  return { x, y, breed, home: { x, y }, goal: null, heading, dazzled: 0, noted: 'not' };
}
