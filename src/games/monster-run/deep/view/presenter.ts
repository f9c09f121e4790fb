import { D6 } from '../../../../engine/dice.js';
import { type Line, toned } from '../../../../engine/line.js';
import type { Beat, Viewport } from '../../../../engine/scene.js';
import { tumbling, walking } from '../../classic/view/animation.js';
import { PathPresenter } from '../../classic/view/path-presenter.js';
import type { RivalView } from '../../classic/view/rival.js';
import { HomeOdds } from '../advice/home-odds.js';
import { soundChoice } from '../advice/sound-choice.js';
import type { NightRulebook } from '../rules/rulebook.js';
import type { DeepRaceEvent, DeepRaceFrame } from '../schema.js';
import { NightProse } from './prose.js';
import { NightArtist } from './scene.js';

export class NightPresenter extends PathPresenter<DeepRaceFrame> {
  protected readonly prose: NightProse;
  protected readonly artist: NightArtist;
  private readonly homeOdds: HomeOdds;

  constructor(
    protected override readonly rulebook: NightRulebook,
    rival?: RivalView,
  ) {
    super(rulebook, rival);
    this.homeOdds = new HomeOdds(rulebook);
    this.prose = new NightProse(rulebook, this.tiles, this.homeOdds);
    this.artist = new NightArtist(rulebook, this.tiles, this.prose, rival);
  }

  override narrate(event: DeepRaceEvent): Line | undefined {
    if (event.type === 'dealt') return undefined;
    return event.type === 'dawn' ? [toned('bad', event.text)] : this.narrateRace(event);
  }

  /** The tokens walk, and then the next round's dice tumble. */
  override animate(before: DeepRaceFrame, after: DeepRaceFrame, viewport: Viewport): Beat[] {
    const { dice } = after.view;
    return [
      ...walking(before, after, undefined, (pose) => this.artist.draw(before, viewport, pose)),
      ...(this.rival?.walking(after, (rivalTile, stride) =>
        this.artist.draw(after, viewport, { rivalTile, tumbling: true, die: D6.low + (stride % D6.sides) }),
      ) ?? []),
      ...(dice
        ? tumbling(
            dice[0],
            after.turn,
            (pose) => this.artist.draw(after, viewport, pose),
            after.events.length,
          ).map((beat) => ({ ...beat, showsNextTurn: true }))
        : []),
    ];
  }

  override usualChoice(frame: DeepRaceFrame): string | undefined {
    if (frame.phase === 'treat') return this.isIdleOffer(frame) ? 'ignore' : undefined;
    return frame.status === 'playing' ? soundChoice(frame, this.rulebook, this.homeOdds) : undefined;
  }

  protected override showing(rival: RivalView): NightPresenter {
    return new NightPresenter(this.rulebook, rival);
  }
}
