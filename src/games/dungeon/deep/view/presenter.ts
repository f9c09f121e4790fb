import { findChoice } from '../../../../engine/choices.js';
import { type Line, type Tone, toned } from '../../../../engine/line.js';
import { type Page, Presenter, pageOf, type Shortcut } from '../../../../engine/presenter.js';
import type { Scene, Viewport } from '../../../../engine/scene.js';
import type { DeepDungeonAdvisor } from '../advice/advisor.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepDungeonFrame, DeepEvent } from '../schema.js';
import { partyPage, rulesOf } from './pages.js';
import { Phrases } from './phrases.js';
import { usualChoiceIn } from './pointer.js';
import { DeepDungeonProse } from './prose.js';
import { DeepDungeonArtist } from './scene.js';
import { DeepDungeonShortcuts } from './shortcuts.js';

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

const EVENT_TONES: Partial<Record<DeepEvent['type'], Tone>> = {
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

export class DeepDungeonPresenter extends Presenter<DeepDungeonFrame> {
  private readonly phrases: Phrases;
  private readonly prose: DeepDungeonProse;
  private readonly artist: DeepDungeonArtist;
  private readonly trips: DeepDungeonShortcuts;

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    advisor: DeepDungeonAdvisor,
  ) {
    super();
    this.phrases = new Phrases(rulebook);
    this.prose = new DeepDungeonProse(rulebook, this.phrases);
    this.artist = new DeepDungeonArtist(rulebook, this.phrases);
    this.trips = new DeepDungeonShortcuts(rulebook, this.phrases, advisor);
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

  override narrate({ type, text }: DeepEvent): Line | undefined {
    if (type === 'moved') return undefined;
    const tone = EVENT_TONES[type];
    return tone ? [toned(tone, text)] : text;
  }

  override pages({ view }: DeepDungeonFrame): Page[] {
    return [pageOf('p', 'Party', () => partyPage(this.rulebook, this.phrases, view))];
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
