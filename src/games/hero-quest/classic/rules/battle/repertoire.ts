import { MOST_BLOWS } from '../../content/terms.js';
import type { FoeRecord } from '../../schema.js';
import type { Foe } from '../roles.js';
import type { Move, Rulebook } from '../rulebook.js';

export type Stance = Pick<FoeRecord, 'move' | 'beat' | 'killingBlows'>;

/** A foe's way through its moves. The next is settled a turn ahead, and is among the foe's effects meanwhile. */
export class Repertoire {
  private coming: Move;
  private beat: number;
  private blowsLeft: number;

  constructor(
    private readonly rulebook: Rulebook,
    private readonly foe: Foe,
    stance?: Stance,
  ) {
    const { row, traits } = foe.breed.kind;
    this.coming = rulebook.moves.get(stance?.move ?? row.cycle[0]);
    this.beat = stance?.beat ?? 0;
    this.blowsLeft = stance?.killingBlows ?? traits.amount('killing-blows', 0, MOST_BLOWS);
    foe.effects.add(this.coming);
  }

  get move(): Move {
    return this.coming;
  }

  get killingBlows(): number {
    return this.blowsLeft;
  }

  /** The health at or below which the foe readies its next killing blow. */
  get killingBlowAt(): number | undefined {
    if (this.blowsLeft === 0) return undefined;
    const { maxHealth, breed } = this.foe;
    return Math.floor(
      (maxHealth * this.blowsLeft) / (breed.kind.traits.amount('killing-blows', 0, MOST_BLOWS) + 1),
    );
  }

  advance(wasGuarded: boolean): void {
    if (this.coming.isKillingBlow) this.blowsLeft = Math.max(0, this.blowsLeft - 1);
    this.ready(this.nextMove(wasGuarded));
  }

  /** Asks what would follow if `move` came next. */
  supposing<T>(move: Move, ask: () => T): T {
    const { coming } = this;
    this.ready(move);
    const answer = ask();
    this.ready(coming);
    return answer;
  }

  save(): Stance {
    return { move: this.coming.id, beat: this.beat, killingBlows: this.blowsLeft };
  }

  private ready(move: Move): void {
    if (move === this.coming) return;
    this.foe.effects.remove(this.coming);
    this.foe.effects.add(move);
    this.coming = move;
  }

  private nextMove(wasGuarded: boolean): Move {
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
