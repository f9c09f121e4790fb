import type { Choice } from '../../../../engine/frame.js';
import { type Line, type Tone, toned } from '../../../../engine/line.js';
import { type Page, Presenter, pageOf, type Shortcut } from '../../../../engine/presenter.js';
import type { Beat, Scene, Viewport } from '../../../../engine/scene.js';
import { Adventurer } from '../rules/hero.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { QuestEvent, QuestFrame } from '../schema.js';
import { Landscape } from './landscape.js';
import { pointerIn } from './pointer.js';
import { Prose } from './prose.js';
import { rulesOf } from './rules.js';
import { SceneArtist } from './scene.js';
import { shortcutsOf } from './shortcuts.js';

export const TONES: Partial<Record<QuestEvent['type'], Tone>> = {
  encounter: 'warning',
  telegraph: 'warning',
  fed: 'warning',
  marked: 'magic',
  revived: 'magic',
  victory: 'treasure',
  collected: 'treasure',
  levelled: 'good',
  healed: 'good',
  drank: 'good',
  died: 'bad',
};

export class QuestPresenter extends Presenter<QuestFrame> {
  private readonly prose: Prose;
  private readonly landscape: Landscape;
  private readonly prompts: Record<QuestFrame['phase'], string>;

  constructor(private readonly rulebook: Rulebook) {
    super();
    this.prose = new Prose(rulebook);
    this.landscape = new Landscape(rulebook.tale);
    this.prompts = {
      explore: 'Move (ASDW)',
      talk: 'Your answer',
      shop: `Buy (1-${rulebook.stock.length + 1})`,
      challenge: 'Engage or retreat',
      battle: 'Battle (Fight || Bomb || Potion || Run)',
      over: 'The end',
    };
  }

  override isSetback(before: QuestFrame, after: QuestFrame): boolean {
    return isCloseCall(before.view.hero, after.view.hero);
  }

  override rules(): string[] {
    return rulesOf(this.rulebook);
  }

  override prompt({ phase }: QuestFrame): string {
    return this.prompts[phase];
  }

  override verbsFor({ phase }: QuestFrame, choice: Choice): string[] {
    return verbsOf(this.rulebook, phase, choice);
  }

  override transcript(frame: QuestFrame): Line[] {
    return this.prose.transcript(frame);
  }

  override describe(frame: QuestFrame): string[] {
    return this.prose.description(frame);
  }

  override scene(frame: QuestFrame, viewport: Viewport): Scene {
    return new SceneArtist(this.rulebook, this.landscape, viewport).scene(frame);
  }

  override animate(before: QuestFrame, after: QuestFrame, viewport: Viewport): Beat[] {
    const artist = new SceneArtist(this.rulebook, this.landscape, viewport);
    return [...artist.blowsBetween(before, after), ...artist.fall(before, after)];
  }

  override narrate(event: QuestEvent): Line | undefined {
    if (event.type === 'moved') return undefined;
    const tone = event.type === 'attack' && event.by === 'foe' && event.hit ? 'bad' : TONES[event.type];
    return tone ? [toned(tone, event.text)] : event.text;
  }

  override pages(frame: QuestFrame): Page[] {
    return [pageOf('j', 'Journal', () => this.prose.journal(frame))];
  }

  override shortcuts(frame: QuestFrame): Shortcut<QuestFrame>[] {
    return shortcutsOf(this.rulebook, frame);
  }

  override usualChoice(frame: QuestFrame): string | undefined {
    return pointerIn(this.rulebook, frame);
  }

  override twinOf({ view, phase }: QuestFrame, choice: string): string | undefined {
    if (phase === 'shop') return undefined;
    const asked = this.rulebook.potions.find(({ id }) => id === choice);
    const given = asked && Adventurer.seenIn(this.rulebook, view).potionFor(asked);
    return given === asked ? undefined : given?.id;
  }

  override wayOut({ phase }: QuestFrame): string | undefined {
    return wayOutOf(phase);
  }
}

/** An item has one id in the store and out of it, so only the verb keeps `buy bomb` from throwing one. */
export function verbsOf({ items }: Rulebook, phase: string, choice: Choice): string[] {
  const item = items.all.find(({ id }) => id === choice.id);
  if (!item) return [];
  return phase === 'shop' ? ['buy'] : ['use', item.row.verb ?? 'use'];
}

export function wayOutOf(phase: string): string | undefined {
  if (phase === 'shop') return 'exit';
  return phase === 'challenge' ? 'retreat' : undefined;
}

/** A wound that leaves a third of the hero's health, or less. */
export function isCloseCall(
  before: { health: number },
  after: { health: number; maxHealth: number },
): boolean {
  return after.health < before.health && after.health <= after.maxHealth / 3;
}
