import { findChoice } from '../../../engine/choices.js';
import { type Tone, toned } from '../../../engine/line.js';
import type { Presenter } from '../../../engine/presenter.js';
import type { HeroQuestEvent, HeroQuestFrame } from '../frame.js';
import { descriptionOf, journalOf, transcriptOf } from './prose.js';
import { rulesOf } from './rules.js';
import { blowsBetween, entranceOf, fallOf, sceneOf } from './scene.js';
import { shortcutsOf } from './shortcuts.js';

const PROMPTS: Record<HeroQuestFrame['phase'], string> = {
  explore: 'Move (ASDW)',
  talk: 'Your answer',
  shop: 'Buy (1-11)',
  challenge: 'Engage or retreat',
  battle: 'Battle (Fight || Bomb || Potion || Run)',
  over: 'The end',
};

const TONES: Partial<Record<HeroQuestEvent['type'], Tone>> = {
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

export const presenter: Presenter<HeroQuestFrame> = {
  rules: rulesOf,
  prompt: ({ phase }) => PROMPTS[phase],
  transcript: transcriptOf,
  describe: descriptionOf,
  scene: sceneOf,
  animate: (before, after) =>
    after.phase === 'challenge'
      ? entranceOf(after)
      : [...blowsBetween(before, after), ...fallOf(before, after)],
  pages: (frame) => [journalOf(frame)],
  shortcuts: shortcutsOf,
  wayOut: ({ phase }) => (phase === 'shop' ? 'exit' : phase === 'challenge' ? 'retreat' : undefined),
  usualChoice: (frame) => (findChoice(frame, 'fight')?.chance === 0 ? 'guard' : undefined),

  narrate(event) {
    if (event.type === 'moved') return undefined;
    const tone = event.type === 'attack' && event.by === 'foe' && event.hit ? 'bad' : TONES[event.type];
    return tone ? [toned(tone, event.text)] : event.text;
  },
};
