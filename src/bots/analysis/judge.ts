import { required } from '../../engine/errors.js';
import type { Frame } from '../../engine/frame.js';
import type { Evidence, Misstep } from '../../engine/review.js';
import { percent } from '../../engine/words.js';
import { Playouts } from './playouts.js';
import { type ReviewedGame, visibleSteps } from './visible-steps.js';

/** The shares of a mistake's cost that a choice must win back, by playouts, to be called good or partly good. */
const GOOD_SHARE = 0.75;
const PARTIAL_SHARE = 0.35;

/** Exact costs that differ by less than this differ only by rounding. */
const ROUNDING = 1e-9;

export interface Judgement {
  /** About as good as the better choice, somewhere between the two, or not clearly better than the one made. */
  readonly verdict: 'good' | 'partial' | 'poor';
  /** Compared with the better choice, in the review's unit. Below 0 if it did better still. */
  readonly cost: number;
  /** Its figure, in a sentence that doesn't name the better choice. */
  readonly text: string;
}

/** What the player saw when they made this mistake, with nothing revealed. A game can be imagined from it. */
export function frameBefore(game: ReviewedGame, { turn }: Misstep): Frame {
  const step = visibleSteps(game).find(({ after }) => after.turn === turn);
  return required(step, `turn ${turn}`).before;
}

/**
 * Judges any choice that was available in place of a mistake, by the very games that showed the mistake. It yields
 * the share of its work that is done. A solved game is judged exactly, and at once.
 */
export function* judgeInSteps(
  game: ReviewedGame,
  misstep: Misstep,
  choice: string,
): Generator<number, Judgement> {
  const { advisor } = game.ruleset;
  const frame = frameBefore(game, misstep);
  const name = advisor.describeChoice(frame, choice);
  const { evidence } = misstep;
  if (!evidence)
    return judgeExactly(name, required(advisor.yardstick(), 'yardstick').costOf(choice, frame), misstep);
  const { games, winsAfterChoice, winsAfterBetter } = evidence;
  if (choice === misstep.choice) return judgeByWins(name, winsAfterChoice, evidence);
  if (choice === misstep.better) return judgeByWins(name, winsAfterBetter, evidence);
  const playouts = new Playouts(game);
  let wins = 0;
  for (let number = 0; number < games; number++) {
    const [playout] = playouts.play(frame, [choice], 'evidence', number);
    if (playout?.isWon) wins++;
    yield (number + 1) / games;
  }
  return judgeByWins(name, wins, evidence);
}

function judgeByWins(
  name: string,
  wins: number,
  { games, winsAfterChoice, winsAfterBetter }: Evidence,
): Judgement {
  const share = (wins - winsAfterChoice) / (winsAfterBetter - winsAfterChoice);
  const points = (count: number) => Math.round(100 * (count / games));
  return {
    verdict: verdictOf(share >= GOOD_SHARE, share >= PARTIAL_SHARE),
    cost: points(winsAfterBetter) - points(wins),
    text: `${name} wins about ${percent(wins / games)} of games from here.`,
  };
}

function judgeExactly(name: string, cost: number, misstep: Misstep): Judgement {
  const verdict = verdictOf(cost < ROUNDING, cost < misstep.cost - ROUNDING);
  const points = cost < 0.01 ? 'under 0.01' : cost.toFixed(2);
  const shortfall = `averages ${points} points less than the best choice`;
  return { verdict, cost, text: `"${name}" ${verdict === 'good' ? 'is the best choice' : shortfall}.` };
}

function verdictOf(isGood: boolean, isImprovement: boolean): Judgement['verdict'] {
  if (isGood) return 'good';
  return isImprovement ? 'partial' : 'poor';
}
