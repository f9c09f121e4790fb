import type { Review, Step } from '../../../../engine/review.js';
import { RaceAdvisor, SHARED_PHRASES } from '../../shared/advice/advisor.js';
import { tileAhead } from '../../shared/rules/board.js';
import type { RaceRulebook } from '../../shared/rules/rulebook.js';
import type { Night } from '../content.js';
import { roundOf } from '../rules/race.js';
import type { DeepRaceFrame } from '../schema.js';
import { DeepRaceSolution } from './solver.js';

export class DeepRaceAdvisor extends RaceAdvisor<DeepRaceFrame> {
  protected readonly usualMove = 'high';
  protected readonly phrases = {
    ...SHARED_PHRASES,
    low: { imperative: 'Move by the low die', noun: 'the low die' },
    high: { imperative: 'Move by the high die', noun: 'the high die' },
    fight: { imperative: 'Fight without a treat', noun: 'a plain fight' },
  };

  constructor(
    rulebook: RaceRulebook,
    private readonly night: Night,
  ) {
    super(rulebook);
  }

  /** The player counts rounds, so each misstep has its round as well as its turn. */
  override review(steps: readonly Step<DeepRaceFrame>[]): Review {
    const review = super.review(steps);
    const rounds = new Map(steps.map(({ before, after }) => [after.turn, roundOf(this.night, before)]));
    return {
      ...review,
      missteps: review.missteps.map((each) => ({ ...each, round: rounds.get(each.turn) })),
    };
  }

  protected override solve(board: string): DeepRaceSolution {
    return new DeepRaceSolution(this.rulebook, board, { home: this.night.homePoints, point: 1 });
  }

  protected override describeRoll({ after }: Step<DeepRaceFrame>): string {
    return `round ${roundOf(this.night, after)}: rolling ${after.view.dice?.join(' and ')} on tile ${after.view.position}`;
  }

  protected override placeOf(frame: DeepRaceFrame): string {
    const { board, dice, position } = frame.view;
    const ways = dice?.map((die) => `${die} (${this.nameOfTile(board, tileAhead(board, position, die))})`);
    return ways ? `${ways.join(' or ')} from tile ${position}` : super.placeOf(frame);
  }
}
