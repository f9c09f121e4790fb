import type { Yardstick } from '../../../../engine/advisor.js';
import { D6 } from '../../../../engine/dice.js';
import { type Line, toned } from '../../../../engine/line.js';
import type { Beat, Viewport } from '../../../../engine/scene.js';
import { tileAhead, tileBehind } from '../../shared/rules/board.js';
import type { RaceRulebook } from '../../shared/rules/rulebook.js';
import { tumbling, walking } from '../../shared/view/animation.js';
import { RacePresenter } from '../../shared/view/presenter.js';
import type { RivalView } from '../../shared/view/rival.js';
import { DeepRaceAdvisor } from '../advice/advisor.js';
import { HomeOdds } from '../advice/solver.js';
import type { Night } from '../content.js';
import { roundOf } from '../rules/race.js';
import type { DeepRaceEvent, DeepRaceFrame } from '../schema.js';
import { DeepRaceProse } from './prose.js';
import { DeepRaceArtist } from './scene.js';

export class DeepRacePresenter extends RacePresenter<DeepRaceFrame> {
  protected readonly prose: DeepRaceProse;
  protected readonly artist: DeepRaceArtist;
  private readonly homeOdds: HomeOdds;
  private readonly yardstick: Yardstick<DeepRaceFrame>;

  constructor(
    rulebook: RaceRulebook,
    private readonly night: Night,
    rival?: RivalView,
  ) {
    super(rulebook, rival);
    this.homeOdds = new HomeOdds(rulebook);
    this.yardstick = new DeepRaceAdvisor(rulebook, night).yardstick();
    this.prose = new DeepRaceProse(rulebook, this.tiles, night, this.homeOdds);
    this.artist = new DeepRaceArtist(rulebook, night, this.tiles, this.prose, rival);
  }

  override narrate(event: DeepRaceEvent): Line | undefined {
    if (event.type === 'dealt')
      return event.dice[0] === event.dice[1] ? `You roll a double ${event.dice[0]}.` : undefined;
    return event.type === 'dawn' ? [toned('bad', event.text)] : this.narrateRace(event);
  }

  /** The tokens walk, and then the next round's dice tumble. */
  override animate(before: DeepRaceFrame, after: DeepRaceFrame, viewport: Viewport): Beat[] {
    const { dice } = after.view;
    return [
      ...walking(before, after, undefined, (animation) => this.artist.draw(before, viewport, animation)),
      ...(this.rival?.walking(after, (rivalTile, stride) =>
        this.artist.draw(after, viewport, { rivalTile, tumbling: true, die: D6.low + (stride % D6.sides) }),
      ) ?? []),
      ...(dice
        ? tumbling(
            dice[0],
            after.turn,
            (animation) => this.artist.draw(after, viewport, animation),
            after.events.length,
          ).map((beat) => ({ ...beat, showsNextTurn: true }))
        : []),
    ];
  }

  override roundOf(frame: DeepRaceFrame): number {
    return roundOf(this.night, frame);
  }

  override automaticChoice(frame: DeepRaceFrame): string | undefined {
    const { board, position, dice } = frame.view;
    if (frame.phase === 'treat') return this.isUselessTreat(frame) ? 'ignore' : 'take';
    if (frame.status !== 'playing') return undefined;
    const isLost = this.homeOdds.isOutOfReach(frame);
    if (frame.phase === 'monster') return isLost || this.isFightSettled(frame) ? 'fight' : undefined;
    const landings = new Set(dice?.map((die) => tileAhead(board, position, die)));
    return isLost || landings.size === 1 ? 'high' : undefined;
  }

  override isSureLoss(frame: DeepRaceFrame, choice: string): boolean {
    return this.homeOdds.after(frame).some((odds) => odds.choice === choice && odds.chance === 0);
  }

  protected override withRivalView(rival: RivalView): DeepRacePresenter {
    return new DeepRacePresenter(this.rulebook, this.night, rival);
  }

  /**
   * Whether the row of the die gave the fight's result as the only one: there is no treat to use, and running
   * is no shorter a retreat. Now and then it pays to run back for more points, and then the player is asked.
   */
  private isFightSettled(frame: DeepRaceFrame): boolean {
    const { board, position, treat, fightDie } = frame.view;
    const breed = this.rulebook.monsters.get(board.charAt(position));
    if (treat > 0 || !breed || fightDie === null) return false;
    const { setback } = this.rulebook.fightWith(fightDie, breed);
    const isRunShorter = tileBehind(position, this.rulebook.content.runBack) > tileBehind(position, setback);
    return !isRunShorter && this.yardstick.costOf('fight', frame) === 0;
  }
}
