import { findChoice } from '../../../../engine/choices.js';
import { type Line, type Tone, toned } from '../../../../engine/line.js';
import { type Page, Presenter, pageOf, type Shortcut } from '../../../../engine/presenter.js';
import type { Scene, Viewport } from '../../../../engine/scene.js';
import { Judge } from '../advice/judge.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { DeepDungeonFrame, DescentEvent } from '../schema.js';
import { partyPage, rulesOf } from './pages.js';
import { usualChoiceIn } from './pointer.js';
import { Prose } from './prose.js';
import { SceneArtist } from './scene.js';
import { Shortcuts } from './shortcuts.js';
import { Words } from './words.js';

const PROMPTS: Record<DeepDungeonFrame['phase'], string> = {
  explore: 'Move (ASDW)',
  friendly: 'Catch or leave',
  battle: 'Who acts',
  evolve: 'Evolve or wait',
  feed: 'Who eats',
  stair: 'Descend or stay',
  relic: 'Take one relic',
  over: 'The game is over',
};

const EVENT_TONES: Partial<Record<DescentEvent['type'], Tone>> = {
  tip: 'water',
  noticed: 'warning',
  engaged: 'warning',
  caught: 'good',
  victory: 'good',
  evolved: 'treasure',
  relic: 'treasure',
  escaped: 'treasure',
  risen: 'magic',
  hungry: 'bad',
  dark: 'bad',
  bitten: 'bad',
  fallen: 'bad',
  defeat: 'bad',
};

export class DescentPresenter extends Presenter<DeepDungeonFrame> {
  private readonly words: Words;
  private readonly prose: Prose;
  private readonly artist: SceneArtist;
  private readonly trips: Shortcuts;

  constructor(private readonly rulebook: Rulebook) {
    super();
    this.words = new Words(rulebook);
    this.prose = new Prose(rulebook, this.words);
    this.artist = new SceneArtist(rulebook, this.words);
    this.trips = new Shortcuts(rulebook, this.words, new Judge(rulebook));
  }

  override isSetback(_before: DeepDungeonFrame, { events }: DeepDungeonFrame): boolean {
    return events.some(({ type }) => ['fallen', 'fled', 'dark', 'bitten'].includes(type));
  }

  override rules(): string[] {
    return rulesOf(this.rulebook);
  }

  override transcript(frame: DeepDungeonFrame): string[] {
    return this.prose.transcript(frame);
  }

  override prompt({ phase }: DeepDungeonFrame): string {
    return PROMPTS[phase];
  }

  override describe(frame: DeepDungeonFrame): string[] {
    return this.prose.describe(frame);
  }

  override scene(frame: DeepDungeonFrame, viewport: Viewport): Scene {
    return this.artist.draw(frame, viewport);
  }

  override narrate({ type, text }: DescentEvent): Line | undefined {
    if (type === 'moved') return undefined;
    const tone = EVENT_TONES[type];
    return tone ? [toned(tone, text)] : text;
  }

  override pages({ view }: DeepDungeonFrame): Page[] {
    return [pageOf('p', 'Party', () => partyPage(this.rulebook, this.words, view))];
  }

  override shortcuts(frame: DeepDungeonFrame): Shortcut<DeepDungeonFrame>[] {
    return this.trips.offeredAt(frame);
  }

  override usualChoice(frame: DeepDungeonFrame): string | undefined {
    return usualChoiceIn(this.rulebook, frame);
  }

  override wayOut(frame: DeepDungeonFrame): string | undefined {
    return (findChoice(frame, 'back') ?? findChoice(frame, 'leave'))?.id;
  }
}
