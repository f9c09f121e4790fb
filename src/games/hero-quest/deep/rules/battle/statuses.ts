import { percent } from '../../../../../engine/words.js';
import type { Creature } from '../../../../../entities/creature.js';
import type { EffectSource } from '../../../../../entities/effect.js';
import type { DeepContent } from '../../content/shape.js';

// What builds up in a battle. Each status keeps its own amount, says what it does each turn, and puts itself in words.

/** Hurts a foe each turn before it moves, past any armour, and fades as it does. */
export class Poison {
  constructor(
    private readonly victim: Creature,
    private strength: number,
  ) {}

  get amount(): number {
    return this.strength;
  }

  add(amount: number): void {
    this.strength += amount;
  }

  /** Returns the damage done. `fading` is the share of it that then wears off. */
  tick(fading: number): number {
    const damage = this.victim.suffer(this.strength);
    this.strength -= Math.ceil(this.strength * fading);
    return damage;
  }

  describe(): string[] {
    return this.strength > 0 ? [`poison ${this.strength}`] : [];
  }

  narrate(subject: string, damage: number): string {
    return `${subject} loses ${damage} to poison.`;
  }
}

/** What a foe has added to its attack for the rest of the battle, or has had taken off it. */
export class Fury {
  private bonus = 0;
  // Assigned from the start, since undo restores only the fields that exist.
  private source: EffectSource | undefined = undefined;

  constructor(
    private readonly foe: Creature,
    amount: number,
  ) {
    this.set(amount);
  }

  get amount(): number {
    return this.bonus;
  }

  /** Grows by what the foe's move gives. */
  tick(gain: number): void {
    this.change(gain);
  }

  weaken(share: number): void {
    this.change(-Math.ceil(share * this.foe.attackDice.mean));
  }

  narrate(subject: string, gain: number): string {
    return `${subject} gains ${gain} attack.`;
  }

  /** The foe always keeps half of its attack. */
  private change(amount: number): void {
    // A Frame must not hold -0.
    this.set(Math.max(-Math.floor(this.foe.attackDice.low / 2), this.bonus + amount) || 0);
  }

  private set(bonus: number): void {
    if (bonus === this.bonus) return;
    if (this.source) this.foe.effects.remove(this.source);
    this.bonus = bonus;
    this.source = { name: 'fury', effects: [{ on: 'attack', plus: bonus }] };
    this.foe.effects.add(this.source);
  }
}

/** What the hero carries from one turn into the next. It never changes: each turn gives a new one. */
export class Momentum {
  /** What it does to the hero's attack, if anything. */
  readonly boost: EffectSource | undefined;

  /**
   * `fury` is added to every blow, and `edge` is the share added to the next turn of attack. A hero who has just
   * blocked `isTired`, and blocks less well.
   */
  constructor(
    readonly fury: number,
    readonly edge: number,
    readonly isTired: boolean,
  ) {
    this.boost =
      fury > 0 || edge > 0
        ? { name: 'momentum', effects: [{ on: 'attack', plus: fury, times: 1 + edge }] }
        : undefined;
  }

  tick(gains: { fury: number; edge: number; block: number }, hasAttacked: boolean): Momentum {
    return new Momentum(
      this.fury + gains.fury,
      Math.max(hasAttacked ? 0 : this.edge, gains.edge),
      gains.block > 0,
    );
  }

  describe({ night }: DeepContent): string[] {
    const notes = [
      this.fury > 0 && `+${this.fury} damage this battle`,
      this.edge > 0 && `next attack +${percent(this.edge)}`,
      this.isTired && `tired: blocks are ${percent(1 - night.tiredBlock)} weaker`,
    ];
    return notes.filter((note) => typeof note === 'string');
  }
}
