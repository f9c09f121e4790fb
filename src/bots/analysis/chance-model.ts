import { CHANCES, type Distribution, type Transition } from './transitions.js';

/** A fall of this many levels, or 15 points, is worth proving. */
const LARGE_FALL = 3;

/** The win chance at one moment of the game: the playouts from there, and what the model makes of them. */
export class Estimate {
  games = 0;
  /** The chance, and its standard error, by the playouts from here and from earlier. Hindsight has no part. */
  chance = 0;
  error = 0;
  /** How far the chance probably fell on the way here, by all the playouts. */
  fall = 0;
  /** The probability that it fell by 15 points or more. */
  riskOfLargeFall = 0;
  /** How well each of CHANCES explains the playouts from here. */
  private likelihood: Distribution = CHANCES.map(() => 1);
  private previous: Distribution = [];

  constructor(private readonly arrival: Transition) {}

  record(isWon: boolean): void {
    this.games++;
    this.likelihood = normalized(product(this.likelihood, isWon ? CHANCES : CHANCES.map((each) => 1 - each)));
  }

  /** Takes the belief about the moment before, and gives the belief about this one. */
  forward(previous: Distribution): Distribution {
    this.previous = previous;
    const expected = CHANCES.map((_, to) => sum((from) => at(previous, from) * at(this.arrival[from], to)));
    const belief = normalized(product(expected, this.likelihood));
    this.chance = dot(belief, CHANCES);
    const deviations = CHANCES.map((each) => each - this.chance);
    this.error = Math.sqrt(dot(belief, product(deviations, deviations)));
    return belief;
  }

  /** Takes how well each chance here explains all later playouts, and gives the same for the moment before. */
  backward(later: Distribution): Distribution {
    const fit = product(later, this.likelihood);
    let [total, fall, largeFalls] = [0, 0, 0];
    for (const [from, row] of this.arrival.entries()) {
      for (let to = 0; to < row.length; to++) {
        const weight = at(this.previous, from) * at(row, to) * at(fit, to);
        total += weight;
        fall += weight * (at(CHANCES, from) - at(CHANCES, to));
        if (from - to >= LARGE_FALL) largeFalls += weight;
      }
    }
    this.fall = fall / total;
    this.riskOfLargeFall = largeFalls / total;
    return normalized(this.arrival.map((row) => dot(row, fit)));
  }
}

/**
 * A hidden Markov model of the win chance over one game. A few playouts say little of one moment, but nearby
 * moments have similar chances, so the model lets them share. It also weighs up whether each fall came of luck
 * or of a choice. It uses only arithmetic and square roots, which are the same on every machine.
 */
export class ChanceModel {
  private readonly estimates: Estimate[] = [];

  /** Adds the next moment, which follows from the last one by `arrival`. */
  add(arrival: Transition): Estimate {
    const estimate = new Estimate(arrival);
    this.estimates.push(estimate);
    return estimate;
  }

  /** Brings every estimate up to date, by the forward-backward algorithm. */
  update(): void {
    const flat = normalized(CHANCES.map(() => 1));
    this.estimates.reduce((belief, estimate) => estimate.forward(belief), flat);
    this.estimates.reduceRight((later, estimate) => estimate.backward(later), flat);
  }
}

function at(values: Distribution | undefined, level: number): number {
  return values?.[level] ?? 0;
}

function sum(term: (level: number) => number): number {
  let total = 0;
  for (let level = 0; level < CHANCES.length; level++) total += term(level);
  return total;
}

function dot(these: Distribution, those: Distribution): number {
  return sum((level) => at(these, level) * at(those, level));
}

function product(these: Distribution, those: Distribution): Distribution {
  return these.map((each, level) => each * at(those, level));
}

function normalized(weights: Distribution): Distribution {
  const total = sum((level) => at(weights, level));
  return weights.map((weight) => weight / total);
}
