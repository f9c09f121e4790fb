import { type Line, type Tone, toned } from '../../../engine/line.js';
import type { Presenter } from '../../../engine/presenter.js';
import { isFriendly } from '../content.js';
import type { BattleRound, DungeonEvent, DungeonFrame } from '../frame.js';
import { animate } from './animation.js';
import { isPoorCatch } from './forecast.js';
import { partyPage } from './party.js';
import { describe } from './prose.js';
import { RULES } from './rules.js';
import { sceneOf } from './scene.js';
import { shortcuts } from './shortcuts.js';
import { transcript } from './transcript.js';

const PROMPTS: Record<DungeonFrame['phase'], string> = {
  explore: 'Move (ASDW)',
  friendly: 'Catch or leave',
  battle: 'Fight',
  over: 'The game is over',
};

const EVENT_TONES: Partial<Record<DungeonEvent['type'], Tone>> = {
  warning: 'warning',
  caught: 'good',
  fled: 'warning',
  evolved: 'treasure',
  round: 'faint',
  victory: 'good',
  defeat: 'bad',
  'thrown-back': 'bad',
  escaped: 'treasure',
  stranded: 'bad',
};

function narrate(event: DungeonEvent): Line | undefined {
  if (event.type === 'moved' || (event.type === 'warning' && !event.isNew)) return undefined;
  const tone = EVENT_TONES[event.type];
  const text = event.type === 'round' ? shortRound(event) : event.text;
  return tone ? [toned(tone, text)] : text;
}

/** Short enough for one row of the messages. */
function shortRound({ die, total, foeDie, foeTotal, health, foeHealth }: BattleRound): string {
  return `${die}+${total - die}=${total} v ${foeDie}+${foeTotal - foeDie}=${foeTotal}, health ${health} v ${foeHealth}`;
}

export const presenter: Presenter<DungeonFrame> = {
  verbsFor: () => ['use'],
  rules: () => RULES,
  prompt: ({ phase }) => PROMPTS[phase],
  transcript,
  describe,
  scene: sceneOf,
  narrate,
  animate,
  pages: (frame) => [partyPage(frame)],
  shortcuts,
  wayOut: () => undefined,
  usualChoice: ({ view }) =>
    view.foe && isFriendly(view.foe) && isPoorCatch(view.foe, view) ? 'leave' : undefined,
};
