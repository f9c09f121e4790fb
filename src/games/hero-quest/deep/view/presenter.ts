import { canChoose } from '../../../../engine/choices.js';
import type { Choice } from '../../../../engine/frame.js';
import { type Line, type Tone, toned } from '../../../../engine/line.js';
import {
  type Beat,
  type Page,
  Presenter,
  type Scene,
  type Shortcut,
  type Viewport,
} from '../../../../engine/presenter.js';
import { TONES, verbsOf, wayOutOf } from '../../view/presenter.js';
import { forecast } from '../rules/battle/forecast.js';
import { Melee } from '../rules/battle/melee.js';
import type { Opponent } from '../rules/battle/opponent.js';
import type { NightRulebook } from '../rules/rulebook.js';
import type { NightEvent, NightFrame } from '../schema.js';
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

const PROMPTS: Record<NightFrame['phase'], string> = {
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

export class NightPresenter extends Presenter<NightFrame> {
  private readonly prose: NightProse;

  constructor(private readonly rulebook: NightRulebook) {
    super();
    this.prose = new NightProse(rulebook);
  }

  override rules(): string[] {
    return rulesOf(this.rulebook);
  }

  override prompt({ phase }: NightFrame): string {
    return PROMPTS[phase];
  }

  override verbsFor({ phase, view }: NightFrame, choice: Choice): string[] {
    const skills = view.hero.calling === null ? [] : this.rulebook.callings.get(view.hero.calling).skills;
    return skills.some(({ id }) => id === choice.id) ? ['use'] : verbsOf(this.rulebook, phase, choice);
  }

  override transcript(frame: NightFrame): Line[] {
    return this.prose.transcript(frame);
  }

  override describe(frame: NightFrame): string[] {
    return this.prose.description(frame);
  }

  override scene(frame: NightFrame, viewport: Viewport): Scene {
    return new NightArtist(this.rulebook, this.prose, viewport).scene(frame);
  }

  override animate(before: NightFrame, after: NightFrame, viewport: Viewport): Beat[] {
    return new NightArtist(this.rulebook, this.prose, viewport).stills(before, after);
  }

  override narrate(event: NightEvent): Line | undefined {
    if (event.type === 'moved') return undefined;
    const tone =
      'damage' in event && 'by' in event && event.by === 'foe' && event.damage > 0
        ? 'bad'
        : NIGHT_TONES[event.type];
    return tone ? [toned(tone, event.text)] : event.text;
  }

  override pages(frame: NightFrame): Page[] {
    return [this.prose.journal(frame)];
  }

  override shortcuts(frame: NightFrame): Shortcut<NightFrame>[] {
    return shortcutsOf(this.rulebook, frame);
  }

  /** Fight, unless that would be fatal or futile. On entering the store, a potion, which is never wasted. */
  override usualChoice(frame: NightFrame): string | undefined {
    const { phase, view } = frame;
    if (phase === 'shop' && frame.events.some(({ type }) => type === 'said'))
      return this.rulebook.potions.find(({ id }) => canChoose(frame, id))?.id ?? 'exit';
    if (phase !== 'battle' || !view.battle) return undefined;
    const melee = Melee.shownIn(this.rulebook, view, view.battle);
    const { fight, guard, run } = this.rulebook;
    const reaches = ({ foe }: Opponent) => melee.hero.chanceToHit(foe) > 0;
    if (!reaches(melee.target) && melee.otherTarget && reaches(melee.otherTarget)) return 'target';
    const sensible = [fight, guard, ...melee.deeds].find((deed) => {
      if (!melee.allows(deed) || forecast(melee, deed).isFatal) return false;
      return deed !== fight || reaches(melee.target);
    });
    return (sensible ?? (melee.allows(run) ? run : fight)).id;
  }

  override wayOut({ phase }: NightFrame): string | undefined {
    return wayOutOf(phase);
  }
}
