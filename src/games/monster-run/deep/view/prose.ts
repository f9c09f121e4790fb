import { D6 } from '../../../../engine/dice.js';
import { counted, listed, percent, withArticle } from '../../../../engine/words.js';
import { finishOf } from '../../shared/rules/board.js';
import type { RaceRulebook } from '../../shared/rules/rulebook.js';
import { RaceProse } from '../../shared/view/prose.js';
import type { TileStyles } from '../../shared/view/tiles.js';
import type { HomeOdds } from '../advice/solver.js';
import type { Night } from '../content.js';
import type { DeepRaceFrame, DeepRaceView } from '../schema.js';

const MEAN_HIGH_DIE = D6.expect((one) => D6.expect((other) => Math.max(one, other)));

export function isBehindTime({ board, position, roundsLeft }: DeepRaceView): boolean {
  return finishOf(board) - position > MEAN_HIGH_DIE * Math.max(1, roundsLeft);
}

export class DeepRaceProse extends RaceProse {
  /** Two rounds' worth, since here a move is planned. */
  protected readonly sight = 2 * D6.high;
  protected readonly movePrompt = 'Low or high?';

  constructor(
    rulebook: RaceRulebook,
    tiles: TileStyles,
    private readonly night: Night,
    private readonly homeOdds: HomeOdds,
  ) {
    super(rulebook, tiles);
  }

  protected override rulesOfMoving(): string[] {
    const { pace, homePoints } = this.night;
    const bestLuck = this.rulebook.longestRide > 0 ? `${D6.high} and the longest ride` : D6.high;
    return [
      'Each round opens with two dice. Move by one of them, toward the finish (F). If you land on a monster, the other is the die that you fight with, so a short step makes a strong blow.',
      `The night lasts ${pace.rounds} rounds for every ${pace.tiles} tiles. Getting home adds ${homePoints} points. If a round ends with home out of reach, even with a ${bestLuck} in every round left, dawn catches you and you score nothing.`,
    ];
  }

  /** Prizes and rides come first, since they change the whole plan. */
  override rules(): string[] {
    const breeds = [...this.rulebook.monsters.values()];
    const prizes = breeds.flatMap(({ name, prize }) => (prize ? `${prize} for ${withArticle(name)}` : []));
    const rides = breeds.flatMap(({ name, ride }) =>
      ride ? `${counted(ride, 'tile')} on ${withArticle(name)}` : [],
    );
    const prizeRule = `A win can pay a prize, on top of the usual points: ${listed(prizes)}. A tie is a win.`;
    const rideRule = `A win can earn a ride forward: ${listed(rides)}. A tie is a win. A ride can take you home, but any other tile where it ends does nothing.`;
    return [
      ...(prizes.length > 0 ? [prizeRule] : []),
      ...(rides.length > 0 ? [rideRule] : []),
      ...super.rules(),
    ];
  }

  override stakes(frame: DeepRaceFrame): string[] {
    const { view, status } = frame;
    if (status !== 'playing') return [];
    if (this.homeOdds.isOutOfReach(frame)) return ['Home is out of reach now, whatever you choose.'];
    const { monster } = this.faced(frame);
    if (monster)
      return [`Your fight die is ${view.fightDie}, and the ${monster.name}'s power is ${monster.power}.`];
    if (!view.dice) return super.stakes(frame);
    const way = `${counted(finishOf(view.board) - view.position, 'tile')} in ${counted(view.roundsLeft, 'round')}`;
    const chances = this.homeOdds
      .after(frame)
      .map(({ choice, chance }) => `${choice} die ${percent(chance)}`);
    return [`${way}. Chance of home if you hurry: ${chances.join(', ')}.`];
  }

  override transcript(frame: DeepRaceFrame): string[] {
    return [...super.transcript(frame), ...(frame.phase === 'treat' ? [] : this.stakes(frame))];
  }

  override describe(frame: DeepRaceFrame): string[] {
    const { status, view } = frame;
    if (status === 'lost')
      return [`Dawn has caught you on tile ${view.position}. Your score is ${view.score}.`];
    const clock = `${counted(view.roundsLeft, 'round')} left, counting this one.`;
    return status === 'won' || view.dice ? super.describe(frame) : [...super.describe(frame), clock];
  }

  /** Here a fight has no odds, only a result for each die. */
  override oddsOfFights(): string[] {
    return [
      `Points scored, or tiles lost (-), with a fight die of ${D6.faces.join(', ')}:`,
      ...this.oddsTable((treatName, { fights }) => {
        const results = fights.map(({ points, setback }) => `${points - setback}`.padStart(3));
        return `${`with ${treatName}:`.padEnd(14)} ${results.join(',')}`;
      }),
    ];
  }
}
