import type { Luck } from '../../../engine/dice.js';
import type { Adventurer } from '../adventurer.js';
import type { BattleFact, FoeView } from '../frame.js';
import type { Facing, FoeMoveId } from '../ids.js';
import { type Foe, type FoeRecord, foeFrom, rankOf } from './foes.js';
import { isTelegraphed, MOVE_TABLE } from './moves.js';
import { chanceToEscape, chanceToHitFoe, damageToFoe, damageToHero, forceOfBlow } from './odds.js';

/** In the order of the menu. */
export const TACTICS = ['fight', 'bomb', 'potion', 'run', 'super-potion', 'guard'] as const;
export type Tactic = (typeof TACTICS)[number];

export type BattleResult = 'won' | 'lost' | 'escaped';
export type Report = (fact: BattleFact) => void;

type Stance = Pick<FoeView, 'facing' | 'move' | 'beat' | 'killingBlows'>;
export type BattleRecord = FoeRecord & Stance;

/** One fight, turn by turn. It reports bare facts, and leaves the words to the story. */
export class Battle {
  readonly facing: Facing;
  /** Settled a turn ahead, so that the player always sees what is coming. */
  move: FoeMoveId;
  beat: number;
  killingBlows: number;

  constructor(
    readonly hero: Adventurer,
    readonly foe: Foe,
    stance: Stance,
  ) {
    this.facing = stance.facing;
    this.move = stance.move;
    this.beat = stance.beat;
    this.killingBlows = stance.killingBlows;
  }

  static resume(hero: Adventurer, record: BattleRecord): Battle {
    return new Battle(hero, foeFrom(record, hero), record);
  }

  /** The health at or below which the foe readies its next killing blow. */
  get killingBlowAt(): number | undefined {
    const parts = (this.foe.breed.habits.killingBlows ?? 0) + 1;
    return this.killingBlows > 0 ? Math.floor((this.foe.maxHealth * this.killingBlows) / parts) : undefined;
  }

  obstacleTo(tactic: Tactic): 'bombproof' | 'none-held' | 'unhurt' | undefined {
    const { hero, foe } = this;
    if (tactic === 'bomb')
      return !foe.fearsBombs ? 'bombproof' : hero.count('bomb') ? undefined : 'none-held';
    return tactic === 'potion' || tactic === 'super-potion' ? hero.obstacleToDrinking(tactic) : undefined;
  }

  /** Gives a quicker monster its one free blow. */
  open(luck: Luck, report: Report): BattleResult | undefined {
    return this.foe.ambushes(this.hero) ? this.answer(false, luck, report) : undefined;
  }

  /** Plays the hero's action and the foe's answer. Undefined while the fight goes on. */
  take(tactic: Tactic, luck: Luck, report: Report): BattleResult | undefined {
    const { hero, foe } = this;
    const healthBefore = foe.health;
    if (tactic !== 'fight' && hero.woundUp) {
      hero.woundUp = false;
      report({ type: 'wind-up-lost' });
    }
    if (tactic === 'fight') this.fight(luck, report);
    else if (tactic === 'guard') report({ type: 'guarded' });
    else if (tactic === 'bomb') this.bomb(report);
    else if (tactic !== 'run') report(hero.drink(tactic));
    else if (this.run(luck, report)) return 'escaped';
    if (foe.isDefeated) return 'won';
    if (foe.health === healthBefore) this.feed(report);
    return this.answer(tactic === 'guard', luck, report);
  }

  save(): BattleRecord {
    const { kind, name, attack, speed, armour } = this.foe.breed;
    const { health, maxHealth } = this.foe;
    const { facing, move, beat, killingBlows } = this;
    const usualAttack = [attack.low, attack.high] as const;
    return { kind, name, health, maxHealth, usualAttack, speed, armour, facing, move, beat, killingBlows };
  }

  view(): FoeView {
    const record = this.save();
    const [low, high] = record.usualAttack;
    return {
      ...record,
      boss: rankOf(record.kind),
      attack: [forceOfBlow(this, low), forceOfBlow(this, high)],
    };
  }

  private fight(luck: Luck, report: Report): void {
    const { hero, foe } = this;
    hero.woundUp = hero.mustWindUp;
    if (hero.woundUp) {
      report({ type: 'wound-up' });
      return;
    }
    for (let blow = 0; blow < hero.blowsPerTurn && !foe.isDefeated; blow++) {
      const hit = luck.happens(chanceToHitFoe(this));
      const roll = hit ? hero.strike(luck).roll : 0;
      const damage = hit ? damageToFoe(this, roll) : 0;
      foe.takeHit(damage);
      report({ type: 'attack', by: 'hero', hit, roll, damage });
    }
  }

  private bomb(report: Report): void {
    this.hero.giveUp('bomb');
    this.foe.takeHit(this.foe.health);
    report({ type: 'bombed' });
  }

  private run(luck: Luck, report: Report): boolean {
    const escaped = luck.happens(chanceToEscape(this));
    report({ type: 'ran', escaped });
    return escaped;
  }

  private feed(report: Report): void {
    const healed = this.foe.heal(this.foe.breed.habits.feeds ?? 0);
    if (healed > 0) report({ type: 'fed', healed });
  }

  private answer(guarding: boolean, luck: Luck, report: Report): BattleResult | undefined {
    const { hero, foe } = this;
    if (MOVE_TABLE[this.move].force > 0) {
      const hit = luck.happens(foe.chanceToHit(hero));
      const roll = hit ? foe.strike(luck).roll : 0;
      const damage = damageToHero(this, roll, guarding);
      hero.takeHit(damage);
      report({ type: 'attack', by: 'foe', hit, roll, damage });
    }
    if (hero.isDefeated) {
      if (!hero.giveUp('phoenix-down')) return 'lost';
      hero.heal();
      report({ type: 'revived' });
    }
    if (this.move === 'doom') this.killingBlows = Math.max(0, this.killingBlows - 1);
    this.move = this.nextMove(guarding);
    if (isTelegraphed(this.move)) report({ type: 'telegraph', move: this.move });
    return undefined;
  }

  private nextMove(guarded: boolean): FoeMoveId {
    if (this.foe.health <= (this.killingBlowAt ?? 0)) return 'doom';
    const { ifGuarded } = MOVE_TABLE[this.move];
    if (guarded && ifGuarded) return ifGuarded;
    const { cycle } = this.foe.breed.habits;
    this.beat = (this.beat + 1) % cycle.length;
    return cycle[this.beat] ?? cycle[0];
  }
}
