import type { Advice } from '../../../../engine/advisor.js';
import { percent } from '../../../../engine/words.js';
import { forecast } from '../rules/battle/forecast.js';
import type { Melee } from '../rules/battle/melee.js';
import { isAimed, type Prospect, Search } from './search.js';

export function adviseInBattle(melee: Melee): Advice {
  const prospect = new Search(melee).best();
  if (!prospect) return { choice: 'fight', reason: () => 'Fight: there is nothing else to do.' };
  const mustTurn = isAimed(melee.hero, prospect.deed) && prospect.target !== melee.target;
  return {
    choice: mustTurn ? 'target' : prospect.deed.id,
    reason() {
      if (mustTurn) melee.aimAt(prospect.target);
      const deed = mustTurn
        ? `Turn to ${melee.called(prospect.target).title}, then ${prospect.deed.name}`
        : prospect.deed.name;
      return `${deed}: ${groundsFor(melee, prospect)}.`;
    },
  };
}

/** Less health than this is never the reason for a choice. */
const TRIFLE = 3;

/** The plainest thing that sets a prospect apart from its rival, which by default is simply fighting. */
export function groundsFor(melee: Melee, { deed, target: aim }: Prospect, rival?: Prospect): string {
  const { hero, standing } = melee;
  const { fight, tale } = hero.rulebook;
  if (rival) melee.aimAt(rival.target);
  const plain = forecast(melee, rival?.deed ?? fight);
  if (rival) melee.aimAt(aim);
  const { target } = melee;
  const seen = forecast(melee, deed);
  const saving = `you take ${seen.taken}, not ${plain.taken}`;
  const saves = plain.taken - seen.taken >= TRIFLE;
  const has = (hook: string, { effects } = deed) => effects.some(({ on }) => on === hook);
  if (deed.occasion === 'run')
    return `${percent(melee.chanceToEscape)} to get away, and staying would cost more than it pays`;
  if (plain.isFatal && !seen.isFatal)
    return `${rival?.deed.name ?? 'just fighting'} would ${plain.isFinal ? 'be the death of you' : 'cost you a life'}, and this way you ${seen.healed > 0 ? `heal ${seen.healed} and ` : ''}take ${seen.taken}`;
  if (deed.supply && deed.supply.healing > 0)
    return `you have ${hero.health} health, and drinking now costs you only this turn's ${plain.dealt} damage`;
  if (seen.killed.length > (rival ? plain.killed.length : 0))
    return seen.taken === 0
      ? 'a foe that falls never makes its move'
      : 'one foe fewer means fewer blows on every turn to come';
  if (seen.stops && !(rival && plain.stops))
    return `it stops the ${target.move.name}, so you take ${seen.taken}`;
  const opened =
    has('block') && !has('block', rival?.deed ?? fight) && standing.find(({ move }) => move.ifGuarded);
  if (opened) return `${saves ? `${saving}, and ` : ''}a blocked ${opened.move.name} leaves it wide open`;
  if (saves) return `${saving}${seen.focus > 0 ? `, and earn ${seen.focus} ${tale.focus}` : ''}`;
  if (seen.dealt > 0 && seen.dealt >= plain.dealt && target.opening > 1)
    return `it is open to ${target.opening} times the damage, so this deals ${seen.dealt}`;
  if (has('poison')) return 'poison goes past armour, and works on while you guard or drink';
  if (has('fury') || has('sap') || has('edge'))
    return 'it pays you back on the turns to come, and this fight has some way to go';
  if (seen.healed > plain.healed) return `it deals ${seen.dealt} and heals ${seen.healed}`;
  if (seen.dealt > plain.dealt)
    return `it deals ${seen.dealt}, not ${plain.dealt}, and a shorter fight costs less health`;
  if (rival?.deed.supply) return `it keeps your ${rival.deed.name} for a worse moment`;
  if (rival && seen.focus > plain.focus)
    return `it leaves you ${seen.focus - plain.focus} more ${tale.focus}, which will do more on another turn`;
  if (rival) return 'it leaves you better placed for the moves that can come next';
  if (seen.dealt === 0) return `no blow is worth striking this turn, and your ${tale.focus} will keep`;
  if (deed === fight && !melee.isTired && standing.some(({ move }) => move.next))
    return `it deals ${seen.dealt}, and keeps your block fresh for what comes next`;
  return `taking ${seen.taken} is a fair price for dealing ${seen.dealt}, and your ${tale.focus} will do more on another turn`;
}
