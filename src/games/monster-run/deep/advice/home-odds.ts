import { Latest } from '../../../../engine/memo.js';
import type { NightRulebook } from '../rules/rulebook.js';
import type { DeepRaceFrame } from '../schema.js';
import { NightSolution } from './solver.js';

/** When getting home is worth 1 and fights nothing, the score to expect is the chance of getting home. */
const ONLY_HOME = { home: 1, point: 0 };

/** The exact chance of beating the dawn, for a runner who from now on cares for nothing else. */
export class HomeOdds {
  private readonly solution = new Latest<NightSolution>();

  constructor(private readonly rulebook: NightRulebook) {}

  /** For each choice that can be taken, in menu order. */
  after(frame: DeepRaceFrame): { choice: string; chance: number }[] {
    const { board } = frame.view;
    return this.solution
      .get([board], () => new NightSolution(this.rulebook, board, ONLY_HOME))
      .prospects({ ...frame, view: { ...frame.view, score: 0 } })
      .map(({ decision, points }) => ({ choice: decision, chance: points }));
  }
}
