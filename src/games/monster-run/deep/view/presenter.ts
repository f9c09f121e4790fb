import { D6 } from '../../../../engine/dice.js';
import { type Line, toned } from '../../../../engine/line.js';
import type { Beat, Viewport } from '../../../../engine/scene.js';
import type { RaceRulebook } from '../../shared/rules/rulebook.js';
import { tumbling, walking } from '../../shared/view/animation.js';
import { RacePresenter } from '../../shared/view/presenter.js';
import type { RivalView } from '../../shared/view/rival.js';
import { safeChoice } from '../advice/safe-choice.js';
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

  constructor(
    rulebook: RaceRulebook,
    private readonly night: Night,
    rival?: RivalView,
  ) {
    super(rulebook, rival);
    this.homeOdds = new HomeOdds(rulebook);
    this.prose = new DeepRaceProse(rulebook, this.tiles, night, this.homeOdds);
    this.artist = new DeepRaceArtist(rulebook, night, this.tiles, this.prose, rival);
  }

  override narrate(event: DeepRaceEvent): Line | undefined {
    if (event.type === 'dealt') return undefined;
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

  override usualChoice(frame: DeepRaceFrame): string | undefined {
    if (frame.phase === 'treat') return this.isUselessTreat(frame) ? 'ignore' : undefined;
    return frame.status === 'playing'
      ? safeChoice(frame, this.rulebook, this.night, this.homeOdds)
      : undefined;
  }

  protected override withRivalView(rival: RivalView): DeepRacePresenter {
    return new DeepRacePresenter(this.rulebook, this.night, rival);
  }
}
