import type { Advice } from '../../../../engine/advisor.js';
import { tryOut } from '../../../../engine/undo.js';
import { listed, percent } from '../../../../engine/words.js';
import type { DeepQuestBattle } from '../rules/battle/battle.js';
import { forecast, UNLUCKY } from '../rules/battle/forecast.js';
import type { BattleAction } from '../rules/rulebook.js';
import { BattleSearch, isAimed } from './search.js';

export function adviseInBattle(battle: DeepQuestBattle): Advice {
  const best = new BattleSearch(battle).best();
  if (!best) return { choice: 'fight', reason: () => 'Fight: there is nothing else to do.' };
  const { action, target } = best;
  const mustTurn = isAimed(battle.hero, action) && target !== battle.target;
  return {
    choice: mustTurn ? 'target' : action.id,
    reason() {
      if (mustTurn) battle.aimAt(target);
      const advice = mustTurn ? `Turn to ${battle.namesOf(target).title}, then ${action.name}` : action.name;
      const isRolled = [battle.hero, ...battle.standing].some(({ attackDice }) => attackDice.sides > 1);
      return `${advice}: ${reasonFor(battle, action)}${isRolled ? ', at the lowest rolls' : ''}.`;
    },
  };
}

/** Less health than this is never the reason for a choice. */
const TRIFLE = 3;

/** The plainest thing that sets an action apart from simply fighting. Each figure comes from playing the turn. */
function reasonFor(battle: DeepQuestBattle, action: BattleAction): string {
  const { hero } = battle;
  const { fight, tale } = hero.rulebook;
  const [seen, plain] = [forecast(battle, action), forecast(battle, fight)];
  const cost = seen.isFatal ? `you take ${seen.taken} and fall` : `you take ${seen.taken}`;
  if (action.kind === 'run') {
    const chance = battle.chanceToEscape;
    return `${percent(chance)} to get away${chance < 1 ? `, and otherwise ${cost}` : ''}`;
  }
  const healing = seen.healed > 0 ? `you heal ${seen.healed}, and ` : '';
  if (plain.isFatal && !seen.isFatal)
    return `just fighting would ${plain.isFinal ? 'be the death of you' : 'cost you a life'}, and this way ${healing}${cost}`;
  if (seen.killed.length > 0)
    return `it kills ${listed(seen.killed.map((foe) => battle.namesOf(foe).title))}, and ${cost}`;
  if (seen.stopped.length > 0)
    return `it stops the ${listed(seen.stopped.map(({ moves }) => moves.current.name))}, and ${cost}`;
  const facts = [
    seen.dealt > 0 && `you deal ${seen.dealt}${seen.dealt > plain.dealt ? `, not ${plain.dealt}` : ''}`,
    seen.healed > 0 && `you heal ${seen.healed}`,
    plain.taken - seen.taken >= TRIFLE ? `${cost}, not ${plain.taken}` : cost,
    seen.focus > 0 && `you earn ${seen.focus} ${tale.focus}`,
    seen.gold > plain.gold && `you end with ${seen.gold - plain.gold} more ${tale.gold} than if you fought`,
    seen.newForm && `you become ${seen.newForm}`,
    ...lastingGainsOf(battle, action),
  ];
  return facts.filter(Boolean).join('; ');
}

/** What the turn leaves in the hero's favour for the turns to come. */
function lastingGainsOf(battle: DeepQuestBattle, action: BattleAction): string[] {
  const { target, momentum, standing } = battle;
  const [poison, fury] = [target.poison.amount, target.fury.amount];
  const guardable = standing.map((foe) => ({ foe, move: foe.moves.current }));
  return tryOut(battle, () => {
    if (battle.take(action, UNLUCKY)) return [];
    const staggered = guardable.filter(
      ({ foe, move }) =>
        battle.momentum.isTired && foe.moves.current.id === move.ifGuarded && foe.moves.stats.opening > 1,
    );
    const gains = [
      ...staggered.map(({ move }) => `the blocked ${move.name} leaves it open`),
      target.poison.amount > poison && `it is left with ${target.poison.amount} poison`,
      target.fury.amount < fury && `it loses ${fury - target.fury.amount} attack`,
      battle.momentum.fury > momentum.fury &&
        `you gain ${battle.momentum.fury - momentum.fury} damage for the battle`,
      battle.momentum.edge > momentum.edge && `your next attack is ${percent(battle.momentum.edge)} stronger`,
    ];
    return gains.filter((gain) => typeof gain === 'string');
  });
}
