import type { Advice } from '../../../../engine/advisor.js';
import { capitalised, counted, percent } from '../../../../engine/words.js';
import { span } from '../../shared/rules/wording.js';
import type { ClassicQuestBattle } from '../rules/battle/battle.js';
import { blowsNeeded, cannotPierce, chanceToHitFoe, rangeToFoe, rangeToHero } from '../rules/battle/odds.js';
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

/** A rule of thumb can apply where its usual reason is untrue, as with a pack's moves. The bare figures are then given. */
function reasonOf(battle: ClassicQuestBattle, { why }: ReasonedTactic): string {
  const { hero, foe, rulebook, move } = battle;
  const { killingBlows } = battle.moves;
  const blow = `${percent(chanceToHitFoe(battle))} to hit for ${span(rangeToFoe(battle))}`;
  const threat = rangeToHero(battle);
  const danger = `its next blow takes ${span(threat)} of your ${hero.health}`;
  const effort = cannotPierce(battle)
    ? `no blow of yours is above its armour of ${foe.breed.armour}`
    : effortOf(battle);
  switch (why) {
    case 'finish':
      return `${blow}, and it has only ${foe.health} left`;
    case 'hopeless':
      if (cannotPierce(battle)) return effort;
      return killingBlows > hero.spareLives
        ? `it has ${counted(killingBlows, 'killing blow')} left, and you have ${rulebook.spareLivesNamed(hero.spareLives)}`
        : `${effort}, and you have nothing to heal with`;
    case 'doomed':
      return threat.low >= hero.maxHealth && hero.spareLives > 0
        ? `its next blow takes ${span(threat)}, so save your healing and let ${rulebook.spareLivesNamed(1)} raise you`
        : danger;
    case 'danger':
      return danger;
    case 'parry': {
      const opening = move.ifGuarded && killingBlows === 0 ? rulebook.moves.get(move.ifGuarded).opening : 1;
      const reward = opening > 1 ? `, and then it takes ${opening}x damage` : '';
      return `you take ${span(rangeToHero(battle, true))} instead of ${span(threat)}${reward}`;
    }
    case 'lull':
      return chanceToHitFoe(battle) * rangeToFoe(battle).high === 0
        ? `no blow can hurt it this turn, and you have ${hero.health} health`
        : danger;
    case 'costly':
      return `${effort}, and ${danger}`;
    case 'press':
      return `${hero.mustWindUp ? 'the wind-up comes first' : blow}; ${danger}`;
  }
}

function effortOf(battle: ClassicQuestBattle): string {
  const blows = blowsNeeded(battle);
  return blows === Infinity
    ? 'your plain blows do it no harm'
    : `it needs about ${counted(blows, 'more blow')}`;
}
