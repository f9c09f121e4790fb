import { findChoice } from '../../../engine/choices.js';
import { costliest, type Misstep, type Review, type Step } from '../../../engine/review.js';
import { counted, percent } from '../../../engine/words.js';
import { FRIENDLY_KINDS, isFriendly, nameOf } from '../content.js';
import { isEnoughToEvolve, merged, tallyOf, withOneMore } from '../formulas.js';
import type { DungeonFrame, DungeonView, FriendlyMonster } from '../frame.js';
import { catchChance, chanceAgainstSkeletor } from '../odds.js';
import { about, monsterText, oddsText } from '../wording.js';
import { planFor, stockOf, weighCatch } from './plan.js';
import { prospectOf } from './prospects.js';

type Turn = Step<DungeonFrame>;

/** Below this the estimates can't tell one choice from the other. */
const SMALLEST_COST = 0.001;

const NOT_COVERED =
  'Catches, swaps and the fight with Skeletor are weighed by an estimate of the chance to win. ' +
  'Routes, wasted turns and the small risk from Octopods are not. Leaving a monster costs nothing, as it waits.';

export function reviewOf(steps: readonly Turn[]): Review {
  const missteps = steps.flatMap((turn) => misstepIn(turn) ?? []);
  const decisionCost = missteps.reduce((total, { cost }) => total + cost, 0);
  const [first, last] = [steps[0]?.before, steps.at(-1)?.after];
  const [start, end] = first && last ? [standing(first), standing(last)] : [0, 0];
  const luck = (end - start) * 100 + decisionCost;
  const split =
    `At the start, careful play had a chance of ${about(start)}. Your decisions cost ${points(decisionCost)}, ` +
    `and luck ${luck < 0 ? 'took' : 'added'} ${points(Math.abs(luck))}.`;
  return {
    unit: 'percentage points',
    luck,
    decisionCost,
    summary: first ? [split, ...catchSummary(steps), ...fightSummary(steps)] : ['No choice was made.'],
    missteps: costliest(missteps),
    notCovered: NOT_COVERED,
  };
}

function points(amount: number): string {
  return `${amount.toFixed(1)} percentage points`;
}

function standing({ status, view }: DungeonFrame): number {
  if (status !== 'playing') return status === 'won' ? 1 : 0;
  if (view.foe?.kind === 'skeletor') return chanceAgainstSkeletor(view.evolved);
  return outlook(view.foe && isFriendly(view.foe) ? onceLeft(view.foe, view) : view);
}

/** The chance to win by trying the kinds in turn, each with the rest to fall back on. */
function outlook(view: DungeonView): number {
  const inHand = chanceAgainstSkeletor(view.evolved);
  return FRIENDLY_KINDS.reduce((fallback, kind) => prospectOf(stockOf(kind, view), fallback), inHand);
}

function onceLeft(monster: FriendlyMonster, view: DungeonView): DungeonView {
  const { x, y } = view.player;
  return { ...view, waiting: [...view.waiting, { ...monster, x, y }] };
}

function onceCaught(monster: FriendlyMonster, view: DungeonView): DungeonView {
  const held = withOneMore(tallyOf(monster.kind, view.collection), monster);
  if (!isEnoughToEvolve(held.count)) return { ...view, collection: [...view.collection, monster] };
  const collection = view.collection.filter(({ kind }) => kind !== monster.kind);
  return { ...view, collection, evolved: merged(monster.kind, held) };
}

function misstepIn({ before: { view }, choice, after }: Turn): Misstep | undefined {
  let fault: Fault | undefined;
  if (choice === 'catch' && view.foe && isFriendly(view.foe)) fault = poorCatch(view.foe, view);
  if (!view.foe && after.view.foe?.kind === 'skeletor') fault = earlyFight(view);
  if (!fault || fault.loss < SMALLEST_COST) return undefined;
  const cost = fault.loss * 100;
  return { turn: after.turn, cost, text: `${fault.chosen} ${fault.better} was better by ${points(cost)}.` };
}

interface Fault {
  readonly loss: number;
  readonly chosen: string;
  readonly better: string;
}

function poorCatch(monster: FriendlyMonster, view: DungeonView): Fault | undefined {
  if (weighCatch(monster, view).shouldCatch) return undefined;
  const caught = onceCaught(monster, view);
  const chance = catchChance(monster);
  const loss = outlook(onceLeft(monster, view)) - chance * outlook(caught) - (1 - chance) * outlook(view);
  const [had, made] = [view.evolved, caught.evolved];
  const swap = had && made && made !== had ? `, to swap ${oddsText(had)} for ${oddsText(made)}` : '';
  return {
    loss,
    chosen: `You went for the ${monsterText(monster)}${swap || ', which weakened your five'}.`,
    better: 'Leaving it',
  };
}

function earlyFight(view: DungeonView): Fault | undefined {
  if (!view.evolved || planFor(view).aim === 'fight') return undefined;
  return {
    loss: outlook(view) - chanceAgainstSkeletor(view.evolved),
    chosen: `You sent your ${nameOf(view.evolved.kind)} against Skeletor at ${oddsText(view.evolved)}.`,
    better: 'Evolving a stronger monster first',
  };
}

function chanceOf({ before, choice }: Turn): number {
  return findChoice(before, choice)?.chance ?? 0;
}

function catchSummary(steps: readonly Turn[]): string[] {
  const tries = steps.filter(({ choice }) => choice === 'catch');
  if (tries.length === 0) return [];
  const caught = tries.filter(({ after }) => after.events.some(({ type }) => type === 'caught')).length;
  const expected = tries.reduce((total, turn) => total + chanceOf(turn), 0).toFixed(1);
  return [
    `You caught ${caught} in ${counted(tries.length, 'try', 'tries')}, where the odds gave ${expected}.`,
  ];
}

/** Only a fight that ends the game says much about luck. */
function fightSummary(steps: readonly Turn[]): string[] {
  const last = steps.at(-1);
  const foe = last?.before.view.foe;
  if (!last || !foe || last.choice !== 'fight' || last.after.status === 'playing') return [];
  const title = foe.kind === 'skeletor' ? 'Skeletor' : `the last ${nameOf(foe.kind)}`;
  return [`Your chance against ${title} was ${percent(chanceOf(last))}, and you ${last.after.status}.`];
}
