import { type Line, type Tone, toned } from '../../../engine/line.js';
import {
  type Page,
  Presenter,
  type Scene,
  SMALLEST_VIEWPORT,
  type Viewport,
} from '../../../engine/presenter.js';
import { bonusOf } from '../rules/hero.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { AnyRaceFrame, RaceEvent } from '../schema.js';
import { BOARD_PAGE_KEY, Path } from './path.js';
import type { Prose } from './prose.js';
import type { SceneArtist } from './scene.js';
import { Tiles } from './tiles.js';

/** What a race looks like under any rules. */
export abstract class PathPresenter<F extends AnyRaceFrame> extends Presenter<F> {
  protected readonly tiles: Tiles;
  protected abstract readonly prose: Prose;
  protected abstract readonly artist: SceneArtist<F>;

  constructor(protected readonly rulebook: Rulebook) {
    super();
    this.tiles = new Tiles(rulebook);
  }

  override rules(): string[] {
    return this.prose.rules();
  }

  override transcript(frame: F): string[] {
    return this.prose.transcript(frame);
  }

  override prompt(frame: F): string {
    return this.prose.prompt(frame);
  }

  override describe(frame: F): string[] {
    return this.prose.describe(frame);
  }

  override scene(frame: F, viewport: Viewport): Scene {
    return this.artist.draw(frame, viewport);
  }

  override pages({ view: { board, position } }: F): Page[] {
    const odds = { hotkey: 'o', title: 'Odds', lines: this.prose.oddsOfFights() };
    const path = new Path(this.tiles, board);
    if (path.fitsIn(this.artist.pathRowsIn(SMALLEST_VIEWPORT))) return [odds];
    return [odds, { hotkey: BOARD_PAGE_KEY, title: 'Whole board', lines: path.drawWhole(position) }];
  }

  override usualChoice({ phase, view }: F): string | undefined {
    const offered = this.rulebook.treatUnder(view);
    return phase === 'treat' && bonusOf(offered) < view.treat ? 'ignore' : undefined;
  }

  protected narrateRace(event: RaceEvent): Line {
    const tone = this.toneOf(event);
    // Spelt out, a sum with a treat is just too long for one row of the messages.
    const text = event.text.replace(/(= \d+) against /, '$1 vs ');
    return tone ? [toned(tone, text)] : text;
  }

  private toneOf(event: RaceEvent): Tone | undefined {
    if (event.type === 'met') return this.tiles.look(event.tile).tone;
    if (event.type === 'fought') return event.won ? 'good' : 'bad';
    return event.type === 'finished' ? 'good' : undefined;
  }
}
