import { D6, Dice, type Luck } from '../../../../engine/dice.js';
import type { Turn } from '../../../../engine/phase.js';
import { capitalised, withArticle } from '../../../../engine/words.js';
import type { Occupant } from '../../../../entities/board.js';
import type { BlowHook } from '../../../../entities/creature.js';
import { PARRY } from '../../../../entities/defence.js';
import { Entity } from '../../../../entities/entity.js';
import { Hero } from '../../../../entities/hero.js';
import type { Item } from '../../../../entities/item.js';
import { type Breed, Monster } from '../../../../entities/monster.js';
import type { MonsterRow, Rewards } from '../content/shape.js';
import type { RaceEvent } from '../schema.js';
import { squareOf, tileBehind } from './board.js';

/** Monster Run has no hooks of its own: a treat changes the `attack` of a blow. */
export type Treat = Item<BlowHook>;

/** What a treat adds to a fight's die. */
export function bonusOf(treat: Treat | undefined): number {
  return treat?.apply('attack') ?? 0;
}

export interface Fight {
  readonly die: number;
  readonly total: number;
  readonly power: number;
  readonly won: boolean;
  readonly points: number;
  /** The tiles that it costs. */
  readonly setback: number;
  /** The tiles that it gains. */
  readonly ride: number;
}

/** The hero of Monster Run, who can't be defeated: a hit costs tiles. */
export class Runner extends Hero<BlowHook> {
  private carried: Treat | undefined;
  private tilesOwed = 0;

  constructor(name: string, tile: number, treat?: Treat) {
    const health = Infinity;
    super(name, squareOf(tile), health);
    this.carried = treat;
  }

  override get attackDice(): Dice {
    return D6;
  }

  get tile(): number {
    return this.position.x;
  }

  get treat(): Treat | undefined {
    return this.carried;
  }

  take(treat: Treat): void {
    this.carried = treat;
  }

  giveUpTreat(): Treat | undefined {
    const treat = this.carried;
    this.carried = undefined;
    return treat;
  }

  /** One blow settles a fight, and `boost` lasts for just that blow. */
  fight(monster: RaceMonster, boost: Treat | undefined, luck: Luck): Fight {
    const { roll, force, resistance, isFatal } = this.effects.during(boost, () => this.attack(monster, luck));
    const points = isFatal ? force - resistance + monster.breed.prize : 0;
    const ride = isFatal ? monster.breed.ride : 0;
    return {
      die: roll,
      total: force,
      power: resistance,
      won: isFatal,
      points,
      setback: this.tilesOwed,
      ride,
    };
  }

  flee(tiles: number): void {
    this.tilesOwed = tiles;
  }

  /** Gives up the tiles that a lost fight or a flight has cost. */
  fallBack(): void {
    this.moveTo(squareOf(tileBehind(this.tile, this.tilesOwed)));
    this.tilesOwed = 0;
  }

  protected override onDamaged(damage: number): void {
    this.tilesOwed = damage;
  }
}

/** The state machine's triggers for the end of a move. */
export type Landing = 'on-empty' | 'on-treat' | 'on-monster' | 'on-finish';

/** Whatever stands on a tile of the path. Its answer to a runner is the trigger that moves the game on. */
export type TileOccupant = Occupant<Turn<RaceEvent>, Landing>;

/** Where a treat lies. It never runs out. */
export class TreatTile extends Entity implements TileOccupant {
  constructor(
    readonly treat: Treat,
    override readonly symbol: string,
    tile: number,
  ) {
    super(squareOf(tile));
  }

  override get name(): string {
    return this.treat.name;
  }

  meet(turn: Turn<RaceEvent>): Landing {
    turn.emit({ type: 'met', tile: this.symbol, text: `You find ${withArticle(this.name)}.` });
    return 'on-treat';
  }
}

export interface RaceBreed extends Breed<BlowHook> {
  readonly power: number;
  readonly prize: number;
  readonly ride: number;
}

/** It meets a runner's roll with its whole power, and any hit beats it, even a tie. */
export function breedOf({ name, symbol, power, prize = 0, ride = 0 }: MonsterRow & Rewards): RaceBreed {
  const effects = [{ on: 'damage-taken', becomes: 1 }] as const;
  return { name, symbol, power, prize, ride, health: 1, attack: Dice.fixed(power), defence: PARRY, effects };
}

/** A monster of the path. */
export class RaceMonster extends Monster<BlowHook, RaceBreed> implements TileOccupant {
  constructor(breed: RaceBreed, tile: number) {
    super(breed, squareOf(tile));
  }

  meet(turn: Turn<RaceEvent>): Landing {
    const text = `${capitalised(this.indefiniteTitle)} of power ${this.breed.power} jumps out!`;
    turn.emit({ type: 'met', tile: this.symbol, text });
    return 'on-monster';
  }

  /** The board never changes, so it is there again for the next landing. */
  protected override onDefeated(): void {
    this.heal();
  }
}
