import type { Luck } from '../../../../../engine/dice.js';
import type { Choice } from '../../../../../engine/frame.js';
import { drinkChoice, refusedSupply, supplyChoice } from '../phases/bag.js';
import type { Rulebook } from '../rulebook.js';
import type { Ware } from '../wares.js';
import { span } from '../wording.js';
import type { Battle, Tactic, Witness } from './battle.js';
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

  play({ hero, foe }, luck, witness) {
    if (hero.windUp()) {
      witness({ type: 'wound-up' });
      return;
    }
    for (let left = hero.blowsPerTurn; left > 0 && !foe.isDefeated; left--) {
      const { hit, roll, damage } = hero.attack(foe, luck);
      witness({ type: 'attack', by: 'hero', hit, roll, damage });
    }
  },
};

function blowOf(battle: Battle): string {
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

  play(_battle, _luck, witness) {
    witness({ type: 'guarded' });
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

  play({ chanceToEscape }, luck, witness) {
    const escaped = luck.happens(chanceToEscape);
    witness({ type: 'ran', escaped });
    return escaped ? 'escaped' : undefined;
  },
};

export class Throw implements Tactic {
  readonly id: string;

  constructor(readonly supply: Ware) {
    this.id = supply.id;
  }

  choiceIn(battle: Battle): Choice {
    const { supply } = this;
    return battle.canThrow(supply)
      ? supplyChoice(supply, `kills it (${supply.countOn(battle.hero)} left)`)
      : refusedSupply(supply, battle.foe.immunityTo(supply) ?? `You have no ${supply.name}.`);
  }

  play({ hero, foe }: Battle, _luck: Luck, witness: Witness): undefined {
    hero.giveUp(this.supply);
    foe.succumb();
    witness({ type: 'bombed' });
  }
}

export class Drink implements Tactic {
  readonly id: string;

  constructor(readonly supply: Ware) {
    this.id = supply.id;
  }

  choiceIn({ hero }: Battle): Choice {
    return drinkChoice(hero, this.supply);
  }

  play({ hero }: Battle, _luck: Luck, witness: Witness): undefined {
    witness(hero.drink(this.supply));
  }
}

/** In the order of a battle's menu. */
export function tacticsOf({ bombs, potions }: Rulebook): Tactic[] {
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
