import type { Luck } from '../../../../../engine/dice.js';
import type { MeleeFact } from '../../schema.js';
import type { NightAdventurer } from '../hero.js';
import type { Bearing } from './bearing.js';
import type { MoveOutcome, Opponent } from './opponent.js';

/** Hears each bare fact as it happens, with the foe that it concerns. */
export type MeleeWitness = (fact: MeleeFact, opponent: Opponent) => void;

/** Keeps a sum such as 10 x (1 - 0.9) from being rounded up past its true value. */
const SLACK = 1e-9;

/** The blows of one turn. It knows no skill, perk or move, only the hooks that they change. */
export class Exchange {
  /** What the hero has lost. */
  suffered = 0;
  hasAttacked = false;
  /** Damage dealt, of any kind, that the hero has yet to leech from. */
  private dealt = 0;

  constructor(
    private readonly hero: NightAdventurer,
    readonly bearing: Bearing,
    private readonly luck: Luck,
    private readonly witness: MeleeWitness | undefined,
  ) {}

  assail(target: Opponent, standing: readonly Opponent[]): void {
    const { hero } = this;
    const { blows, burst: share, blast, poison, sap, feeding } = this.bearing;
    const burst = (share && share * hero.might) + blast;
    this.hasAttacked = blows > 0 || share > 0 || poison > 0;
    const isReached = blows > 0 && this.swing(target, blows);
    if (burst > 0)
      for (const each of standing)
        if (each.isStanding) this.harm(each, 'burst', burst * each.opening * (1 - each.ward));
    if (poison > 0) target.envenom(Math.ceil(poison * hero.might));
    if (isReached && sap > 0) target.enrage(-Math.ceil(sap * target.foe.attackDice.mean));
    this.feed(target, feeding);
  }

  /** Heals the hero by a share of what has been dealt since the last time. */
  feed(target: Opponent, extra = 0): void {
    const { hero, witness } = this;
    const amount = Math.round(this.bearing.leech * this.dealt + extra);
    const healed = hero.isDefeated ? 0 : hero.heal(amount);
    this.dealt = 0;
    if (healed > 0) witness?.({ type: 'leeched', healed }, target);
  }

  /** Poison works first, so it can stop a move or end the foe before it acts. `health` is the foe's as the turn began. */
  answer(opponent: Opponent, health: number, isTarget: boolean): MoveOutcome {
    const { hero, witness } = this;
    const { foe, poison } = opponent;
    if (poison > 0 && opponent.isStanding) {
      this.harm(opponent, 'poison', poison);
      opponent.envenom(-Math.ceil(poison * hero.rulebook.content.night.poisonFades));
    }
    if (!opponent.isStanding) return 'stopped';
    const { poise } = opponent;
    const isStunned = isTarget && this.bearing.stuns && hero.chanceToHit(foe) > 0;
    if (isStunned || (poise > 0 && health - foe.health >= poise)) {
      witness?.({ type: 'stopped' }, opponent);
      return 'stopped';
    }
    const isGuarded = opponent.blows > 0 && this.strikeHero(opponent);
    if (!opponent.isStanding) return 'played';
    const healed = foe.heal(foe.effects.amount('feeding'));
    if (healed > 0) witness?.({ type: 'fed', healed }, opponent);
    const amount = foe.effects.amount('fury');
    if (amount > 0) {
      opponent.enrage(amount);
      witness?.({ type: 'enraged', amount }, opponent);
    }
    return isGuarded ? 'guarded' : 'played';
  }

  private swing(target: Opponent, blows: number): boolean {
    const { foe } = target;
    const total = { type: 'attack' as const, by: 'hero' as const, hit: false, roll: 0, damage: 0 };
    let landed = 0;
    for (let left = blows; left > 0 && target.isStanding; left--) {
      const { hit, roll, damage } = this.hero.attack(foe, this.luck);
      if (hit) landed++;
      total.roll += roll;
      total.damage += damage;
    }
    total.hit = landed > 0;
    this.dealt += total.damage;
    this.witness?.(total, target);
    const damage = target.isStanding ? landed * foe.effects.amount('thorns') : 0;
    if (damage > 0) this.wound(target, { type: 'harmed', by: 'foe', cause: 'thorns', damage });
    return total.hit;
  }

  /**
   * Says whether the hero had a guard up. It takes the steps of `Creature.attack` itself, since a shown move
   * never misses, and its blows are one roll and one wound, from which a guard takes its share.
   */
  private strikeHero(opponent: Opponent): boolean {
    const { hero } = this;
    const { foe, blows } = opponent;
    const { block, reflect } = this.bearing;
    const through = block > 0 ? 1 - block * (1 - foe.effects.share('pierce')) : 1;
    const { roll, force } = foe.strike(this.luck);
    this.wound(opponent, {
      type: 'attack',
      by: 'foe',
      hit: true,
      roll,
      damage: blows * Math.max(0, Math.ceil(hero.damageFrom(force) * through - SLACK)),
    });
    const amount = block > 0 || this.suffered === 0 ? 0 : Math.min(hero.focus, foe.effects.amount('drain'));
    if (amount > 0) {
      hero.gather(-amount);
      this.witness?.({ type: 'drained', amount }, opponent);
    }
    const reflected = hero.isDefeated ? 0 : reflect * force * blows;
    if (reflected > 0) this.harm(opponent, 'reflect', reflected * opponent.opening);
    return block > 0;
  }

  private wound(opponent: Opponent, fact: Extract<MeleeFact, { damage: number }>): void {
    const { hero, witness } = this;
    const { damage } = fact;
    const isFatal = damage >= hero.health;
    this.suffered += hero.suffer(damage);
    witness?.(fact, opponent);
    if (isFatal && !hero.isDefeated) witness?.({ type: 'revived' }, opponent);
  }

  /** Damage that no armour stops and no height escapes. */
  private harm(opponent: Opponent, cause: 'burst' | 'poison' | 'reflect', amount: number): void {
    const damage = opponent.foe.suffer(Math.round(amount));
    this.dealt += damage;
    this.witness?.({ type: 'harmed', by: 'hero', cause, damage }, opponent);
  }
}
