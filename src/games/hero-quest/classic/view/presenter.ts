import type { Line } from '../../../../engine/line.js';
import { type Page, pageOf, type Shortcut } from '../../../../engine/presenter.js';
import type { Beat, Scene, Viewport } from '../../../../engine/scene.js';
import type { QuestEvent } from '../../shared/schema.js';
import { isCertain } from '../../shared/view/certainty.js';
import type { QuestLandscape } from '../../shared/view/landscape.js';
import { EVENT_TONES, QuestPresenter } from '../../shared/view/presenter.js';
import { ClassicQuestBattle } from '../rules/battle/battle.js';
import { tacticsOf } from '../rules/battle/tactics.js';
import { ClassicAdventurer } from '../rules/hero.js';
import type { ClassicQuestRulebook } from '../rules/rulebook.js';
import type { QuestFrame } from '../schema.js';
import { ClassicQuestProse } from './prose.js';
import { rulesOf } from './rules.js';
import { ClassicQuestArtist, ClassicQuestLandscape } from './scene.js';
import { shortcutsOf } from './shortcuts.js';

export class ClassicQuestPresenter extends QuestPresenter<QuestFrame, ClassicQuestRulebook> {
  private readonly prose: ClassicQuestProse;
  private readonly landscape: QuestLandscape;
  private readonly prompts: Record<QuestFrame['phase'], string>;

  constructor(rulebook: ClassicQuestRulebook) {
    super(rulebook, EVENT_TONES);
    this.prose = new ClassicQuestProse(rulebook);
    this.landscape = new ClassicQuestLandscape(rulebook.tale);
    this.prompts = {
      explore: 'Move (ASDW)',
      talk: 'Your answer',
      shop: `Buy (1-${rulebook.stock.length + 1})`,
      challenge: 'Engage or retreat',
      battle: 'Battle (Fight || Bomb || Potion || Run)',
      over: 'The end',
    };
  }

  override rules(): string[] {
    return rulesOf(this.rulebook);
  }

  override prompt({ phase }: QuestFrame): string {
    return this.prompts[phase];
  }

  override transcript(frame: QuestFrame): Line[] {
    return this.prose.transcript(frame);
  }

  override describe(frame: QuestFrame): string[] {
    return this.prose.description(frame);
  }

  override scene(frame: QuestFrame, viewport: Viewport): Scene {
    return new ClassicQuestArtist(this.rulebook, this.landscape, viewport).scene(frame);
  }

  override animate(before: QuestFrame, after: QuestFrame, viewport: Viewport): Beat[] {
    const artist = new ClassicQuestArtist(this.rulebook, this.landscape, viewport);
    return [...artist.blowsBetween(before, after), ...artist.fall(before, after)];
  }

  override pages(frame: QuestFrame): Page[] {
    return [pageOf('j', 'Journal', () => this.prose.journal(frame))];
  }

  override shortcuts(frame: QuestFrame): Shortcut<QuestFrame>[] {
    return shortcutsOf(this.rulebook, frame);
  }

  override isSureLoss({ phase, view }: QuestFrame, choice: string): boolean {
    const { rulebook } = this;
    const { foe } = view;
    const tactic = tacticsOf(rulebook).find(({ id }) => id === choice);
    if (phase !== 'battle' || !foe || !tactic) return false;
    return isCertain(
      (luck) => ClassicQuestBattle.seenIn(rulebook, view, foe).take(tactic, luck, () => {}) === 'lost',
    );
  }

  override twinOf({ view, phase }: QuestFrame, choice: string): string | undefined {
    if (phase === 'shop') return undefined;
    const asked = this.rulebook.potions.find(({ id }) => id === choice);
    const given = asked && ClassicAdventurer.seenIn(this.rulebook, view).potionFor(asked);
    return given === asked ? undefined : given?.id;
  }

  protected override isWound(event: QuestEvent): boolean {
    return event.type === 'attack' && event.by === 'foe' && event.hit;
  }
}
