import type { Advice } from '../../../../engine/advisor.js';
import { capitalised, counted, percent } from '../../../../engine/words.js';
import { span } from '../../shared/rules/wording.js';
import type { ClassicQuestBattle } from '../rules/battle/battle.js';
import {
  blowsNeeded,
  chanceToHitFoe,
  costOfFighting,
  rangeToFoe,
  rangeToHero,
} from '../rules/battle/odds.js';
import { type ReasonedTactic, sensiblePlay } from '../rules/battle/sensible-play.js';

export function adviseInBattle(battle: ClassicQuestBattle): Advice {
  const play = sensiblePlay(battle);
  return {
    choice: play.tactic.id,
    reason: () => `${capitalised(actionOf(battle, play))}: ${reasonOf(battle, play)}.`,
  };
}

function actionOf(
  { hero, chanceToEscape }: ClassicQuestBattle,
  { tactic: { id, supply } }: ReasonedTactic,
): string {
  if (supply?.affects('blast')) return `throw ${supply.named()}`;
  if (supply) return `use ${(hero.potionFor(supply) ?? supply).named()}`;
  return id === 'run' ? `run (${percent(chanceToEscape)} to get away)` : id;
}

function reasonOf(battle: ClassicQuestBattle, { why }: ReasonedTactic): string {
  const { hero, foe, rulebook } = battle;
  const { killingBlows } = battle.moves;
  const blow = `${percent(chanceToHitFoe(battle))} to hit for ${span(rangeToFoe(battle))}`;
  const threat = span(rangeToHero(battle));
  switch (why) {
    case 'finish':
      return `${blow}, and it has only ${foe.health} left`;
    case 'hopeless':
      if (blowsNeeded(battle) === Infinity) return `its armour of ${foe.breed.armour} stops your every blow`;
      if (killingBlows === 0)
        return `it needs about ${blowsNeeded(battle)} more blows, and you have nothing to heal with`;
      return `it has ${counted(killingBlows, 'killing blow')} left, and you have ${rulebook.spareLivesNamed(hero.spareLives)}`;
    case 'doomed':
      return `nothing survives ${threat}, so save your healing and let ${rulebook.spareLivesNamed(1)} raise you`;
    case 'danger':
      return `its next blow takes ${threat}, and you have ${hero.health}`;
    case 'parry':
      return `you take ${span(rangeToHero(battle, true))} instead of ${threat}, and get a free, double blow`;
    case 'lull':
      return `it is out of reach this turn, and you have ${hero.health} health`;
    case 'costly':
      return `fighting it out would cost about ${Math.round(costOfFighting(battle))} of your ${hero.health} health`;
    case 'press':
      return `${hero.mustWindUp ? 'the wind-up comes first' : blow}; its next blow takes ${threat} of your ${hero.health}`;
  }
}
