import { type Line, type Tone, toned } from '../../engine/line.js';
import type { Page, Presenter, Shortcut } from '../../engine/presenter.js';
import { animate } from './animation.js';
import { toneOf } from './art.js';
import { treatShownAs } from './content.js';
import type { MonsterRunEvent, MonsterRunFrame } from './frame.js';
import { BOARD_PAGE_KEY, drawWholePath, fitsOnScreen } from './path.js';
import { describe, oddsOfFights, prompt, rules, transcript } from './prose.js';
import { scene } from './scene.js';

const KEEP_ROLLING: Shortcut<MonsterRunFrame> = {
  hotkey: 'k',
  label: 'Keep rolling',
  routine: {
    label: 'Keep rolling',
    detail: 'until there is something to decide',
    next: ({ phase }) => (phase === 'idle' ? 'roll' : undefined),
  },
};

export const presenter: Presenter<MonsterRunFrame> = {
  rules,
  prompt,
  transcript,
  describe,
  scene: (frame) => scene(frame),
  narrate,
  animate,
  pages,
  usualChoice,
  shortcuts: ({ phase }) => (phase === 'idle' ? [KEEP_ROLLING] : []),
};

function usualChoice({ phase, view }: MonsterRunFrame): string | undefined {
  const offered = treatShownAs(view.board.charAt(view.position));
  return phase === 'treat' && offered && offered.bonus < view.treat ? 'ignore' : undefined;
}

function narrate(event: MonsterRunEvent): Line {
  const tone = toneFor(event);
  // Spelt out, a sum with a treat is just too long for one row of the messages.
  const text = event.text.replace(/(= \d+) against /, '$1 vs ');
  return tone ? [toned(tone, text)] : text;
}

function toneFor(event: MonsterRunEvent): Tone | undefined {
  switch (event.type) {
    case 'met':
      return toneOf(event.tile);
    case 'fought':
      return event.won ? 'good' : 'bad';
    case 'finished':
      return 'good';
    default:
      return undefined;
  }
}

function pages({ view: { board, position } }: MonsterRunFrame): Page[] {
  const odds = { hotkey: 'o', title: 'Odds', lines: oddsOfFights() };
  if (fitsOnScreen(board)) return [odds];
  return [odds, { hotkey: BOARD_PAGE_KEY, title: 'Whole board', lines: drawWholePath(board, position) }];
}
