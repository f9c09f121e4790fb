import type { Frame } from '../../core/frame.js';
import type { Mode } from '../../core/mode.js';
import { type Line, toned } from '../../core/text.js';
import type { KeyHelp } from './chrome.js';
import type { Reading } from './reader.js';

const KEYS: readonly KeyHelp[] = [
  ['WASD, arrows', 'Walk, where there is a map. In a menu, the arrows move the pointer.'],
  ['Enter, Space', 'Take the choice at the pointer, or skip an animation.'],
  ['letter, digit', 'Take the choice that it stands beside, at once.'],
  ['Esc', 'Back out of a page or a list.'],
  ['h', 'A hint: the best choice, and why. The score then ranks apart.'],
  ['m', 'Every message so far.'],
  ['q', 'Quit. The game is saved after every choice.'],
];

export function helpPage({ title, presenter }: Mode, frame: Frame): Reading {
  const rules = presenter.rules(frame).flatMap((paragraph) => [paragraph, '']);
  const keys = KEYS.map(([key, meaning]): Line => [toned('player', key.padEnd(14)), meaning]);
  return {
    title: `How to play ${title}`,
    hotkey: '?',
    lines: [...rules, [toned('strong', 'Keys')], ...keys],
  };
}
