import { canChoose } from '../../../../engine/choices.js';
import type { Choice } from '../../../../engine/frame.js';
import type { Line, Tone } from '../../../../engine/line.js';
import { type Page, pageOf, type Shortcut } from '../../../../engine/presenter.js';
import type { Beat, Scene, Viewport } from '../../../../engine/scene.js';
import { EVENT_TONES, pointerInStore, QuestPresenter } from '../../shared/view/presenter.js';
import { DeepQuestBattle } from '../rules/battle/battle.js';
import type { DeepQuestRulebook } from '../rules/rulebook.js';
import type { DeepEvent, DeepQuestFrame } from '../schema.js';
import { DeepQuestLandscape } from './landscape.js';
import { pointerInBattle } from './pointer.js';
import { DeepQuestProse, rulesOf } from './prose.js';
import { DeepQuestArtist } from './scene.js';
import { shortcutsOf } from './shortcuts.js';

const DEEP_TONES: Partial<Record<DeepEvent['type'], Tone>> = {
  ...EVENT_TONES,
  lesson: 'water',
  'fire-spread': 'fire',
  staged: 'fire',
  joined: 'warning',
  enraged: 'warning',
  drained: 'warning',
  hurt: 'bad',
  stopped: 'good',
  leeched: 'good',
  perked: 'magic',
};

const PROMPTS: Record<DeepQuestFrame['phase'], string> = {
  calling: 'Your calling',
  explore: 'Move (ASDW)',
  talk: 'Your answer',
  shop: 'Buy',
  challenge: 'Engage or retreat',
  battle: 'Battle',
  perk: 'Your perk',
  epilogue: 'Go on',
  over: 'The end',
};

export class DeepQuestPresenter extends QuestPresenter<DeepQuestFrame, DeepQuestRulebook> {
  private readonly prose: DeepQuestProse;
  private readonly landscape: DeepQuestLandscape;

  constructor(rulebook: DeepQuestRulebook) {
    super(rulebook, DEEP_TONES);
    this.prose = new DeepQuestProse(rulebook);
    this.landscape = new DeepQuestLandscape(rulebook);
  }

  override rules(): string[] {
    return rulesOf(this.rulebook);
  }

  override prompt({ phase }: DeepQuestFrame): string {
    return PROMPTS[phase];
  }

  override verbsFor(frame: DeepQuestFrame, choice: Choice): string[] {
    const { view } = frame;
    const skills = view.hero.calling === null ? [] : this.rulebook.callings.get(view.hero.calling).skills;
    return skills.some(({ id }) => id === choice.id) ? ['use'] : super.verbsFor(frame, choice);
  }

  override transcript(frame: DeepQuestFrame): Line[] {
    return this.prose.transcript(frame);
  }

  override describe(frame: DeepQuestFrame): string[] {
    return this.prose.description(frame);
  }

  override scene(frame: DeepQuestFrame, viewport: Viewport): Scene {
    return new DeepQuestArtist(this.rulebook, this.prose, this.landscape, viewport).scene(frame);
  }

  override animate(before: DeepQuestFrame, after: DeepQuestFrame, viewport: Viewport): Beat[] {
    return new DeepQuestArtist(this.rulebook, this.prose, this.landscape, viewport).stills(before, after);
  }

  override pages(frame: DeepQuestFrame): Page[] {
    return [pageOf('j', 'Journal', () => this.prose.journal(frame))];
  }

  override shortcuts(frame: DeepQuestFrame): Shortcut<DeepQuestFrame>[] {
    return shortcutsOf(this.rulebook, frame);
  }

  override usualChoice(frame: DeepQuestFrame): string | undefined {
    const { phase, view, events } = frame;
    if (phase === 'shop') {
      // A potion is never wasted, so it is the offer on coming in.
      const isEntering = events.some(({ type }) => type === 'said');
      return pointerInStore(
        frame,
        this.rulebook.potions.find(({ id }) => isEntering && canChoose(frame, id))?.id,
      );
    }
    if (!view.battle) return undefined;
    if (phase === 'challenge') {
      const isRash =
        this.prose.estimate(view, view.battle).isGrim || this.prose.isUnready(frame, view.battle);
      return isRash ? 'retreat' : 'engage';
    }
    return phase === 'battle'
      ? pointerInBattle(DeepQuestBattle.seenIn(this.rulebook, view, view.battle))
      : undefined;
  }

  protected override isWound(event: DeepEvent): boolean {
    return 'damage' in event && 'by' in event && event.by === 'foe' && event.damage > 0;
  }
}
