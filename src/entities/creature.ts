import { refuseIfAbstract } from '../engine/abstract.js';
import { type Dice, type Luck, loadedWith } from '../engine/dice.js';
import type { Point } from '../engine/grid.js';
import { withArticle } from '../engine/words.js';
import { type Defence, UNARMOURED } from './defence.js';
import { type Conditions, Effects } from './effect.js';
import { Entity } from './entity.js';
import { HookTable } from './hooks.js';

/** The hooks that every game has. A rule set's own table adds its carriers to these rows. */
export const BLOW_HOOKS = new HookTable({
  attack: { meaning: 'The force of its blow', carriers: [], isWhole: true },
  'damage-taken': { meaning: 'The health that a blow costs it', carriers: [] },
});
export type BlowHook = (typeof BLOW_HOOKS.names)[number];

/** Whatever can say which conditions hold for a creature, such as the battle that it is in. */
export interface Situation {
  conditionsOf(creature: Creature): Conditions | undefined;
}

/** What came of one attack. A miss has nothing but zeros. */
export interface Blow {
  readonly hit: boolean;
  /** The die alone. */
  readonly roll: number;
  /** The die with all that adds to it. */
  readonly force: number;
  /** The force that the target's defence set against it. */
  readonly resistance: number;
  readonly damage: number;
  /** Whether it took the last of the target's health, even if the target then rose again. */
  readonly isFatal: boolean;
}

const LOWEST = loadedWith(-Infinity);

const MISS: Blow = { hit: false, roll: 0, force: 0, resistance: 0, damage: 0, isFatal: false };

export function isAmount(value: unknown): boolean {
  return typeof value === 'number' && !Number.isNaN(value);
}

/** A user's game is run without its types being checked, and a wrong amount would spoil health silently. */
function checkAmount(value: unknown, what: string): void {
  if (isAmount(value)) return;
  const given =
    value === undefined || value === null || Number.isNaN(value) ? value : withArticle(typeof value);
  throw new TypeError(`${what} must be a number, but it is ${given}`);
}

/**
 * An entity that attacks, takes hits and can be defeated. `attack` fixes the order of a blow. A subclass gives
 * its `attackDice` and `defence`, and may fill in `connects`, `onDamaged` and `onDefeated`.
 */
export abstract class Creature<Hook extends string = string> extends Entity {
  readonly effects = new Effects<Hook | BlowHook>();
  private remaining: number;

  constructor(
    position: Point,
    readonly maxHealth: number,
    health = maxHealth,
  ) {
    super(position);
    refuseIfAbstract(new.target === Creature, 'Creature');
    if (!isAmount(maxHealth) || !isAmount(health))
      throw new TypeError(
        `A creature needs numbers for its full health and its health, and has ${maxHealth} and ${health}`,
      );
    this.remaining = health;
  }

  /** How a sentence refers to it, such as "the Ghost" or "you". */
  abstract get title(): string;

  abstract get attackDice(): Dice;

  get defence(): Defence {
    return UNARMOURED;
  }

  get leastResistance(): number {
    return this.defence.resist(this, LOWEST);
  }

  get health(): number {
    return this.remaining;
  }

  get isDefeated(): boolean {
    return this.remaining <= 0;
  }

  attack(target: Creature, luck: Luck, situation?: Situation): Blow {
    if (!target || !luck)
      throw new TypeError('An attack needs a target and luck, as in attack(foe, this.luck)');
    if (!this.connects(target, luck)) return MISS;
    const { roll, force } = this.strike(luck, situation);
    const { defence, health } = target;
    const resistance = defence.resist(target, luck);
    checkAmount(resistance, "The result of a defence's resist()");
    const damage = force >= resistance ? target.takeHit(force, resistance, situation) : 0;
    if (force < resistance && defence.strikesBack) this.takeHit(resistance, force, situation);
    return { hit: true, roll, force, resistance, damage, isFatal: damage >= health };
  }

  strike(luck: Luck, situation?: Situation): { roll: number; force: number } {
    const roll = luck.roll(this.attackDice, `${this.name}'s attack`);
    return { roll, force: this.forceOf(roll, situation) };
  }

  /** Suffers the force that gets past its `resistance`, and returns the damage that this comes to. */
  takeHit(force: number, resistance = 0, situation?: Situation): number {
    return this.suffer(this.damageFrom(force, resistance, situation));
  }

  /** Loses this much health, whatever protects it, and returns the same. */
  suffer(damage: number): number {
    checkAmount(damage, 'The damage given to suffer()');
    this.remaining = Math.max(0, this.remaining - damage);
    this.onDamaged(damage);
    if (this.isDefeated) this.onDefeated();
    return damage;
  }

  /** Loses all its health at once, whatever protects it. */
  succumb(): void {
    this.remaining = 0;
    this.onDefeated();
  }

  /** It changes nothing, so the odds can ask it too. */
  forceOf(roll: number, situation?: Situation): number {
    return BLOW_HOOKS.read('attack', this.effects, roll, situation?.conditionsOf(this));
  }

  /** It changes nothing, so the odds can ask it too. */
  damageFrom(force: number, resistance = 0, situation?: Situation): number {
    if (force < resistance) return 0;
    const conditions = situation?.conditionsOf(this);
    return Math.ceil(BLOW_HOOKS.read('damage-taken', this.effects, force - resistance, conditions));
  }

  /** What an attack with this roll would do to a target whose own dice, if it has any, are at their lowest. */
  damageTo(target: Creature, roll: number): number {
    return target.damageFrom(this.forceOf(roll), target.leastResistance);
  }

  /** Restores full health, and returns the health gained. */
  heal(): number;
  /** Restores up to `amount`, and returns the health gained. */
  heal(amount: number): number;
  heal(amount = this.maxHealth): number {
    checkAmount(amount, 'The amount given to heal()');
    // A game saved under another balance may hold more than today's full health.
    const gained = Math.max(0, Math.min(amount, this.maxHealth - this.remaining));
    this.remaining += gained;
    return gained;
  }

  /** Whether an attack gets as far as rolling for its force. */
  protected connects(_target: Creature, _luck: Luck): boolean {
    return true;
  }

  protected onDamaged(_damage: number): void {}

  protected onDefeated(): void {}
}
