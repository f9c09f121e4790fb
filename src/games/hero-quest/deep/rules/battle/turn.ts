import type { Luck } from '../../../../../engine/dice.js';
import type { Creature } from '../../../../../entities/creature.js';
import type { Conditions } from '../../../../../entities/effect.js';
import { HOOKS, type Hook } from '../../content/hooks.js';
import type { DeepBattleFact } from '../../schema.js';
import type { DeepAdventurer } from '../hero.js';
import type { BattleAction } from '../rulebook.js';
import type { DeepFoe, GuardedSituation } from './foes.js';
import type { MoveOutcome } from './moves.js';

/** Hears each bare fact as it happens, with the foe that it concerns. */
export type DeepBattleListener = (fact: DeepBattleFact, foe: DeepFoe) => void;

/** What the hero's effects come to for one turn, under the conditions that hold as it begins. */
export type HeroStats = Readonly<ReturnType<typeof heroStatsOf>>;

/** The hero's action must be among its effects. */
export function heroStatsOf({ effects, rulebook }: DeepAdventurer, conditions: Conditions, isTired: boolean) {
  const read = (hook: Hook) => HOOKS.read(hook, effects, 0, conditions);
  return {
    conditions,
    blows: read('blows'),
    burst: read('burst'),
    blast: read('blast'),
    poison: read('poison'),
    sap: read('sap'),
    stuns: read('stun') > 0,
    leech: read('leech'),
    feeding: read('feeding'),
    block: read('block') * (isTired ? rulebook.content.night.tiredBlock : 1),
    reflect: read('reflect'),
    focus: read('focus'),
    focusPerKill: read('focus-per-kill'),
    focusWhenStung: read('focus-when-stung'),
    fury: read('fury'),
    edge: read('edge'),
    takings: read('takings'),
  };
}

/** Whether the hero attacks, and so uses up any edge. */
export function isAttack({ blows, burst, poison }: HeroStats): boolean {
  return blows > 0 || burst > 0 || poison > 0;
}

/** The blows of one turn. It knows no skill, perk or move, only the hooks that they change. */
export class QuestBattleTurn implements GuardedSituation {
  /** What the hero has lost. */
  private suffered = 0;
  /** Damage dealt, of any kind, that the hero has yet to leech from. */
  private dealt = 0;

  constructor(
    private readonly hero: DeepAdventurer,
    readonly stats: HeroStats,
    readonly luck: Luck,
    readonly report: DeepBattleListener | undefined,
  ) {}

  get block(): number {
    return this.stats.block;
  }

  /** Only the hero's effects wait for conditions. */
  conditionsOf(creature: Creature): Conditions | undefined {
    return creature === this.hero ? this.stats.conditions : undefined;
  }

  /** The hero pays for the action, and then does all that it comes to. */
  playHero(action: BattleAction, target: DeepFoe, standing: readonly DeepFoe[]): void {
    this.pay(action, target);
    const { blows, burst: share, blast, poison, sap, feeding } = this.stats;
    const burst = (share && share * this.might) + blast;
    const isReached = blows > 0 && this.swing(target, blows);
    for (const foe of burst > 0 ? standing : []) {
      const { opening, ward } = foe.moves.stats;
      if (!foe.isDefeated) this.harm(foe, 'burst', burst * opening * (1 - ward));
    }
    if (poison > 0) target.poison.add(Math.ceil(poison * this.might));
    if (isReached && sap > 0) target.fury.weaken(sap);
    this.leech(target, feeding);
  }

  /** Poison works first, so it can stop a move or end the foe before it acts. `health` is the foe's as the turn began. */
  playFoe(foe: DeepFoe, health: number, isTarget: boolean): MoveOutcome {
    const { hero, report } = this;
    const { poise, stats } = foe.moves;
    const { blows, feeding, fury, soothe } = stats;
    if (foe.poison.amount > 0 && !foe.isDefeated)
      this.credit(foe, 'poison', foe.poison.tick(hero.rulebook.content.night.poisonFades));
    if (foe.isDefeated) return 'stopped';
    const isStunned = isTarget && this.stats.stuns && hero.chanceToHit(foe) > 0;
    if (isStunned || (poise > 0 && health - foe.health >= poise)) {
      report?.({ type: 'stopped' }, foe);
      return 'stopped';
    }
    if (blows > 0) this.strikeHero(foe);
    if (foe.isDefeated) return 'played';
    if (this.block === 0) this.healHero(soothe, foe);
    const healed = foe.heal(feeding);
    if (healed > 0) report?.({ type: 'fed', healed }, foe);
    if (fury > 0) {
      foe.fury.tick(fury);
      report?.({ type: 'enraged', amount: fury }, foe);
    }
    return blows > 0 && this.block > 0 ? 'guarded' : 'played';
  }

