import type { Advisor } from '../../engine/advisor.js';
import { findChoice } from '../../engine/choices.js';
import type { Frame } from '../../engine/frame.js';
import { emptyReview, type Misstep, nearestTen, type Review } from '../../engine/review.js';
import { capitalised, counted, grouped, percent } from '../../engine/words.js';
import type { Analysis } from './analysis.js';
import { type Comparison, QUICK_TURNS } from './comparison.js';
import { LONGEST_PLAYOUT } from './playouts.js';
import type { Candidate, Timeline } from './timeline.js';
import { type CurvePoint, type Swing, turningPoints } from './turning-points.js';

export const UNIT = 'win chance';

const MISTAKES_SHOWN = 5;

const CANNOT_REVIEW = "This game can't be reviewed, since the current rules can't play on from it.";

/** Each grade, by the most that the choices may cost, as a share of the best chance that the player had. */
const GRADES = [
  { letter: 'A', mostCost: 0.11 },
  { letter: 'B', mostCost: 0.25 },
  { letter: 'C', mostCost: 0.45 },
  { letter: 'D', mostCost: 0.7 },
];
const LOWEST_GRADE = 'E';

/** A game that never had this much chance is graded as if it had. */
const LOW_CHANCE = 0.2;

/** A range reaches this many standard errors each way. */
const ERRORS_IN_A_MARGIN = 2;

/** A point with a larger standard error is too vague to quote in a turning point. */
const MOST_QUOTED_ERROR = 0.15;

const UNFINISHED = 'The graph is only a rough guess until the review is complete.';

/** Puts what an analysis has found so far into figures and words. */
export function reportOn(analysis: Analysis, isComplete: boolean): Review {
  const { advisor, timeline, mistakes } = analysis;
  const curve = curveOf(analysis);
  const [first, last] = [curve.at(0), curve.at(-1)];
  if (!first || !last || isResult(first))
    return emptyReview(UNIT, hasGaps(timeline) ? CANNOT_REVIEW : 'Too little has been played out so far.');
  const missteps = mistakes.map((mistake) => misstepOf(advisor, mistake));
  const findings = {
    missteps: missteps.slice(0, MISTAKES_SHOWN),
    winChance: curve.map(({ turn, chance }) => ({ turn, chance })),
  };
  // Every other figure is read off the curve, whose points may rest on one playout each until the end.
  if (!isComplete)
    return { ...emptyReview(UNIT, `${countOfMistakes(missteps.length)} so far. ${UNFINISHED}`), ...findings };
  const smallMistakeCost = points(Math.max(0, costOfSmallMistakes(timeline, mistakes)));
  const decisionCost = missteps.reduce((total, { cost }) => total + cost, smallMistakeCost);
  const stake = stakeIn(timeline, curve);
  const staked = stake ? points(stake.from.chance) - points(stake.to.chance) : 0;
  const luck = points(last.chance) - points(first.chance) + decisionCost + staked;
  const isOver = timeline.steps.at(-1)?.after.status !== 'playing';
  const bestChance = Math.max(...curve.filter((point) => !isResult(point)).map(({ chance }) => chance));
  const grade = isOver ? gradeOf(decisionCost / 100, bestChance) : undefined;
  const quotable = curve.filter(({ error }) => error <= MOST_QUOTED_ERROR);
  const swings = turningPoints(quotable).filter(({ to }) => to !== stake?.to);
  return {
    unit: UNIT,
    luck,
    decisionCost,
    summary: [
      `${grade ? `Grade ${grade}, for your choices. ` : ''}${verdictOn(timeline, missteps.length, smallMistakeCost)}`,
      `Your chance of winning began ${rangeOf(first)}. ${describeChoices(decisionCost)}, and ${describeLuck(timeline, luck, marginOf(first, last))}.`,
    ],
    ...findings,
    highlights: [...swings.map(describeSwing), ...(stake ? [describeStake(stake)] : [])],
    ...(grade && { grade }),
    notCovered: limitsOf(analysis, bestChance).join(' '),
  };
}

export function gradeOf(cost: number, bestChance: number): string {
  const share = cost / Math.max(LOW_CHANCE, bestChance);
  return GRADES.find(({ mostCost }) => share <= mostCost)?.letter ?? LOWEST_GRADE;
}

function points(chance: number): number {
  return Math.round(100 * chance);
}

/** How far out a sum or a difference of these chances may be, in points. */
function marginOf(...estimates: CurvePoint[]): number {
  const variance = estimates.reduce((total, { error }) => total + error * error, 0);
  return points(ERRORS_IN_A_MARGIN * Math.sqrt(variance));
}

/** Such as "between 55% and 95%". It is rounded outwards, to fives. */
function rangeOf(point: CurvePoint): string {
  const [chance, margin] = [points(point.chance), marginOf(point)];
  const [low, high] = [5 * Math.floor((chance - margin) / 5), 5 * Math.ceil((chance + margin) / 5)];
  return `between ${Math.max(0, low)}% and ${Math.min(100, high)}%`;
}

function curveOf({ curve, timeline }: Analysis): CurvePoint[] {
  const estimates = curve
    .filter(({ estimate }) => estimate.games > 0)
    .map(({ frame, estimate }) => ({
      turn: frame.turn,
      chance: Math.max(1, Math.min(99, points(estimate.chance))) / 100,
      error: estimate.error,
    }));
  const end = timeline.steps.at(-1)?.after;
  if (!end || end.status === 'playing') return estimates;
  return [...estimates, { turn: end.turn, chance: Number(end.status === 'won'), error: 0 }];
}

