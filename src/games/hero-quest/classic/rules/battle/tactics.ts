import type { Luck } from '../../../../../engine/dice.js';
import type { Choice } from '../../../../../engine/frame.js';
import { drinkChoice, refusedSupply, supplyChoice } from '../../../shared/rules/phases/bag.js';
import type { Ware } from '../../../shared/rules/wares.js';
import { span } from '../../../shared/rules/wording.js';
import type { ClassicQuestRulebook } from '../rulebook.js';
import type { BattleListener, ClassicQuestBattle, Tactic } from './battle.js';
import { chanceToHitFoe, rangeToFoe, rangeToHero } from './odds.js';

export const FIGHT: Tactic = {
  id: 'fight',
  keepsWeaponRaised: true,

  choiceIn: (battle) => ({
    id: 'fight',
    label: 'Fight',
    hotkey: 'f',
    chance: chanceToHitFoe(battle),
    detail: blowOf(battle),
  }),

  play({ hero, foe }, luck, report) {
    if (hero.windUp()) {
      report({ type: 'wound-up' });
      return;
    }
    for (let left = hero.blowsPerTurn; left > 0 && !foe.isDefeated; left--) {
      const { hit, roll, damage } = hero.attack(foe, luck);
      report({ type: 'attack', by: 'hero', hit, roll, damage });
    }
  },
};

function blowOf(battle: ClassicQuestBattle): string {
  const { mustWindUp, blowsPerTurn } = battle.hero;
  if (mustWindUp) return 'to hit; winds up first';
  if (chanceToHitFoe(battle) === 0) return 'to hit: out of reach';
  const repeats = blowsPerTurn > 2 ? `, ${blowsPerTurn} times` : ', twice';
  return `to hit for ${span(rangeToFoe(battle))}${blowsPerTurn > 1 ? repeats : ''}`;
}

export const GUARD: Tactic = {
  id: 'guard',
  guards: true,

  choiceIn(battle) {
    const detail = `take ${span(rangeToHero(battle, true))}${battle.move.ifGuarded ? ', stagger it' : ''}`;
    return { id: 'guard', label: 'Guard', hotkey: 'g', detail };
  },

  play(_battle, _luck, report) {
    report({ type: 'guarded' });
  },
};

export const RUN: Tactic = {
  id: 'run',

  choiceIn: ({ rulebook, foe, chanceToEscape }) => ({
    id: 'run',
    label: 'Run',
    hotkey: 'r',
    chance: chanceToEscape,
    detail: `to get away; ${foe.priceOfRunning(rulebook)}`,
  }),

  play({ chanceToEscape }, luck, report) {
    const escaped = luck.happens(chanceToEscape, 'escaping');
    report({ type: 'ran', escaped });
    return escaped ? 'escaped' : undefined;
  },
};

export class Throw implements Tactic {
  readonly id: string;

  constructor(readonly supply: Ware) {
    this.id = supply.id;
  }

  choiceIn(battle: ClassicQuestBattle): Choice {
    const { supply } = this;
    return battle.canThrow(supply)
      ? supplyChoice(supply, `kills it (${supply.countOn(battle.hero)} left)`)
      : refusedSupply(supply, battle.foe.immunityTo(supply) ?? `You have no ${supply.name}.`);
  }

  play({ hero, foe }: ClassicQuestBattle, _luck: Luck, report: BattleListener): undefined {
    hero.giveUp(this.supply);
    foe.succumb();
    report({ type: 'bombed' });
  }
}

export class Drink implements Tactic {
  readonly id: string;

  constructor(readonly supply: Ware) {
    this.id = supply.id;
  }

  choiceIn({ hero }: ClassicQuestBattle): Choice {
    return drinkChoice(hero, this.supply);
  }

  play({ hero }: ClassicQuestBattle, _luck: Luck, report: BattleListener): undefined {
    report(hero.drink(this.supply));
  }
}

/** In the order of a battle's menu. */
export function tacticsOf({ bombs, potions }: ClassicQuestRulebook): Tactic[] {
  const drinks = potions.map((potion) => new Drink(potion));
  return [
    FIGHT,
    ...bombs.map((bomb) => new Throw(bomb)),
    ...drinks.slice(0, 1),
    RUN,
    ...drinks.slice(1),
    GUARD,
  ];
}
