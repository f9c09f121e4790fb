import type { Exercise, Judgement } from '../app/review/exercise.js';
import { type Line, type Span, toned } from '../engine/line.js';
import type { Misstep, Review } from '../engine/review.js';
import { capitalised, counted } from '../engine/words.js';

/** A cost below this would round to nothing. */
const TINY_COST = 0.005;

const VERDICTS: Record<Judgement['verdict'], Span> = {
  good: toned('good', 'Good. '),
  partial: toned('warning', 'Better, but not the best. '),
  poor: toned('bad', 'Not clearly better. '),
};

/** The whole review. */
export function reviewLines(review: Review): string[] {
  return linesOf(review, ({ text }) => text);
}

/** The review for a player who may yet practise: where each mistake was, and what it cost. */
export function linesWithoutAnswers(review: Review): string[] {
  return linesOf(review, costInWords);
}

function linesOf(review: Review, describe: (misstep: Misstep) => string): string[] {
  const { summary, missteps, highlights = [], notCovered } = review;
  const costliest = missteps.map((each) => `- ${capitalised(momentOf(each))}: ${describe(each)}`);
  return [
    ...summary,
    ...(costliest.length > 0 ? ['', 'The choices that cost most:', ...costliest] : []),
    ...(highlights.length > 0 ? ['', ...highlights] : []),
    ...(notCovered ? ['', notCovered] : []),
  ];
}

/** Such as "turn 12", or "round 4" in a game that counts rounds. */
export function momentOf({ turn, round }: Misstep): string {
  return round === undefined ? `turn ${turn}` : `round ${round}`;
}

/** Points of win chance are whole, and points of score are not. */
export function costOf({ cost, evidence }: Misstep): string {
  if (evidence) return String(cost);
  return cost < TINY_COST ? cost.toPrecision(1) : cost.toFixed(2);
}

export function costInWords(misstep: Misstep): string {
  if (!misstep.evidence) return `${costOf(misstep)} points on average`;
  return `about ${counted(misstep.cost, 'point')} of win chance`;
}

/** For a review that has ended with no missteps. One with no curve could not be made, and says why. */
export function whyNoPractice({ winChance, expectedScore, summary }: Review): string {
  const why = winChance || expectedScore ? 'The review found no clear mistakes.' : summary.join(' ');
  return `${why} There is nothing to practise.`;
}

export function questionOf(exercise: Exercise): Line {
  const { choice, misstep } = exercise;
  const mistake = `You chose "${exercise.nameOf(choice)}", which cost ${costInWords(misstep)}.`;
  return [toned('magic', `${mistake} Find a better choice.`)];
}

export function verdictOn(exercise: Exercise, choice: string, { verdict, text }: Judgement): Line {
  return [choice === exercise.choice ? toned('bad', 'That is what you chose. ') : VERDICTS[verdict], text];
}

export function answerTo({ misstep, hintReason }: Exercise): string[] {
  return [misstep.text, `Hint: ${hintReason}`];
}
