import { Dice } from '../../../../engine/dice.js';
import type { Turn } from '../../../../engine/phase.js';
import type { Occupant } from '../../../../entities/board.js';
import { PARRY } from '../../../../entities/defence.js';
import { Entity } from '../../../../entities/entity.js';
import type { Item } from '../../../../entities/item.js';
import { type Breed, Monster } from '../../../../entities/monster.js';
import type { Hook, MonsterRow } from '../content/types.js';
import type { RaceEvent } from '../schema.js';
import * as events from './events.js';
import type { PassingTrigger } from './machine.js';
import { squareOf } from './path.js';

/** Whatever stands on a tile of the path. Its answer to a runner is the trigger that moves the game on. */
export type TileOccupant = Occupant<Turn<RaceEvent>, PassingTrigger>;

/** Where a treat lies. It never runs out. */
export class TreatTile extends Entity implements TileOccupant {
  constructor(
    readonly treat: Item<Hook>,
    override readonly symbol: string,
    tile: number,
  ) {
    super(squareOf(tile));
  }

  override get name(): string {
    return this.treat.name;
  }

  meet(turn: Turn<RaceEvent>): PassingTrigger {
    turn.emit(events.metTreat(this.treat, this.symbol));
    return 'on-treat';
  }
}

export interface SpookBreed extends Breed<Hook> {
  readonly power: number;
  readonly entrance: RaceEvent;
}

/** It meets a runner's roll with its whole power, and any hit beats it, even a tie. */
export function breedOf(row: MonsterRow): SpookBreed {
  const { name, symbol, power } = row;
  const effects = [{ on: 'damage-taken', becomes: 1 }] as const;
  return {
    name,
    symbol,
    power,
    health: 1,
    attack: Dice.fixed(power),
    defence: PARRY,
    effects,
    entrance: events.metMonster(row),
  };
}

/** A monster of the path. */
export class Spook extends Monster<Hook, SpookBreed> implements TileOccupant {
  constructor(breed: SpookBreed, tile: number) {
    super(breed, squareOf(tile));
  }

  meet(turn: Turn<RaceEvent>): PassingTrigger {
    turn.emit(this.breed.entrance);
    return 'on-monster';
  }

  /** The board never changes, so it is there again for the next landing. */
  protected override onDefeated(): void {
    this.heal();
  }
}
