import type { Step } from '../../../../engine/review.js';
import { counted } from '../../../../engine/words.js';
import { ExactAdvisor } from '../../classic/advice/exact-advisor.js';
import type { Phrases } from '../../classic/advice/wording.js';
import { tileAhead } from '../../classic/rules/path.js';
import type { NightRulebook } from '../rules/rulebook.js';
import type { DeepRaceFrame } from '../schema.js';
import { NightSolution } from './solver.js';

const PHRASES: Readonly<Record<string, Phrases>> = {
  low: { order: 'Move by the low die', doing: 'the low die' },
  high: { order: 'Move by the high die', doing: 'the high die' },
  fight: { order: 'Fight without a treat', doing: 'a plain fight' },
};

export class NightAdvisor extends ExactAdvisor<DeepRaceFrame> {
  protected readonly usualMove = 'high';

  constructor(protected override readonly rulebook: NightRulebook) {
    super(rulebook);
  }

  protected override solve(board: string): NightSolution {
    return new NightSolution(this.rulebook, board);
  }

  protected override phrasesFor(decision: string): Phrases {
    return PHRASES[decision] ?? super.phrasesFor(decision);
  }

  protected override throwIn({ after }: Step<DeepRaceFrame>): string {
    return `rolling ${after.view.dice?.join(' and ')} on tile ${after.view.position}`;
  }

  protected override placeOf(frame: DeepRaceFrame): string {
    const { board, dice, position, roundsLeft } = frame.view;
    const ways = dice?.map((die) => `${die} (${this.nameOfTile(board, tileAhead(board, position, die))})`);
    const place = ways ? `${ways.join(' or ')} from tile ${position}` : super.placeOf(frame);
    return `${place}, ${counted(roundsLeft, 'round')} from dawn`;
  }
}
