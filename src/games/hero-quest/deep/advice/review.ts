import { costliest, type Misstep, type Review, type Step } from '../../../../engine/review.js';
import { counted, percent } from '../../../../engine/words.js';
import { namedAll } from '../../classic/rules/wares.js';
import { type Forecast, forecast } from '../rules/battle/forecast.js';
import { tollOf } from '../rules/battle/gist.js';
import { Melee } from '../rules/battle/melee.js';
import { NightAdventurer } from '../rules/hero.js';
import type { NightRulebook } from '../rules/rulebook.js';
import { signed } from '../rules/wording.js';
import { HOUR } from '../rules/world/fire.js';
import type { DeepQuestFrame } from '../schema.js';
import { Appraiser } from './appraisal.js';
import { groundsFor } from './combat.js';
import { rankedOptions } from './options.js';
import { rehearse } from './rehearsal.js';
import { isAimed, type Prospect, Search } from './search.js';
import { bestBasket } from './shopping.js';
import { Wayfinder } from './travel.js';

type NightStep = Step<DeepQuestFrame>;
type Fault = Omit<Misstep, 'turn'>;

/** Smaller gaps than this are within the judgement's own error. */
const NOISE = 5;
/** A life is the most that one choice can cost. */
const LIFE = 100;
/** Searching is slow, and no real game is this long. */
const MOST_WEIGHED = 1500;

/** Sets each choice beside the hint's, in points of health. */
export function review(rulebook: NightRulebook, steps: readonly NightStep[]): Review {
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

function faultIn(rulebook: NightRulebook, { before, choice }: NightStep): Fault | undefined {
  const { view, phase } = before;
  if (phase === 'explore') return undefined;
  const melee = view.battle && Melee.shownIn(rulebook, view, view.battle);
  if (melee)
    return phase === 'battle'
      ? inBattle(melee, choice)
      : choice === 'engage'
        ? atLair(melee, before)
        : undefined;
  const hero = NightAdventurer.shownIn(rulebook, view);
  if (phase === 'shop') return inStore(hero, before, choice);
  const options = rankedOptions(hero, before);
  const [best, taken] = [options[0], options.find(({ id }) => id === choice)];
  // Such worths are rough, so only half of the gap is counted.
  return (
    best &&
    taken && {
      cost: (best.worth - taken.worth) / 2,
      text: `"${taken.name}" (${taken.does}) was worth about ${Math.round(taken.worth)} health to your build, and "${best.name}" (${best.does}) about ${Math.round(best.worth)}.`,
    }
  );
}

function inBattle(melee: Melee, choice: string): Fault | undefined {
  const { hero, target } = melee;
  const search = new Search(melee);
  const prospects = search.prospects();
  const best = search.best(prospects);
  const taken = prospects.find(
    ({ deed, target: aim }) => deed.id === choice && (!isAimed(hero, deed) || aim === target),
  );
  if (!best || !taken || best.worth - taken.worth < NOISE) return undefined;
  // Once the best that is left is to flee a boss, the game was lost by some earlier choice.
  if (melee.isDuel && best.deed.occasion === 'run') return undefined;
  const told = ({ deed, target: aim }: Prospect) => {
    if (deed.occasion === 'run') return `Run (${percent(melee.chanceToEscape)} to get away)`;
    melee.aimAt(aim);
    const seen = forecast(melee, deed);
    const at = isAimed(hero, deed) && melee.otherTarget ? ` on ${melee.called(aim).title}` : '';
    const focus = seen.focus === 0 ? '' : `, ${signed(seen.focus)} ${hero.rulebook.tale.focus}`;
    return `${deed.name}${at} (${workOf(seen)}, ${tollOf(seen)}${focus})`;
  };
  const text = `At ${hero.health} health, facing ${melee.called(target).title}'s ${target.move.name}, you chose ${told(taken)}. ${told(best)} was better: ${groundsFor(melee, best, taken)}.`;
  return { cost: best.worth - taken.worth, text };
}

function workOf({ dealt, healed }: Forecast): string {
  if (healed === 0) return `deal ${dealt}`;
  return dealt === 0 ? `heal ${healed}` : `deal ${dealt}, heal ${healed}`;
}

function atLair(melee: Melee, frame: DeepQuestFrame): Fault | undefined {
  const preparation = new Wayfinder(melee.hero, frame).preparation();
  if (!preparation) return undefined;
  const { trials, wins } = rehearse(melee);
  const text = `You engaged ${melee.leader.foe.title} in a state that won ${wins.length} of ${trials} trial fights. Better to ${preparation}.`;
  return { cost: LIFE * (1 - wins.length / trials), text };
}

function inStore(hero: NightAdventurer, { view }: DeepQuestFrame, choice: string): Fault | undefined {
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
function luckIn(rulebook: NightRulebook, { before: { view }, choice, after }: NightStep): number {
  if (choice !== 'run' || !view.battle) return 0;
  const melee = Melee.shownIn(rulebook, view, view.battle);
  return (Number(after.phase === 'explore') - melee.chanceToEscape) * forecast(melee, rulebook.run).taken;
}

function standingAtEnd(rulebook: NightRulebook, steps: readonly NightStep[]): string[] {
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
