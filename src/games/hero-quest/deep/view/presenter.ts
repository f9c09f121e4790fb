import type { Choice } from '../../../../engine/frame.js';
import type { Line, Tone } from '../../../../engine/line.js';
import { type Page, pageOf, type Shortcut } from '../../../../engine/presenter.js';
import type { Beat, Scene, Viewport } from '../../../../engine/scene.js';
import { isCertain } from '../../shared/view/certainty.js';
import { EVENT_TONES, QuestPresenter } from '../../shared/view/presenter.js';
import { DeepQuestBattle } from '../rules/battle/battle.js';
import { DeepAdventurer } from '../rules/hero.js';
import type { BattleAction, DeepQuestRulebook } from '../rules/rulebook.js';
import type { DeepEvent, DeepQuestFrame } from '../schema.js';
import { DeepQuestLandscape } from './landscape.js';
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
  'lost-gold': 'warning',
  'gained-gold': 'treasure',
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

  override rules({ view }: DeepQuestFrame): string[] {
    return rulesOf(DeepAdventurer.seenIn(this.rulebook, view));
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
    return shortcutsOf(this.rulebook, this.prose, frame);
  }

  /** Changing target is free, so it loses only if all that could follow it does. */
  override isSureLoss({ phase, view }: DeepQuestFrame, choice: string): boolean {
    const state = view.battle;
    if (phase !== 'battle' || !state) return false;
    const aimedAt = (target: number) => DeepQuestBattle.seenIn(this.rulebook, view, { ...state, target });
    const battle = aimedAt(state.target);
    const loses = (action: BattleAction, target: number) =>
      isCertain((luck) => aimedAt(target).take(action, luck) === 'lost');
    const actions = battle.actions.filter((action) => battle.allows(action));
    if (choice !== 'target')
      return actions.some((action) => action.id === choice && loses(action, state.target));
    return battle.standing.every((foe) => actions.every((action) => loses(action, battle.foes.indexOf(foe))));
  }

  /** Hides are spent as they are, so there is no need to sell them. Nor is an item that isn't owned worth a row. */
  override isHidden({ phase, view }: DeepQuestFrame, choice: string): boolean {
    if (phase === 'shop') return choice === 'sell';
    return this.rulebook.supplies.some(({ id }) => id === choice) && !view.hero.items.includes(choice);
  }

  protected override isWound(event: DeepEvent): boolean {
    return 'damage' in event && 'by' in event && event.by === 'foe' && event.damage > 0;
  }
}
