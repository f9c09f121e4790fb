import { isAvailable } from '../../../../engine/choices.js';
import type { Line } from '../../../../engine/line.js';
import type { Shortcut } from '../../../../engine/presenter.js';
import type { Beat, Viewport } from '../../../../engine/scene.js';
import type { RaceEvent, RaceFrame } from '../schema.js';
import { animate } from './animation.js';
import { PathPresenter } from './path-presenter.js';
import { Prose } from './prose.js';
import type { RivalView } from './rival.js';
import { SceneArtist } from './scene.js';

export class RacePresenter extends PathPresenter<RaceFrame> {
  protected readonly prose = new Prose(this.rulebook, this.tiles);
  protected readonly artist = new SceneArtist<RaceFrame>(this.rulebook, this.tiles, this.prose, this.rival);
  private readonly keepRolling: Shortcut<RaceFrame> = {
    hotkey: 'k',
    label: 'Keep rolling',
    routine: {
      label: 'Keep rolling',
      detail: 'until there is something to decide',
      next: (frame) => this.foregone(frame),
    },
  };

  override narrate(event: RaceEvent): Line {
    return this.narrateRace(event);
  }

  override animate(before: RaceFrame, after: RaceFrame, viewport: Viewport): Beat[] {
    return [
      ...animate(before, after, (pose) => this.artist.draw(before, viewport, pose)),
      ...(this.rival?.walking(after, (rivalTile) => this.artist.draw(after, viewport, { rivalTile })) ?? []),
    ];
  }

  override shortcuts(frame: RaceFrame): Shortcut<RaceFrame>[] {
    return this.foregone(frame) ? [this.keepRolling] : [];
  }

  /** Enter never starts a fight that no die can win. */
  override usualChoice(frame: RaceFrame): string | undefined {
    if (frame.phase !== 'monster') return this.foregone(frame);
    return frame.choices.find((choice) => isAvailable(choice) && choice.chance !== 0)?.id;
  }

  protected override showing(rival: RivalView): RacePresenter {
    return new RacePresenter(this.rulebook, rival);
  }

  /** The choice to make when there is nothing to decide. */
  private foregone(frame: RaceFrame): string | undefined {
    if (frame.phase === 'idle') return 'roll';
    return this.isIdleOffer(frame) ? 'ignore' : undefined;
  }
}
