import { withArticle } from '../../../../engine/words.js';
import type { Occupant } from '../../../../entities/board.js';
import { Entity } from '../../../../entities/entity.js';
import type { DilemmaRow } from '../content/shape.js';
import { CASKET, STAIR } from '../content/symbols.js';
import type { KnownThing, PhaseName, ThingState } from '../schema.js';
import type { Recruit } from './party.js';
import type { DeepDungeonRulebook } from './rulebook.js';

/** What a thing may ask of the game when the player steps on it. */
export interface Visit {
  readonly hasRelicsToFind: boolean;
  greet(recruit: Recruit): PhaseName;
  pickUp(thing: Thing, supply: string): PhaseName;
  open(casket: Thing): PhaseName;
  consider(dilemma: DilemmaRow): PhaseName;
}

/** Whatever stays on its square until the player comes for it. */
export abstract class Thing<S extends ThingState = ThingState>
  extends Entity
  implements Occupant<Visit, PhaseName>
{
  constructor(
    protected readonly rulebook: DeepDungeonRulebook,
    readonly state: S,
  ) {
    super({ x: state.x, y: state.y });
  }

  /** What is heard of it, if it makes a sound. */
  get call(): string | undefined {
    return undefined;
  }

  get isFood(): boolean {
    return false;
  }

  /** What it adds to the lantern. */
  get oil(): number {
    return 0;
  }

  /** Whether meeting it opens a prompt. */
  asks(_visit: Visit): boolean {
    return true;
  }

  /** Itself as one of the party, if it could be. */
  get recruit(): Recruit | undefined {
    return undefined;
  }

  /** The question that it puts, if it is a dilemma. */
  get dilemma(): DilemmaRow | undefined {
    return undefined;
  }

  /** As the player knows it. */
  shown(_isSeen: boolean): KnownThing {
    return this.state;
  }

  abstract meet(visit: Visit): PhaseName;
}

type StateOf<T> = ThingState & { type: T };

class WildMonster extends Thing<StateOf<'wild'>> {
  override get name(): string {
    return withArticle(this.rulebook.form({ kind: this.state.kind, rank: 0 }).name);
  }

  override get symbol(): string {
    return this.rulebook.kind(this.state.kind).symbol;
  }

  override get call(): string {
    return this.rulebook.kind(this.state.kind).call;
  }

  override get recruit(): Recruit {
    return this.state;
  }

  override shown(isSeen: boolean): KnownThing {
    return isSeen ? this.state : { ...this.state, name: null, quirk: null };
  }

  override meet(visit: Visit): PhaseName {
    return visit.greet(this.state);
  }
}

class Pickup extends Thing<StateOf<'supply'>> {
  override get name(): string {
    return this.rulebook.supply(this.state.supply).name;
  }

  override get symbol(): string {
    return this.rulebook.supply(this.state.supply).symbol;
  }

  override get isFood(): boolean {
    return this.rulebook.supply(this.state.supply).food !== undefined;
  }

  override get oil(): number {
    return this.rulebook.supply(this.state.supply).oil ?? 0;
  }

  override asks(): boolean {
    return false;
  }

  override meet(visit: Visit): PhaseName {
    return visit.pickUp(this, this.state.supply);
  }
}

class Casket extends Thing {
  override readonly symbol = CASKET;

  override get name(): string {
    return withArticle(this.rulebook.content.words.casket);
  }

  override get call(): string {
    return this.rulebook.content.words.casketSound;
  }

  override asks(visit: Visit): boolean {
    return visit.hasRelicsToFind;
  }

  override meet(visit: Visit): PhaseName {
    return visit.open(this);
  }
}

class Stair extends Thing {
  override readonly name = 'the stair';
  override readonly symbol = STAIR;

  override meet(): PhaseName {
    return 'stair';
  }
}

class Dilemma extends Thing<StateOf<'dilemma'>> {
  override get name(): string {
    return this.dilemma.name;
  }

  override get symbol(): string {
    return this.dilemma.symbol;
  }

  override get dilemma(): DilemmaRow {
    return this.rulebook.dilemma(this.state.dilemma);
  }

  override meet(visit: Visit): PhaseName {
    return visit.consider(this.dilemma);
  }
}

/** Whether the player knows of it on arriving at its floor. */
export function isLandmark({ type }: KnownThing): boolean {
  return type === 'stair' || type === 'dilemma';
}

export function thingOf(rulebook: DeepDungeonRulebook, state: ThingState): Thing {
  if (state.type === 'wild') return new WildMonster(rulebook, state);
  if (state.type === 'supply') return new Pickup(rulebook, state);
  if (state.type === 'dilemma') return new Dilemma(rulebook, state);
  return state.type === 'casket' ? new Casket(rulebook, state) : new Stair(rulebook, state);
}
