import { type Line, type Tone, toned } from '../../../../engine/line.js';
import { type Page, Presenter } from '../../../../engine/presenter.js';
import type { RivalWatch } from '../../../../engine/rival.js';
import { type Scene, SMALLEST_VIEWPORT, type Viewport } from '../../../../engine/scene.js';
import { bonusOf } from '../rules/entities.js';
import type { RaceRulebook } from '../rules/rulebook.js';
import { type AnyRaceFrame, fightIn, type RaceEvent } from '../schema.js';
import { BOARD_PAGE_KEY } from './path.js';
import type { RaceProse } from './prose.js';
import { RivalView } from './rival.js';
import type { RaceArtist } from './scene.js';
import { TileStyles } from './tiles.js';

/** What a race styles like under either rule set. */
export abstract class RacePresenter<F extends AnyRaceFrame> extends Presenter<F> {
  protected readonly tiles: TileStyles;
  protected abstract readonly prose: RaceProse;
  protected abstract readonly artist: RaceArtist<F>;

  constructor(
    protected readonly rulebook: RaceRulebook,
    protected readonly rival?: RivalView,
  ) {
    super();
    this.tiles = new TileStyles(rulebook);
  }

  override isSetback(before: F, after: F): boolean {
    return after.view.position < before.view.position || fightIn(after) === 'lost';
  }

  override rules(): string[] {
    return [...this.prose.rules(), ...(this.rival?.rules ?? [])];
  }

  override transcript(frame: F): string[] {
    return this.withRivalReport(this.prose.transcript(frame), frame);
  }

  override prompt(frame: F): string {
    return this.prose.prompt(frame);
  }

  override describe(frame: F): string[] {
    return this.withRivalReport(this.prose.describe(frame), frame);
  }

  override scene(frame: F, viewport: Viewport): Scene {
    return this.artist.draw(frame, viewport);
  }

  override pages(frame: F): Page[] {
    const odds = { hotkey: 'o', title: 'Odds', lines: this.prose.oddsOfFights() };
    const path = this.artist.pathIn(frame.view.board, SMALLEST_VIEWPORT);
    if (path.isWhole) return [odds];
    return [
      odds,
      { hotkey: BOARD_PAGE_KEY, title: 'Whole board', lines: path.drawWhole(this.artist.runners(frame)) },
    ];
  }

  override async besideRival(rivalAt: RivalWatch<F>): Promise<Presenter<F>> {
    return this.withRivalView(new RivalView(this.rulebook, this.tiles, rivalAt));
  }

  protected abstract withRivalView(rival: RivalView): Presenter<F>;

  /** Whether the treat on offer is no better than the one carried, so that there is nothing to decide. */
  protected isUselessTreat({ phase, view }: F): boolean {
    return phase === 'treat' && bonusOf(this.rulebook.treatUnder(view)) <= view.treat;
  }

  protected narrateRace(event: RaceEvent): Line {
    const tone = this.toneOf(event);
    // Spelt out, a sum with a treat is just too long for one row of the messages.
    const text = event.text.replace(/(= \d+) against /, '$1 vs ');
    return tone ? [toned(tone, text)] : text;
  }

  private withRivalReport(lines: string[], frame: F): string[] {
    return this.rival ? [...lines, this.rival.report(frame)] : lines;
  }

  private toneOf(event: RaceEvent): Tone | undefined {
    if (event.type === 'met') return this.tiles.styleOf(event.tile).tone;
    if (event.type === 'fought') return event.won ? 'good' : 'bad';
    return event.type === 'finished' ? 'good' : undefined;
  }
}
