import type { Ware } from '../../../shared/rules/wares.js';
import type { ClassicQuestBattle, Tactic } from './battle.js';
import {
  blowsNeeded,
  cannotPierce,
  chanceToHitFoe,
  costOfFighting,
  damageToFoe,
  damageToHero,
  rangeToHero,
} from './odds.js';
import { Drink, FIGHT, GUARD, RUN, Throw } from './tactics.js';

/** One turn's choice, with the name of the rule of thumb that made it. */
export interface ReasonedTactic {
  readonly tactic: Tactic;
  readonly why: 'finish' | 'hopeless' | 'doomed' | 'danger' | 'parry' | 'lull' | 'costly' | 'press';
}

/**
 * How the hero fights in a rehearsal. The Engage estimate rests on this and replays record the
 * estimate, so it is part of the rules: better advice belongs in the advisor.
 */
export function sensiblePlay(battle: ClassicQuestBattle): ReasonedTactic {
  return new STYLES[battle.foe.breed.kind.row.foughtAs ?? 'skirmish'](battle).play();
}

abstract class FightingStyle {
  constructor(protected readonly battle: ClassicQuestBattle) {}

  play(): ReasonedTactic {
    const { battle } = this;
    if (this.isHopeless()) return { tactic: RUN, why: 'hopeless' };
    if (battle.move.isKillingBlow) return { tactic: FIGHT, why: 'doomed' };
    if (this.canFinish() && chanceToHitFoe(battle) === 1) return { tactic: FIGHT, why: 'finish' };
    return this.weighUp();
  }

  /** The choice when nothing forces one. */
  protected abstract weighUp(): ReasonedTactic;

  protected isHopeless(): boolean {
    const { battle } = this;
    return cannotPierce(battle) || battle.moves.killingBlows > battle.hero.spareLives;
  }

  protected isInDanger(): boolean {
    return this.battle.hero.health <= this.worstBlow();
  }

  protected canFinish(): boolean {
    const { battle } = this;
    return damageToFoe(battle, battle.hero.attackDice.low) >= battle.foe.health && !battle.hero.mustWindUp;
  }

  /** The potions held that leave the hero standing after the next blow, weakest first. */
  protected savingDrinks(): Ware[] {
    const { hero, rulebook } = this.battle;
    const worst = this.worstBlow();
    const saves = ({ healing }: Ware) => Math.min(hero.maxHealth, hero.health + healing) > worst;
    return rulebook.potions
      .filter((potion) => potion.countOn(hero) > 0 && hero.canDrink(potion) && saves(potion))
      .sort((a, b) => a.healing - b.healing);
  }

  private worstBlow(): number {
    return damageToHero(this.battle, this.battle.foe.attackDice.high);
  }
}

/** A fight that would cost this much health is worth a bomb, or a good chance to leave. */
const COSTLY_FIGHT = 22;

/** Spends as little as it can, since there are more fights to come. */
class Skirmish extends FightingStyle {
  protected override weighUp(): ReasonedTactic {
    const { battle } = this;
    const getaway = battle.chanceToEscape;
    const bomb = battle.rulebook.bombs.find((candidate) => battle.canThrow(candidate));
    if (this.isInDanger()) {
      const [drink] = this.savingDrinks();
      const rescue = bomb ? new Throw(bomb) : drink && new Drink(drink);
      const safe = getaway === 1 ? RUN : rescue;
      const gamble = this.canFinish() && chanceToHitFoe(battle) > getaway ? FIGHT : RUN;
      return { tactic: safe ?? gamble, why: 'danger' };
    }
    if (this.canFinish()) return { tactic: FIGHT, why: 'finish' };
    const cost = costOfFighting(battle);
    if (bomb && cost >= COSTLY_FIGHT) return { tactic: new Throw(bomb), why: 'costly' };
    if (battle.hero.health - cost < COSTLY_FIGHT || (cost >= COSTLY_FIGHT && getaway === 1)) {
      return { tactic: RUN, why: 'costly' };
    }
    const canParry = battle.move.ifGuarded && blowsNeeded(battle) > 1;
    return canParry ? { tactic: GUARD, why: 'parry' } : { tactic: FIGHT, why: 'press' };
  }
}

/** Spends whatever it takes, since leaving would undo every blow. */
class Duel extends FightingStyle {
  protected override isHopeless(): boolean {
    if (super.isHopeless()) return true;
    const { hero, rulebook } = this.battle;
    const hasReserves = hero.spareLives > 0 || hero.supplies.some(({ healing }) => healing > 0);
    return !hasReserves && costOfFighting(this.battle) > hero.health + (rulebook.potions[0]?.healing ?? 0);
  }

  protected override weighUp(): ReasonedTactic {
    const { battle } = this;
    const { hero, move } = battle;
    if (move.ifGuarded && hero.health > rangeToHero(battle, true).high)
      return { tactic: GUARD, why: 'parry' };
    if (this.isInDanger()) {
      const drink = this.savingDrinks().at(-1);
      if (drink) return { tactic: new Drink(drink), why: 'danger' };
      if (!this.canFinish() && hero.spareLives === 0) return { tactic: RUN, why: 'danger' };
    }
    if (move.opening > 0) return { tactic: FIGHT, why: 'press' };
    const [potion] = battle.rulebook.potions;
    const isThirsty = potion && hero.health <= hero.maxHealth - potion.healing && hero.canDrink(potion);
    return { tactic: isThirsty ? new Drink(potion) : GUARD, why: 'lull' };
  }
}

const STYLES = { skirmish: Skirmish, duel: Duel };
