import type { Advice } from '../../../../engine/advisor.js';
import { percent } from '../../../../engine/words.js';
import type { DeepQuestBattle } from '../rules/battle/battle.js';
import { forecast } from '../rules/battle/forecast.js';
import { BattleSearch, isAimed, type RatedAction } from './search.js';

export function adviseInBattle(battle: DeepQuestBattle): Advice {
  const rated = new BattleSearch(battle).best();
  if (!rated) return { choice: 'fight', reason: () => 'Fight: there is nothing else to do.' };
  const mustTurn = isAimed(battle.hero, rated.action) && rated.target !== battle.target;
  return {
    choice: mustTurn ? 'target' : rated.action.id,
    reason() {
      if (mustTurn) battle.aimAt(rated.target);
      const action = mustTurn
        ? `Turn to ${battle.namesOf(rated.target).title}, then ${rated.action.name}`
        : rated.action.name;
      return `${action}: ${reasonFor(battle, rated)}.`;
    },
  };
}

/** Less health than this is never the reason for a choice. */
const TRIFLE = 3;

/** The plainest thing that sets a prospect apart from its rival, which by default is simply fighting. */
export function reasonFor(
  battle: DeepQuestBattle,
  { action, target: aim }: RatedAction,
  rival?: RatedAction,
): string {
  const { hero, standing } = battle;
  const { fight, tale } = hero.rulebook;
  if (rival) battle.aimAt(rival.target);
  const plain = forecast(battle, rival?.action ?? fight);
  if (rival) battle.aimAt(aim);
  const { target } = battle;
  const seen = forecast(battle, action);
  const saving = `you take ${seen.taken}, not ${plain.taken}`;
  const saves = plain.taken - seen.taken >= TRIFLE;
  const has = (hook: string, { effects } = action) => effects.some(({ on }) => on === hook);
  if (action.kind === 'run')
    return `${percent(battle.chanceToEscape)} to get away, and staying would cost more than it pays`;
  if (plain.isFatal && !seen.isFatal)
    return `${rival?.action.name ?? 'just fighting'} would ${plain.isFinal ? 'be the death of you' : 'cost you a life'}, and this way you ${seen.healed > 0 ? `heal ${seen.healed} and ` : ''}take ${seen.taken}`;
  if (action.supply && action.supply.healing > 0)
    return `you have ${hero.health} health, and drinking now costs you only this turn's ${plain.dealt} damage`;
  if (seen.killed.length > (rival ? plain.killed.length : 0))
    return seen.taken === 0
      ? 'a foe that falls never makes its move'
      : 'one foe fewer means fewer blows on every turn to come';
  if (seen.stops && !(rival && plain.stops))
    return `it stops the ${target.moves.current.name}, so you take ${seen.taken}`;
  const opened =
    has('block') &&
    !has('block', rival?.action ?? fight) &&
    standing.find(({ moves }) => moves.current.ifGuarded);
  if (opened)
    return `${saves ? `${saving}, and ` : ''}a blocked ${opened.moves.current.name} leaves it wide open`;
  if (saves) return `${saving}${seen.focus > 0 ? `, and earn ${seen.focus} ${tale.focus}` : ''}`;
  if (seen.dealt > 0 && seen.dealt >= plain.dealt && target.moves.stats.opening > 1)
    return `it is open to ${target.moves.stats.opening} times the damage, so this deals ${seen.dealt}`;
  if (has('poison')) return 'poison goes past armour, and works on while you guard or drink';
  if (has('fury') || has('sap') || has('edge'))
    return 'it pays you back on the turns to come, and this fight has some way to go';
  if (seen.healed > plain.healed) return `it deals ${seen.dealt} and heals ${seen.healed}`;
  if (seen.dealt > plain.dealt)
    return `it deals ${seen.dealt}, not ${plain.dealt}, and a shorter fight costs less health`;
  if (rival?.action.supply) return `it keeps your ${rival.action.name} for a worse moment`;
  if (rival && seen.focus > plain.focus)
    return `it leaves you ${seen.focus - plain.focus} more ${tale.focus}, which will do more on another turn`;
  if (rival) return 'it leaves you better placed for the moves that can come next';
  if (seen.dealt === 0) return `no blow is worth striking this turn, and your ${tale.focus} will keep`;
  if (action === fight && !battle.momentum.isTired && standing.some(({ moves }) => moves.current.next))
    return `it deals ${seen.dealt}, and keeps your block fresh for what comes next`;
  return `taking ${seen.taken} is a fair price for dealing ${seen.dealt}, and your ${tale.focus} will do more on another turn`;
}
