import { D6, type Dice, type Luck } from '../../../../engine/dice.js';
import type { Creature } from '../../../../entities/creature.js';
import { Hero } from '../../../../entities/hero.js';
import type { Item } from '../../../../entities/item.js';
import type { Hook } from '../content/types.js';
import { squareOf, tileBehind } from './path.js';

/** What a treat adds to a fight's die. */
export function bonusOf(treat: Item<Hook> | undefined): number {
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
}

/** The hero of Monster Run, who can't be defeated: a hit costs tiles. */
export class Runner extends Hero<Hook> {
  private carried: Item<Hook> | undefined;
  private tilesOwed = 0;

  constructor(name: string, tile: number, treat?: Item<Hook>) {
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

  get treat(): Item<Hook> | undefined {
    return this.carried;
  }

  take(treat: Item<Hook>): void {
    this.carried = treat;
  }

  giveUpTreat(): Item<Hook> | undefined {
    const treat = this.carried;
    this.carried = undefined;
    return treat;
  }

  /** One blow settles a fight, and `boost` lasts for just that blow. */
  fight(monster: Creature, boost: Item<Hook> | undefined, luck: Luck): Fight {
    const { roll, force, resistance, isFatal } = this.effects.during(boost, () => this.attack(monster, luck));
    const points = isFatal ? force - resistance : 0;
    return { die: roll, total: force, power: resistance, won: isFatal, points, setback: this.tilesOwed };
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