  /** The hero leeches from what was dealt in the foes' part of the turn, and earns its focus and takings. */
  finish(target: DeepFoe, kills: number): void {
    const { hero, stats } = this;
    this.leech(target, 0);
    const stung = this.suffered >= hero.rulebook.content.night.sting ? stats.focusWhenStung : 0;
    hero.gainFocus(stats.focus + kills * stats.focusPerKill + stung, stats.conditions);
    this.changePurse(stats.takings, target);
  }

  private get might(): number {
    return this.hero.forceOf(this.hero.attackDice.mean, this);
  }

  private pay({ id, cost, supply, kind }: BattleAction, target: DeepFoe): void {
    const { hero, report } = this;
    hero.loseFocus(cost);
    if (supply && supply.healing > 0) {
      const fact = hero.drink(supply);
      report?.(fact, target);
      return;
    }
    if (supply) hero.giveUp(supply);
    if (kind === 'guard') report?.({ type: 'guarded' }, target);
    else if (supply || kind === 'skill') report?.({ type: 'used', deed: id }, target);
  }

  /** Says whether any blow landed. */
  private swing(target: DeepFoe, blows: number): boolean {
    const { hero, report } = this;
    const total = { type: 'attack' as const, by: 'hero' as const, hit: false, roll: 0, damage: 0 };
    let landed = 0;
    for (let left = blows; left > 0 && !target.isDefeated; left--) {
      const { hit, roll, damage } = hero.attack(target, this.luck, this);
      if (hit) landed++;
      total.roll += roll;
      total.damage += damage;
    }
    total.hit = landed > 0;
    this.dealt += total.damage;
    report?.(total, target);
    const damage = target.isDefeated ? 0 : landed * target.moves.stats.thorns;
    if (damage > 0) {
      const isFatal = damage >= hero.health;
      hero.suffer(damage);
      this.noteWound({ type: 'harmed', by: 'foe', cause: 'thorns', damage }, isFatal, target);
    }
    return total.hit;
  }

  private strikeHero(foe: DeepFoe): void {
    const { hero } = this;
    const { blows, drain, theft, opening } = foe.moves.stats;
    const { roll, force, damage, isFatal } = foe.attack(hero, this.luck, this);
    this.noteWound({ type: 'attack', by: 'foe', hit: true, roll, damage }, isFatal, foe);
    const isUnblocked = this.block === 0 && this.suffered > 0;
    if (isUnblocked) this.changePurse(-theft, foe);
    const amount = isUnblocked ? Math.min(hero.focus, drain) : 0;
    if (amount > 0) {
      hero.loseFocus(amount);
      this.report?.({ type: 'drained', amount }, foe);
    }
    const reflected = hero.isDefeated ? 0 : this.stats.reflect * force * blows;
    if (reflected > 0) this.harm(foe, 'reflect', reflected * opening);
  }

  private noteWound(fact: Extract<DeepBattleFact, { damage: number }>, isFatal: boolean, foe: DeepFoe): void {
    this.suffered += fact.damage;
    this.report?.(fact, foe);
    if (isFatal && !this.hero.isDefeated) this.report?.({ type: 'revived' }, foe);
  }

  /** Damage that no armour stops and no height escapes. */
  private harm(foe: DeepFoe, cause: 'burst' | 'reflect', amount: number): void {
    this.credit(foe, cause, foe.suffer(Math.round(amount)));
  }

  private credit(foe: DeepFoe, cause: 'burst' | 'poison' | 'reflect', damage: number): void {
    this.dealt += damage;
    this.report?.({ type: 'harmed', by: 'hero', cause, damage }, foe);
  }

  /** Heals the hero by a share of what has been dealt since the last time, and by `extra`. */
  private leech(target: DeepFoe, extra: number): void {
    this.healHero(Math.round(this.stats.leech * this.dealt + extra), target);
    this.dealt = 0;
  }

  private healHero(amount: number, foe: DeepFoe): void {
    const healed = this.hero.isDefeated ? 0 : this.hero.heal(amount);
    if (healed > 0) this.report?.({ type: 'leeched', healed }, foe);
  }

  /** The hero can lose no more than is in the purse. */
  private changePurse(change: number, foe: DeepFoe): void {
    const { hero } = this;
    if (change > 0) {
      hero.earn({ gold: change });
      this.report?.({ type: 'gained-gold', amount: change }, foe);
    } else if (change < 0 && hero.funds > 0) {
      const amount = Math.min(hero.funds, -change);
      hero.pay(amount);
      this.report?.({ type: 'lost-gold', amount }, foe);
    }
  }
}
