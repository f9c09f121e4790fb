import type { Misstep, Review, Step } from '../../../../engine/review.js';
import { percent } from '../../../../engine/words.js';
import { RaceAdvisor, SHARED_PHRASES } from '../../shared/advice/advisor.js';
import { tileAhead } from '../../shared/rules/board.js';
import type { RaceRulebook } from '../../shared/rules/rulebook.js';
import type { Night } from '../content.js';
import { roundOf } from '../rules/race.js';
import type { DeepRaceFrame } from '../schema.js';
import { DeepRaceSolution, HomeOdds } from './solver.js';

/** A smaller fall in the chance of getting home would not explain a mistake. */
const NOTABLE_RISK = 0.05;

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

  /** The player counts rounds, so each misstep has its round as well as its turn. It also says what it risked. */
  override review(steps: readonly Step<DeepRaceFrame>[]): Review {
    const review = super.review(steps);
    const homeOdds = new HomeOdds(this.rulebook);
    const missteps = review.missteps.map((misstep) => {
      const frame = steps.find(({ after }) => after.turn === misstep.turn)?.before;
      if (!frame) return misstep;
      const text = [misstep.text, ...this.riskOf(misstep, frame, homeOdds)].join(' ');
      return { ...misstep, text, round: roundOf(this.night, frame) };
    });
    return { ...review, missteps };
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

  private riskOf({ choice, better }: Misstep, frame: DeepRaceFrame, homeOdds: HomeOdds): string[] {
    const odds = homeOdds.after(frame);
    const chanceAfter = (id: string | undefined) => odds.find((each) => each.choice === id)?.chance ?? 0;
    const [safer, taken] = [chanceAfter(better), chanceAfter(choice)];
    if (safer - taken < NOTABLE_RISK) return [];
    return [`That cut your best chance of getting home from ${percent(safer)} to ${percent(taken)}.`];
  }
}
