import { costliest, type Misstep, type Review, type Step } from '../../../../engine/review.js';
import { counted, percent } from '../../../../engine/words.js';
import { namedAll } from '../../shared/rules/wares.js';
import { DeepQuestBattle } from '../rules/battle/battle.js';
import { describeCost, type Forecast, forecast } from '../rules/battle/forecast.js';
import { DeepAdventurer } from '../rules/hero.js';
import type { DeepQuestRulebook } from '../rules/rulebook.js';
import { describeEffects, signed } from '../rules/wording.js';
import { HOUR } from '../rules/world.js';
import type { DeepQuestFrame } from '../schema.js';
import { Appraiser, rankedOptions } from './appraisal.js';
import { rehearse } from './rehearsal.js';
import { BattleSearch, isAimed, type RatedAction } from './search.js';
import { bestBasket } from './shopping.js';
import { DeepTravelAdvisor } from './travel.js';

type DeepStep = Step<DeepQuestFrame>;
type Fault = Omit<Misstep, 'turn'>;

/** Smaller gaps than this are within the judgement's own error. */
const NOISE = 5;
/** A life is the most that one choice can cost. */
const LIFE = 100;
/** Searching is slow, and no real game is this long. */
const MOST_WEIGHED = 1500;

/** Sets each choice beside the hint's, in points of health. */
export function review(rulebook: DeepQuestRulebook, steps: readonly DeepStep[]): Review {
  const missteps = steps.slice(-MOST_WEIGHED).flatMap((step) => {
    const fault = faultIn(rulebook, step);
    return fault && fault.cost >= NOISE
      ? [{ turn: step.after.turn, cost: Math.min(LIFE, Math.round(fault.cost)), text: fault.text }]
      : [];
  });
  const decisionCost = missteps.reduce((total, { cost }) => total + cost, 0);
  const luck = Math.round(steps.reduce((total, step) => total + luckIn(rulebook, step), 0)) || 0;
  const verdict =
    decisionCost > 0
      ? `The hints would have made ${counted(missteps.length, 'choice')} differently. Counting ${rulebook.tale.focus} and longer fights too, they cost about ${Math.round(decisionCost / missteps.length)} health apiece.`
      : 'No choice cost you much.';
  return {
    unit: 'points of health',
    luck,
    decisionCost,
    summary: [verdict, ...standingAtEnd(rulebook, steps)],
    missteps: costliest(missteps),
    notCovered:
      'Costs are estimates. Routes and hunts are not weighed, and the only luck counted is that of running.',
  };
}

function faultIn(rulebook: DeepQuestRulebook, { before, choice }: DeepStep): Fault | undefined {
  const { view, phase } = before;
  if (phase === 'explore') return undefined;
  const battle = view.battle && DeepQuestBattle.seenIn(rulebook, view, view.battle);
  if (battle)
    return phase === 'battle'
      ? inBattle(battle, choice)
      : choice === 'engage'
        ? atLair(battle, before)
        : undefined;
  const hero = DeepAdventurer.seenIn(rulebook, view);
  if (phase === 'shop') return inStore(hero, before, choice);
  const options = rankedOptions(hero, before);
  const [best, taken] = [options[0], options.find(({ id }) => id === choice)];
  // Such worths are rough, so only half of the gap is counted.
  return (
    best &&
    taken && {
      cost: (best.worth - taken.worth) / 2,
      text: `"${taken.name}" (${describeEffects(rulebook, taken)}) was worth about ${Math.round(taken.worth)} health to your build, and "${best.name}" (${describeEffects(rulebook, best)}) about ${Math.round(best.worth)}.`,
    }
  );
}

