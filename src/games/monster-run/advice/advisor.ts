import type { RaceFrame } from '../schema.js';
import { ExactAdvisor } from './exact-advisor.js';
import { RaceSolution } from './solver.js';

export class RaceAdvisor extends ExactAdvisor<RaceFrame> {
  protected readonly usualMove = 'roll';

  protected override solve(board: string): RaceSolution {
    return new RaceSolution(this.rulebook, board);
  }
}
