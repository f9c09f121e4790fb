import type { Point } from '../../engine/grid.js';
import { Boss } from '../../entities/boss.js';
import { Hero } from '../../entities/hero.js';
import { type Breed, Monster } from '../../entities/monster.js';
import { type Fighter, KINDS, PLAYER, SKELETOR, skeletorSquare } from './content.js';
import { attackOf, isEnoughToEvolve, merged, powerOf, tallyOf } from './formulas.js';
import type { DungeonMonster, EvolvedMonster, FriendlyMonster } from './frame.js';
import type { SavedPlayer } from './state.js';

function breedOf<M extends DungeonMonster & Fighter>(monster: M): M & Breed {
  const { name, symbol } = KINDS[monster.kind];
  // With the spread last, all breeds share one shape, and a pass over the room is several times quicker.
  return { name, symbol, attack: attackOf(monster), effects: [], ...monster };
}

/** Any monster that stands in the room. */
export type Denizen = Monster<string, DungeonMonster & Fighter & Breed>;

export function ordinaryMonster({ x, y, ...monster }: DungeonMonster & Point): Denizen {
  return new Monster(breedOf(monster), { x, y });
}

export function skeletorAt(exitRow: number, health: number): Denizen {
  return new Boss(breedOf(SKELETOR), skeletorSquare(exitRow), health);
}

export function statsOf({ breed, health }: Denizen): DungeonMonster {
  return { kind: breed.kind, skill: breed.skill, health };
}

/** The evolved monster, which fights for the player against a foe that bars the way. */
export class Champion extends Monster<string, EvolvedMonster & Breed> {
  constructor(evolved: EvolvedMonster, position: Point) {
    super(breedOf(evolved), position);
  }

  override get title(): string {
    return `your evolved ${this.name}`;
  }

  get power(): number {
    return powerOf(this.breed);
  }

  get stats(): EvolvedMonster {
    const { kind, skill, modifier } = this.breed;
    return { kind, skill, health: this.health, modifier };
  }
}

/** The player, with the monsters in their care. */
export class Catcher extends Hero {
  readonly power = powerOf(PLAYER);
  private caught: readonly FriendlyMonster[];
  private evolved: Champion | undefined;

  constructor(name: string, { x, y, health, collection, evolved }: SavedPlayer) {
    super(name, { x, y }, PLAYER.health, health);
    this.caught = collection;
    this.evolved = evolved ? new Champion(evolved, this.position) : undefined;
  }

  get collection(): FriendlyMonster[] {
    return this.caught.map(({ kind, skill, health }) => ({ kind, skill, health }));
  }

  get champion(): Champion | undefined {
    return this.evolved;
  }

  override get attackDice() {
    return attackOf(PLAYER);
  }

  /** Takes in a caught monster. If it is the fifth of its kind, returns what they merge into. */
  keep(monster: FriendlyMonster): EvolvedMonster | undefined {
    this.caught = [...this.caught, monster];
    const held = tallyOf(monster.kind, this.caught);
    if (!isEnoughToEvolve(held.count)) return undefined;
    this.caught = this.caught.filter(({ kind }) => kind !== monster.kind);
    this.evolved = new Champion(merged(monster.kind, held), this.position);
    return this.evolved.stats;
  }

  save(): SavedPlayer {
    const { position, health, collection } = this;
    return { ...position, health, collection, evolved: this.evolved?.stats ?? null };
  }
}

/** Whoever fights on the player's side. */
export type Combatant = Catcher | Champion;