function inBattle(battle: DeepQuestBattle, choice: string): Fault | undefined {
  const { hero, target } = battle;
  const search = new BattleSearch(battle);
  const ratings = search.ratings();
  const best = search.best(ratings);
  const taken = ratings.find(
    ({ action, target: aim }) => action.id === choice && (!isAimed(hero, action) || aim === target),
  );
  if (!best || !taken || best.worth - taken.worth < NOISE) return undefined;
  // Once the best that is left is to flee a boss, the game was lost by some earlier choice.
  if (battle.leader.is('boss') && best.action.kind === 'run') return undefined;
  const told = ({ action, target: aim }: RatedAction) => {
    if (action.kind === 'run') return `Run (${percent(battle.chanceToEscape)} to get away)`;
    battle.aimAt(aim);
    const seen = forecast(battle, action);
    const at = isAimed(hero, action) && battle.otherTarget ? ` on ${battle.namesOf(aim).title}` : '';
    const focus = seen.focus === 0 ? '' : `, ${signed(seen.focus)} ${hero.rulebook.tale.focus}`;
    return `${action.name}${at} (${workOf(seen)}, ${describeCost(seen)}${focus})`;
  };
  const text = `At ${hero.health} health, facing ${battle.namesOf(target).title}'s ${target.moves.current.name}, you chose ${told(taken)}. ${told(best)} was better.`;
  return { cost: best.worth - taken.worth, text };
}

function workOf({ dealt, healed }: Forecast): string {
  if (healed === 0) return `deal ${dealt}`;
  return dealt === 0 ? `heal ${healed}` : `deal ${dealt}, heal ${healed}`;
}

function atLair(battle: DeepQuestBattle, frame: DeepQuestFrame): Fault | undefined {
  const preparation = new DeepTravelAdvisor(battle.hero, frame).preparation();
  if (!preparation) return undefined;
  const { trials, wins } = rehearse(battle);
  const text = `You engaged ${battle.leader.title} in a state that won ${wins.length} of ${trials} trial fights. Better to ${preparation}.`;
  return { cost: LIFE * (1 - wins.length / trials), text };
}

function inStore(hero: DeepAdventurer, { view }: DeepQuestFrame, choice: string): Fault | undefined {
  const price = view.shelf.find(({ item }) => item === choice)?.price;
  const basket = bestBasket(hero, view);
  if (price === undefined || basket.some(({ ware }) => ware.id === choice)) return undefined;
  const ware = hero.rulebook.items.get(choice);
  const better =
    basket.length > 0 ? `buying ${namedAll(basket.map((purchase) => purchase.ware))}` : 'keeping it';
  const worth = new Appraiser(hero, view).ofWare(ware);
  const why =
    !ware.isWorn || hero.canUse(ware)
      ? `which was worth only about ${Math.round(worth)} health by then`
      : 'which none of your skills or perks could use';
  return {
    cost: price - worth,
    text: `You spent ${price} on ${ware.named()}, ${why}. Better was ${better}.`,
  };
}

/** A failed run costs the foes' turn, and so a good one saves it. */
function luckIn(rulebook: DeepQuestRulebook, { before: { view }, choice, after }: DeepStep): number {
  if (choice !== 'run' || !view.battle) return 0;
  const battle = DeepQuestBattle.seenIn(rulebook, view, view.battle);
  return (Number(after.phase === 'explore') - battle.chanceToEscape) * forecast(battle, rulebook.run).taken;
}

function standingAtEnd(rulebook: DeepQuestRulebook, steps: readonly DeepStep[]): string[] {
  const last = steps.at(-1)?.after;
  if (!last) return [];
  const { minutes, hero, tended, places } = last.view;
  const hour = Math.floor(minutes / HOUR);
  const clock = `By hour ${hour} you were level ${hero.level}, and the bosses had grown ${Math.round(100 * hour * rulebook.content.night.growth.boss)}%.`;
  if (last.status !== 'lost') return [clock];
  const helpers = places.filter(({ kind }) => kind === 'person').length - tended.length;
  const items = namedAll(hero.items.map(rulebook.items.get)) || 'an empty bag';
  return [
    clock,
    `You fell with ${items} and ${hero.gold + hero.hides} to spend, and ${counted(helpers, 'townsperson', 'townspeople')} could still have patched you up.`,
  ];
}
