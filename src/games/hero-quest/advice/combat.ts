import { capitalised, counted, percent } from '../../../engine/words.js';
import { standIn } from '../adventurer.js';
import { Battle } from '../battle/battle.js';
import { chanceToEscape, chanceToHitFoe, rangeToFoe, rangeToHero } from '../battle/odds.js';
import { blowsNeeded, costOfFighting, type Play, sensiblePlay } from '../battle/tactics.js';
import type { FoeView, HeroQuestView } from '../frame.js';
import { named, span } from '../story/phrases.js';
import { TALES } from '../story/settings.js';
import type { Tale } from '../story/tale.js';
import type { Advice } from './advice.js';

/** A copy of the battle in a Frame, to ask questions of. */
export function battleIn({ hero }: HeroQuestView, foe: FoeView): Battle {
  return Battle.resume(standIn(hero), foe);
}

export function adviseInBattle(view: HeroQuestView, foe: FoeView): Advice {
  const battle = battleIn(view, foe);
  const play = sensiblePlay(battle);
  const tale = TALES[view.setting];
  return {
    choice: play.tactic,
    reason: () => `${capitalised(deedOf(tale, battle, play))}: ${groundsOf(tale, battle, play)}.`,
  };
}

function deedOf(tale: Tale, battle: Battle, { tactic }: Play): string {
  if (tactic === 'potion' || tactic === 'super-potion')
    return `use ${named(tale, battle.hero.potionFor(tactic))}`;
  if (tactic === 'bomb') return `throw ${named(tale, 'bomb')}`;
  return tactic === 'run' ? `run (${percent(chanceToEscape(battle))})` : tactic;
}

function groundsOf(tale: Tale, battle: Battle, { why }: Play): string {
  const { hero, foe } = battle;
  const blow = `${percent(chanceToHitFoe(battle))} to hit for ${span(rangeToFoe(battle))}`;
  const threat = span(rangeToHero(battle));
  switch (why) {
    case 'finish':
      return `${blow}, and it has only ${foe.health} left`;
    case 'hopeless':
      if (blowsNeeded(battle) === Infinity) return `its armour of ${foe.breed.armour} stops your every blow`;
      if (battle.killingBlows === 0)
        return `it needs about ${blowsNeeded(battle)} more blows, and you have nothing to heal with`;
      return `it has ${counted(battle.killingBlows, 'killing blow')} left, and you have ${named(tale, 'phoenix-down', hero.count('phoenix-down'))}`;
    case 'doomed':
      return `nothing survives ${threat}, so save your healing and let ${named(tale, 'phoenix-down')} raise you`;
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
