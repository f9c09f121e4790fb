import type { Line } from '../../../engine/line.js';
import type { Beat, Shortcut, Viewport } from '../../../engine/presenter.js';
import type { RaceEvent, RaceFrame } from '../schema.js';
import { animate } from './animation.js';
import { PathPresenter } from './path-presenter.js';
import { Prose } from './prose.js';
import { SceneArtist } from './scene.js';

const KEEP_ROLLING: Shortcut<RaceFrame> = {
  hotkey: 'k',
  label: 'Keep rolling',
  routine: {
    label: 'Keep rolling',
    detail: 'until there is something to decide',
    next: ({ phase }) => (phase === 'idle' ? 'roll' : undefined),
  },
};

export class RacePresenter extends PathPresenter<RaceFrame> {
  protected readonly prose = new Prose(this.rulebook, this.tiles);
  protected readonly artist = new SceneArtist<RaceFrame>(this.rulebook, this.tiles, this.prose);

  override narrate(event: RaceEvent): Line {
    return this.narrateRace(event);
  }

  override animate(before: RaceFrame, after: RaceFrame, viewport: Viewport): Beat[] {
    return animate(before, after, (pose) => this.artist.draw(before, viewport, pose));
  }

  override shortcuts({ phase }: RaceFrame): Shortcut<RaceFrame>[] {
    return phase === 'idle' ? [KEEP_ROLLING] : [];
  }
}
