import type { Step } from '../../../../engine/review.js';
import type { RaceFrame } from '../schema.js';
import { ExactAdvisor } from './exact-advisor.js';
import { RaceSolution } from './solver.js';

export class RaceAdvisor extends ExactAdvisor<RaceFrame> {
  protected readonly usualMove = 'roll';

  protected override solve(board: string): RaceSolution {
    return new RaceSolution(this.rulebook, board);
  }

  protected override throwIn({ before, after }: Step<RaceFrame>): string {
    const die = after.events.find((event) => event.type === 'rolled')?.value;
    const rolling = die ? `rolling ${die}` : 'the roll';
    const { board, position } = before.phase === 'monster' ? before.view : after.view;
    const name = this.nameOfTile(board, position);
    if (before.phase === 'monster') return `${rolling} against the ${name} on tile ${position}`;
    return `${rolling} to reach tile ${position} (${name})`;
  }
}
