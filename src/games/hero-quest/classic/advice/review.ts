import { findChoice } from '../../../../engine/choices.js';
import { costliest, type Misstep, type Review, type Step } from '../../../../engine/review.js';
import { counted, withArticle } from '../../../../engine/words.js';
import { roughly } from '../../shared/rules/wording.js';
import type { QuestView } from '../../shared/schema.js';
import { ClassicQuestBattle, type Tactic } from '../rules/battle/battle.js';
import { REHEARSALS, rehearse } from '../rules/battle/rehearsal.js';
import { sensiblePlay } from '../rules/battle/sensible-play.js';
import { tacticsOf } from '../rules/battle/tactics.js';
import type { ClassicQuestRulebook } from '../rules/rulebook.js';
import type { QuestFrame } from '../schema.js';

type QuestStep = Step<QuestFrame>;

/** Smaller gaps than this could be the rehearsals' own luck. */
const NOISE = 4;

/** Rehearsing is slow, and no real game strays from the advice this often. */
const MOST_WEIGHED = 400;

const DEEDS: Partial<Record<string, string>> = { fight: 'fighting', run: 'running', guard: 'guarding' };

/**
 * Each fight starts with some chance of surviving it and ends at 100 or 0. What the choices took from
 * that chance is their cost, and the rest of the difference is luck.
 */
export function review(rulebook: ClassicQuestRulebook, steps: readonly QuestStep[]): Review {
  const missteps: Misstep[] = [];
  let luck = 0;
  let fights = 0;
  let weighed = 0;
  let opening: QuestView | undefined;
  let costSoFar = 0;
  for (const step of steps) {
    const { before, after } = step;
    const doubtful = step.choice === 'engage' || strays(rulebook, step);
    const misstep = doubtful && weighed++ < MOST_WEIGHED ? weigh(rulebook, step) : undefined;
    if (misstep) missteps.push(misstep);
    if (before.phase !== 'battle') continue;
    opening ??= before.view;
    costSoFar += misstep?.cost ?? 0;
    if (after.phase === 'battle') continue;
    const expected =
      opening.foe && fights++ < MOST_WEIGHED
        ? survival(ClassicQuestBattle.seenIn(rulebook, opening, opening.foe))
        : 100;
    luck += (after.status === 'lost' ? 0 : 100) - expected + costSoFar;
    opening = undefined;
    costSoFar = 0;
  }
  const decisionCost = missteps.reduce((total, { cost }) => total + cost, 0);
  return {
    unit: 'percentage points of survival',
    luck,
    decisionCost,
    summary: [...recklessness(steps), verdict(fights, luck, decisionCost), runsAndPotions(steps)],
    missteps: costliest(missteps),
    notCovered: `Routes, shopping, story decisions and going about hurt are not weighed. Chances are estimates, each from ${REHEARSALS} rehearsals of the fight.`,
  };
}

function verdict(fights: number, luck: number, decisionCost: number): string {
  const choices =
    decisionCost > 0
      ? `your choices lowered your chances of surviving by ${decisionCost} percentage points in all`
      : 'no choice put your life at risk';
  const dice =
    Math.abs(luck) < NOISE
      ? 'luck made little difference'
      : `luck ${luck < 0 ? 'lowered' : 'raised'} your chances by ${Math.abs(luck)}`;
  return `In ${counted(fights, 'fight')}, ${choices}, and ${dice}.`;
}

/** A hero can still run from a fight that can't be won, so the chance of surviving it hides this mistake. */
function recklessness(steps: readonly QuestStep[]): string[] {
  const last = steps.at(-1)?.after;
  const engaged = steps.findLast(({ choice }) => choice === 'engage')?.before;
  const chance = engaged && findChoice(engaged, 'engage')?.chance;
  if (last?.status !== 'lost' || !last.view.foe?.boss || chance === undefined || chance >= 0.5) return [];
  return [`You took on ${last.view.foe.name} when your chance to win was ${roughly(chance)}.`];
}

/** The percentage of rehearsals that the hero comes through alive. */
function survival(battle: ClassicQuestBattle, first?: Tactic): number {
  return Math.round(100 - (100 * rehearse(battle, first).lost) / REHEARSALS);
}

function strays(rulebook: ClassicQuestRulebook, { before: { phase, view }, choice }: QuestStep): boolean {
  return (
    phase === 'battle' &&
    view.foe !== null &&
    sensiblePlay(ClassicQuestBattle.seenIn(rulebook, view, view.foe)).tactic.id !== choice
  );
}

function actionOf({ id, supply }: Tactic): string {
  return supply ? withArticle(supply.row.name.toLowerCase()) : (DEEDS[id] ?? id);
}

function weigh(
  rulebook: ClassicQuestRulebook,
  { before: { view }, choice, after: { turn } }: QuestStep,
): Misstep | undefined {
  const { foe, hero } = view;
  if (!foe) return undefined;
  const battle = ClassicQuestBattle.seenIn(rulebook, view, foe);
  const tactic = tacticsOf(rulebook).find(({ id }) => id === choice);
  const taken = survival(battle, tactic);
  const better = tactic ? survival(battle) : 100;
  if (better - taken < NOISE) return undefined;
  const text = tactic
    ? `At ${hero.health} health against ${battle.foe.title}, ${actionOf(tactic)} left your chance to survive at about ${taken}%, and ${actionOf(sensiblePlay(battle).tactic)} at about ${better}%.`
    : `Engaging ${battle.foe.title} left your chance to survive at about ${taken}%. Retreating was safe.`;
  return { turn, cost: better - taken, text };
}

function runsAndPotions(steps: readonly QuestStep[]): string {
  const events = steps.flatMap(({ after }) => after.events);
  const runs = events.filter((event) => event.type === 'ran');
  const drinks = events.filter((event) => event.type === 'drank');
  const spilled = drinks.reduce((total, drink) => total + drink.spilled, 0);
  const escaped = runs.filter((run) => run.escaped).length;
  const escapes =
    runs.length > 0
      ? `You tried to run ${counted(runs.length, 'time')}, and got away ${counted(escaped, 'time')}.`
      : 'You never ran.';
  const potions =
    drinks.length > 0
      ? `You used ${counted(drinks.length, 'potion')}, and wasted ${spilled} points of healing.`
      : 'You used no potions.';
  return `${escapes} ${potions}`;
}