/** Whether it is the end of a finished game, and so no estimate. */
function isResult({ error }: CurvePoint): boolean {
  return error === 0;
}

/** The share of the curve's falls that the model puts down to choices which are not named. */
function costOfSmallMistakes(
  { candidates, afterMinorChoices }: Timeline,
  mistakes: readonly Candidate[],
): number {
  const unnamed = candidates.filter((each) => !mistakes.includes(each)).map(({ afterChoice }) => afterChoice);
  return [...unnamed, ...afterMinorChoices].reduce((total, { fall }) => total + fall, 0);
}

function stakeIn({ stake }: Timeline, curve: readonly CurvePoint[]): Swing | undefined {
  const [from, to] = [stake?.before, stake?.after].map((frame) =>
    curve.find(({ turn }) => turn === frame?.turn),
  );
  return from && to && { from, to };
}

function countOfMistakes(mistakes: number): string {
  return mistakes === 0 ? 'No clear mistakes' : counted(mistakes, 'clear mistake');
}

function verdictOn({ deviations }: Timeline, mistakes: number, smallMistakeCost: number): string {
  if (deviations.size === 0) return "No clear mistakes: every choice was the hint's.";
  const verdict = `${countOfMistakes(mistakes)}.`;
  if (smallMistakeCost < 5) return verdict;
  const others = counted(deviations.size - mistakes, mistakes === 0 ? 'choice' : 'other choice');
  return `${verdict} ${others} that differed from the hint's probably cost about ${smallMistakeCost} points in all.`;
}

function describeChoices(cost: number): string {
  return `Your choices cost ${cost === 0 ? 'nothing' : `about ${counted(cost, 'point')} of win chance`}`;
}

/** The model looks only for choices that were worse than the hint's, so it can't tell a better one from luck. */
function describeLuck({ deviations }: Timeline, luck: number, margin: number): string {
  const cause = deviations.size === 0 ? 'luck' : "luck, with any choices that beat the hint's,";
  const size = Math.abs(nearestTen(luck));
  const effect = size === 0 ? 'was about even' : `${luck > 0 ? 'added' : 'took away'} about ${size} points`;
  const leeway = nearestTen(margin) > 10 ? `, give or take ${nearestTen(margin)}` : '';
  return `${cause} ${effect}${leeway}`;
}

function misstepOf(advisor: Advisor, { step, better, evidence }: Candidate): Misstep {
  const { before, choice, after } = step;
  const { games, winsAfterChoice, winsAfterBetter } = evidence;
  const [made, advised] = [advisor.describeChoice(before, choice), advisor.describeChoice(before, better)];
  const [low, high] = [winsAfterChoice / games, winsAfterBetter / games];
  const position = advisor.describePosition(before);
  const chose = `you chose ${withDetail(made, before, choice)} over ${withDetail(advised, before, better)}.`;
  const sentences = [
    position ? `${position}, ${chose}` : capitalised(chose),
    `${advised} wins ${percent(high)} of games from here; ${made} wins ${percent(low)}.`,
    ...reasonFor(made, evidence, after),
  ];
  return {
    turn: after.turn,
    cost: points(high) - points(low),
    choice,
    better,
    text: sentences.join(' '),
    evidence: { games, winsAfterChoice, winsAfterBetter },
  };
}

/** With what the menu said of it. */
function withDetail(name: string, frame: Frame, id: string): string {
  const { chance, detail } = findChoice(frame, id) ?? {};
  if (!detail) return name;
  return `${name} (${chance === undefined ? '' : `${percent(chance)} `}${detail})`;
}

/** Given only if it accounts for most of the difference. */
function reasonFor(made: string, evidence: Comparison, after: Frame): string[] {
  const { quickLossesAfterChoice, quickLossesAfterBetter, extraWins, games } = evidence;
  if (quickLossesAfterChoice - quickLossesAfterBetter <= extraWins / 2) return [];
  if (after.status === 'lost' && quickLossesAfterChoice === games) return [`${made} lost the game at once.`];
  return [
    `After ${made}, ${quickLossesAfterChoice} of ${games} playouts were lost within ${QUICK_TURNS} turns.`,
  ];
}

function describeSwing({ from, to }: Swing): string {
  const when = to.turn === from.turn + 1 ? `On turn ${to.turn}` : `Over turns ${from.turn + 1} to ${to.turn}`;
  if (isResult(to))
    return `${when}, you ${to.chance === 1 ? 'won' : 'lost'} from a chance of about ${percent(from.chance)}.`;
  const way = to.chance > from.chance ? 'rose' : 'fell';
  return `${when}, your chance ${way} from about ${percent(from.chance)} to ${percent(to.chance)}.`;
}

function describeStake({ to }: Swing): string {
  return `On turn ${to.turn}, you staked your win to play on, with a chance of about ${percent(to.chance)}. That counts as neither luck nor a mistake.`;
}

function hasGaps({ positions }: Timeline): boolean {
  return positions.some(({ isPlayable }) => !isPlayable);
}

function limitsOf({ timeline, playouts }: Analysis, bestChance: number): string[] {
  const skipped = timeline.steps[0]?.before.turn ?? 0;
  return [
    'These are estimates, from imagined games that the best bot played out. Small mistakes can go unseen.',
    skipped > 0 && `The first ${grouped(skipped)} turns are left out.`,
    hasGaps(timeline) && "Some turns are left out, since the current rules can't play on from them.",
    playouts.cutShort > 0 && `A playout that lasted ${grouped(LONGEST_PLAYOUT)} turns counts as lost.`,
    bestChance < LOW_CHANCE && 'The bot seldom wins this game, so the review says little about your choices.',
  ].filter((limit) => limit !== false);
}
