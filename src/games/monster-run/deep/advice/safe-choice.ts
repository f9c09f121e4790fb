import { finishOf, tileAhead } from '../../rules/path.js';
import { type NightRulebook, splitsOf } from '../rules/rulebook.js';
import type { DeepRaceFrame } from '../schema.js';
import type { HomeOdds } from './home-odds.js';

/** A choice that keeps this share of the best chance of getting home is as safe as any. */
const AS_SAFE = 0.99;

/**
 * Among the safest choices, the one that scores most at once, and spends no treat for nothing. It looks no
 * further ahead than the screen does, so it is no hint.
 */
export function safeChoice(
  frame: DeepRaceFrame,
  rulebook: NightRulebook,
  odds: HomeOdds,
): string | undefined {
  const ways = odds.after(frame).map((way) => ({
    ...way,
    points: pointsAtOnce(way.choice, frame, rulebook),
    treats: Number(way.choice === 'boost'),
    tiles: Number(way.choice === 'high'),
  }));
  const safest = Math.max(...ways.map(({ chance }) => chance));
  return ways
    .filter(({ chance }) => chance >= safest * AS_SAFE)
    .sort((a, b) => b.points - a.points || a.treats - b.treats || b.chance - a.chance || b.tiles - a.tiles)[0]
    ?.choice;
}

/** A fight that is lost, or fled, counts as less than any that is won. */
function pointsAtOnce(choice: string, { view }: DeepRaceFrame, rulebook: NightRulebook): number {
  const { board, position, dice } = view;
  const split = dice && splitsOf(dice).find((way) => way.choice === choice);
  const tile = tileAhead(board, position, split?.move ?? 0);
  if (tile === finishOf(board)) return rulebook.night.homePoints;
  const [breed, die] = [rulebook.monsters.get(board.charAt(tile)), split?.fightDie ?? view.fightDie];
  if (!breed || !die) return 0;
  const boost = choice === 'fight' ? undefined : rulebook.treatWorth(view.treat);
  const { won, points } = rulebook.fightWith(die, breed, boost);
  return won && choice !== 'run' ? points : -1;
}
