import { tryOut, type Undoable } from '../../../../../engine/undo.js';
import { HOOKS } from '../../content/hooks.js';
import type { FoeRecord } from '../../schema.js';
import type { ClassicMove, ClassicQuestRulebook } from '../rulebook.js';
import type { ClassicFoe } from './foes.js';

export type MoveRecord = Pick<FoeRecord, 'move' | 'beat' | 'killingBlows'>;

/** A foe's way through its moves. The next is settled a turn ahead, and is among the foe's effects meanwhile. */
export class MoveCycle implements Undoable {
  private coming: ClassicMove;
  private beat: number;
  private blowsLeft: number;

  constructor(
    private readonly rulebook: ClassicQuestRulebook,
    private readonly foe: ClassicFoe,
    record?: MoveRecord,
  ) {
    const { row, traits } = foe.breed.kind;
    this.coming = rulebook.moves.get(record?.move ?? row.cycle[0]);
    this.beat = record?.beat ?? 0;
    this.blowsLeft = record?.killingBlows ?? HOOKS.read('killing-blows', traits);
    foe.effects.add(this.coming);
  }

  get move(): ClassicMove {
    return this.coming;
  }

  get killingBlows(): number {
    return this.blowsLeft;
  }

  /** The health at or below which the foe readies its next killing blow. */
  get killingBlowAt(): number | undefined {
    if (this.blowsLeft === 0) return undefined;
    const { maxHealth, breed } = this.foe;
    return Math.floor((maxHealth * this.blowsLeft) / (HOOKS.read('killing-blows', breed.kind.traits) + 1));
  }

  advance(wasGuarded: boolean): void {
    if (this.coming.isKillingBlow) this.blowsLeft = Math.max(0, this.blowsLeft - 1);
    this.ready(this.nextMove(wasGuarded));
  }

  /** Asks what would follow if `move` came next. */
  supposing<T>(move: ClassicMove, ask: () => T): T {
    return tryOut(this, () => {
      this.ready(move);
      return ask();
    });
  }

  parts(): object[] {
    return [this, this.foe.effects];
  }

  save(): MoveRecord {
    return { move: this.coming.id, beat: this.beat, killingBlows: this.blowsLeft };
  }

  private ready(move: ClassicMove): void {
    if (move === this.coming) return;
    this.foe.effects.remove(this.coming);
    this.foe.effects.add(move);
    this.coming = move;
  }

  private nextMove(wasGuarded: boolean): ClassicMove {
    const { moves } = this.rulebook;
    const isDue = this.foe.health <= (this.killingBlowAt ?? 0);
    const killingBlow = isDue && moves.all.find((move) => move.isKillingBlow);
    if (killingBlow) return killingBlow;
    if (wasGuarded && this.coming.ifGuarded) return moves.get(this.coming.ifGuarded);
    const { cycle } = this.foe.breed.kind;
    this.beat = (this.beat + 1) % cycle.length;
    return cycle[this.beat] ?? this.coming;
  }
}
