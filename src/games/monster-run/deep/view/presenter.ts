import { type Line, toned } from '../../../../engine/line.js';
import type { Beat, Viewport } from '../../../../engine/presenter.js';
import { tumbling, walking } from '../../view/animation.js';
import { PathPresenter } from '../../view/path-presenter.js';
import { HomeOdds } from '../advice/home-odds.js';
import type { NightRulebook } from '../rules/rulebook.js';
import type { DeepRaceEvent, DeepRaceFrame } from '../schema.js';
import { NightProse } from './prose.js';
import { NightArtist } from './scene.js';

export class NightPresenter extends PathPresenter<DeepRaceFrame> {
  protected readonly prose: NightProse;
  protected readonly artist: NightArtist;
  private readonly homeOdds: HomeOdds;

  constructor(rulebook: NightRulebook) {
    super(rulebook);
    this.homeOdds = new HomeOdds(rulebook);
    this.prose = new NightProse(rulebook, this.tiles, this.homeOdds);
    this.artist = new NightArtist(rulebook, this.tiles, this.prose);
  }

  override narrate(event: DeepRaceEvent): Line | undefined {
    if (event.type === 'dealt') return undefined;
    return event.type === 'dawn' ? [toned('bad', event.text)] : this.narrateRace(event);
  }

  /** The token walks, and then the next round's dice tumble. */
  override animate(before: DeepRaceFrame, after: DeepRaceFrame, viewport: Viewport): Beat[] {
    const { dice } = after.view;
    return [
      ...walking(before, after, undefined, (pose) => this.artist.draw(before, viewport, pose)),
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

  /** Enter takes the safer die, and never walks into the dawn while there is another way. */
  override usualChoice(frame: DeepRaceFrame): string | undefined {
    if (frame.phase === 'move')
      return this.homeOdds.after(frame).reduce((a, b) => (a.chance > b.chance ? a : b)).choice;
    if (frame.status !== 'playing') return undefined;
    return super.usualChoice(frame) ?? this.homeOdds.after(frame).find(({ chance }) => chance > 0)?.choice;
  }
}
