import type { Advisor } from '../../engine/advisor.js';
import type { Frame } from '../../engine/frame.js';
import { isDirection } from '../../engine/grid.js';
import type { Step } from '../../engine/review.js';
import { ChanceModel, type Estimate } from './chance-model.js';
import { Comparison } from './comparison.js';
import { weightOf } from './playouts.js';
import { anyChange, choicesCosting, luckOver } from './transitions.js';

/** Of a longer game, only the end is reviewed. */
export const MOST_TURNS = 5000;
const MOST_CANDIDATES = 80;

/** The curve has a point every so many turns, or at a multiple of that in a long game. */
const TURNS_BETWEEN_POINTS = 15;
const MOST_POINTS = 30;

/** A choice that looks harmless may not be, so a guess is never less than this. */
const LEAST_GUESS = { step: 0.2, other: 1 };

/** A Frame that may be played out. */
export class Position {
  /** False once the current rules have failed to imagine it. */
  isPlayable = true;
  /** The work of its playouts so far, and their number. */
  work = 0;
  playouts = 0;

  constructor(
    readonly frame: Frame,
    readonly estimate: Estimate,
    /** Whether it is a point of the curve in any case, and not only beside a mistake. */
    readonly isOnCurve: boolean,
  ) {}
}

/** A choice that differs from the `best` bot's. No other can be a mistake. */
interface Deviation {
  readonly step: Step;
  readonly better: string;
  readonly guess: number;
}

/** A deviation that may be played out. */
export interface Candidate extends Deviation {
  readonly position: Position;
  /** The chance once the choice is made, and before any luck. */
  readonly afterChoice: Estimate;
  readonly evidence: Comparison;
}

/** Lays out the moments of a game that matter, and ties each to the model of its win chance. */
export class Timeline {
  readonly model = new ChanceModel();
  readonly steps: readonly Step[];
  readonly deviations: ReadonlyMap<Step, Deviation>;
  readonly positions: Position[] = [];
  readonly candidates: Candidate[] = [];
  /** The chance after each run of deviations that are not candidates. */
  readonly afterMinorChoices: Estimate[] = [];
  /** The step that gave up a win to play on, if any did. */
  readonly stake: Step | undefined;
  /** What has happened since the last position: the turns by their weight, and the minor deviations' guesses. */
  private pending = { turns: 0, guess: 0 };

  constructor(advisor: Advisor, allSteps: readonly Step[]) {
    this.steps = allSteps.slice(-MOST_TURNS);
    this.stake = this.steps.find(({ before, choice }) => advisor.stakesWin(before, choice));
    const deviations = this.steps.flatMap((step) => (step === this.stake ? [] : deviationIn(advisor, step)));
    this.deviations = new Map(deviations.map((deviation) => [deviation.step, deviation]));
    // Among equals the later are taken, since they are quicker to play out.
    const likeliest = deviations.toSorted((a, b) => a.guess - b.guess).slice(-MOST_CANDIDATES);
    this.layOut(new Set(likeliest.map(({ step }) => step)));
  }

  private layOut(candidateSteps: ReadonlySet<Step | undefined>): void {
    const { steps, stake } = this;
    const gap = TURNS_BETWEEN_POINTS * Math.ceil(steps.length / (TURNS_BETWEEN_POINTS * MOST_POINTS));
    for (const [index, step] of steps.entries()) {
      const previous = steps[index - 1];
      const isOnCurve = index % gap === 0 || step === stake || step.before === stake?.after;
      const deviation = this.deviations.get(step);
      const isCandidate = candidateSteps.has(step);
      if (isOnCurve || isCandidate || candidateSteps.has(previous)) {
        const position = this.addPosition(step.before, isOnCurve);
        if (deviation && isCandidate) this.addCandidate(deviation, position);
      }
      this.pending.turns += weightOf(step.before);
      if (deviation && !isCandidate) this.pending.guess += deviation.guess;
    }
    const last = steps.at(-1)?.after;
    if (last?.status === 'playing') this.addPosition(last, true);
    else this.addMoment(last).record(last?.status === 'won');
  }

  private addPosition(frame: Frame, isOnCurve: boolean): Position {
    const position = new Position(frame, this.addMoment(frame), isOnCurve);
    this.positions.push(position);
    return position;
  }

  private addMoment(frame: Frame | undefined): Estimate {
    const { turns, guess } = this.pending;
    this.pending = { turns: 0, guess: 0 };
    if (guess > 0) this.afterMinorChoices.push(this.model.add(choicesCosting(guess)));
    const isFreshStart = this.positions.length === 0 || frame === this.stake?.after;
    return this.model.add(isFreshStart ? anyChange() : luckOver(turns));
  }

  private addCandidate(deviation: Deviation, position: Position): void {
    const afterChoice = this.model.add(choicesCosting(deviation.guess));
    this.candidates.push({ ...deviation, position, afterChoice, evidence: new Comparison() });
  }
}

function deviationIn(advisor: Advisor, step: Step): Deviation[] {
  const better = advisor.advise(step.before).choice;
  if (better === step.choice) return [];
  const least = isDirection(step.choice) ? LEAST_GUESS.step : LEAST_GUESS.other;
  const guess = Math.max(least, Math.min(100, advisor.guessCost(step.before, step.choice)));
  return [{ step, better, guess }];
}
