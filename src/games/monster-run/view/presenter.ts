import { type Line, type Tone, toned } from '../../../engine/line.js';
import {
  type Beat,
  type Page,
  Presenter,
  type Scene,
  type Shortcut,
  SMALLEST_VIEWPORT,
  type Viewport,
} from '../../../engine/presenter.js';
import { bonusOf } from '../rules/hero.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { RaceEvent, RaceFrame } from '../schema.js';
import { animate } from './animation.js';
import { BOARD_PAGE_KEY, Path } from './path.js';
import { Prose } from './prose.js';
import { SceneArtist } from './scene.js';
import { Tiles } from './tiles.js';

const KEEP_ROLLING: Shortcut<RaceFrame> = {
  hotkey: 'k',
  label: 'Keep rolling',
  routine: {
    label: 'Keep rolling',
    detail: 'until there is something to decide',
    next: ({ phase }) => (phase === 'idle' ? 'roll' : undefined),
  },
};

export class RacePresenter extends Presenter<RaceFrame> {
  private readonly tiles: Tiles;
  private readonly prose: Prose;
  private readonly artist: SceneArtist;

  constructor(private readonly rulebook: Rulebook) {
    super();
    this.tiles = new Tiles(rulebook);
    this.prose = new Prose(rulebook, this.tiles);
    this.artist = new SceneArtist(rulebook, this.tiles, this.prose);
  }

  override rules(): string[] {
    return this.prose.rules();
  }

  override transcript(frame: RaceFrame): string[] {
    return this.prose.transcript(frame);
  }

  override prompt(frame: RaceFrame): string {
    return this.prose.prompt(frame);
  }

  override describe(frame: RaceFrame): string[] {
    return this.prose.describe(frame);
  }

  override scene(frame: RaceFrame, viewport: Viewport): Scene {
    return this.artist.draw(frame, viewport);
  }

  override narrate(event: RaceEvent): Line {
    const tone = this.toneOf(event);
    // Spelt out, a sum with a treat is just too long for one row of the messages.
    const text = event.text.replace(/(= \d+) against /, '$1 vs ');
    return tone ? [toned(tone, text)] : text;
  }

  override animate(before: RaceFrame, after: RaceFrame, viewport: Viewport): Beat[] {
    return animate(before, after, (pose) => this.artist.draw(before, viewport, pose));
  }

  override pages({ view: { board, position } }: RaceFrame): Page[] {
    const odds = { hotkey: 'o', title: 'Odds', lines: this.prose.oddsOfFights() };
    const path = new Path(this.tiles, board);
    if (path.fitsIn(this.artist.pathRowsIn(SMALLEST_VIEWPORT))) return [odds];
    return [odds, { hotkey: BOARD_PAGE_KEY, title: 'Whole board', lines: path.drawWhole(position) }];
  }

  override shortcuts({ phase }: RaceFrame): Shortcut<RaceFrame>[] {
    return phase === 'idle' ? [KEEP_ROLLING] : [];
  }

  override usualChoice({ phase, view }: RaceFrame): string | undefined {
    const offered = this.rulebook.treats.get(view.board.charAt(view.position));
    return phase === 'treat' && bonusOf(offered) < view.treat ? 'ignore' : undefined;
  }

  private toneOf(event: RaceEvent): Tone | undefined {
    if (event.type === 'met') return this.tiles.look(event.tile).tone;
    if (event.type === 'fought') return event.won ? 'good' : 'bad';
    return event.type === 'finished' ? 'good' : undefined;
  }
}
