import type { RaceFrame } from '../schema.js';
import { ExactAdvisor } from './exact-advisor.js';
import { Solution } from './solver.js';

export class RaceAdvisor extends ExactAdvisor<RaceFrame> {
  protected readonly usualMove = 'roll';

  protected override solve(board: string): Solution {
    return new Solution(this.rulebook, board);
  }
}
