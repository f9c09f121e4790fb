import { canChoose } from '../../../../engine/choices.js';
import type { Choice } from '../../../../engine/frame.js';
import { type Line, type Tone, toned } from '../../../../engine/line.js';
import { type Page, Presenter, pageOf, type Shortcut } from '../../../../engine/presenter.js';
import type { Beat, Scene, Viewport } from '../../../../engine/scene.js';
import { inStore } from '../../classic/view/pointer.js';
import { isCloseCall, TONES, verbsOf, wayOutOf } from '../../classic/view/presenter.js';
import { Melee } from '../rules/battle/melee.js';
import type { NightRulebook } from '../rules/rulebook.js';
import type { DeepQuestFrame, NightEvent } from '../schema.js';
import { NightLandscape } from './landscape.js';
import { inMelee } from './pointer.js';
import { NightProse } from './prose.js';
import { rulesOf } from './rules.js';
import { NightArtist } from './scene.js';
import { shortcutsOf } from './shortcuts.js';

const NIGHT_TONES: Partial<Record<NightEvent['type'], Tone>> = {
  ...TONES,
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

export class NightPresenter extends Presenter<DeepQuestFrame> {
  private readonly prose: NightProse;
  private readonly landscape: NightLandscape;

  constructor(private readonly rulebook: NightRulebook) {
    super();
    this.prose = new NightProse(rulebook);
    this.landscape = new NightLandscape(rulebook);
  }

  override isSetback(before: DeepQuestFrame, after: DeepQuestFrame): boolean {
    return isCloseCall(before.view.hero, after.view.hero);
  }

  override rules(): string[] {
    return rulesOf(this.rulebook);
  }

  override prompt({ phase }: DeepQuestFrame): string {
    return PROMPTS[phase];
  }

  override verbsFor({ phase, view }: DeepQuestFrame, choice: Choice): string[] {
    const skills = view.hero.calling === null ? [] : this.rulebook.callings.get(view.hero.calling).skills;
    return skills.some(({ id }) => id === choice.id) ? ['use'] : verbsOf(this.rulebook, phase, choice);
  }

  override transcript(frame: DeepQuestFrame): Line[] {
    return this.prose.transcript(frame);
  }

  override describe(frame: DeepQuestFrame): string[] {
    return this.prose.description(frame);
  }

  override scene(frame: DeepQuestFrame, viewport: Viewport): Scene {
    return new NightArtist(this.rulebook, this.prose, this.landscape, viewport).scene(frame);
  }

  override animate(before: DeepQuestFrame, after: DeepQuestFrame, viewport: Viewport): Beat[] {
    return new NightArtist(this.rulebook, this.prose, this.landscape, viewport).stills(before, after);
  }

  override narrate(event: NightEvent): Line | undefined {
    if (event.type === 'moved') return undefined;
    const tone =
      'damage' in event && 'by' in event && event.by === 'foe' && event.damage > 0
        ? 'bad'
        : NIGHT_TONES[event.type];
    return tone ? [toned(tone, event.text)] : event.text;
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
      return inStore(frame, this.rulebook.potions.find(({ id }) => isEntering && canChoose(frame, id))?.id);
    }
    if (!view.battle) return undefined;
    if (phase === 'challenge') {
      const isRash =
        this.prose.estimate(view, view.battle).isGrim || this.prose.isUnready(frame, view.battle);
      return isRash ? 'retreat' : 'engage';
    }
    return phase === 'battle' ? inMelee(Melee.shownIn(this.rulebook, view, view.battle)) : undefined;
  }

  override wayOut({ phase }: DeepQuestFrame): string | undefined {
    return wayOutOf(phase);
  }
}
