import { tileAhead } from '../../shared/rules/board.js';
import { bonusOf } from '../../shared/rules/entities.js';
import type { RaceRulebook } from '../../shared/rules/rulebook.js';
import type { Night } from '../content.js';
import { splitsOf } from '../rules/race.js';
import type { DeepRaceFrame } from '../schema.js';
import type { HomeOdds } from './solver.js';

/** A treat in hand may never be used, so each of its pips is worth only this much of a point. */
const PIP_IN_HAND = 0.5;
/** Any greater loss of safety is a gamble, and those are the player's to choose. */
const SLIGHT_RISK = 0.03;

/**
 * Of the safest choices, the one that brings most home: the points then at stake, times the chance of getting
 * there. It weighs only what the screen shows, and no points to come, so it is no hint.
 */
export function safeChoice(
  frame: DeepRaceFrame,
  rulebook: RaceRulebook,
  night: Night,
  odds: HomeOdds,
): string | undefined {
  const atStake = frame.view.score + night.homePoints;
  const choices = odds.after(frame);
  const safest = Math.max(...choices.map(({ chance }) => chance));
  return choices
    .filter(({ chance }) => chance >= safest - SLIGHT_RISK)
    .map(({ choice, chance }) => ({
      choice,
      chance,
      worth: chance * (atStake + gainFrom(choice, frame, rulebook)),
      tiles: Number(choice === 'high'),
    }))
    .sort((a, b) => gap(b.worth, a.worth) || gap(b.chance, a.chance) || b.tiles - a.tiles)[0]?.choice;
}

/** Two sure things can differ in their last digits, and must still tie. */
function gap(one: number, other: number): number {
  return Math.abs(one - other) < 1e-9 ? 0 : one - other;
}

/** The points that a choice scores at once, and the worth of the treat that it leaves in hand. */
function gainFrom(choice: string, { view }: DeepRaceFrame, rulebook: RaceRulebook): number {
  const { board, position, dice, treat } = view;
  const split = dice && splitsOf(dice).find((way) => way.choice === choice);
  const symbol = board.charAt(tileAhead(board, position, split?.move ?? 0));
  const [breed, die] = [rulebook.monsters.get(symbol), split?.fightDie ?? view.fightDie];
  const kept = PIP_IN_HAND * Math.max(treat, bonusOf(rulebook.treats.get(symbol)));
  if (!breed || !die || choice === 'run') return kept;
  const fight = rulebook.fightWith(die, breed).points + kept;
  const boost = rulebook.fightWith(die, breed, rulebook.treatWorth(treat)).points;
  return split ? Math.max(fight, boost) : choice === 'boost' ? boost : fight;
}
