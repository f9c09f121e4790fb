import { isWalking } from '../../engine/choices.js';
import type { Frame } from '../../engine/frame.js';
import { type Line, toned } from '../../engine/line.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Keyboard } from '../terminal/keyboard.js';
import { asPressed, type KeyHelp } from './chrome.js';
import type { Reading } from './reader.js';

const KEYS: readonly KeyHelp[] = [
  ['arrows, Enter', 'Choose from a menu, or press the key beside a choice.'],
  ['Space, Enter', 'Skip an animation.'],
  ['Esc', 'Back out of a page or a list.'],
  ['h', 'A hint: the best choice, and why. The game is then only practice.'],
  ['m', 'Every message so far.'],
  ['q', 'Quit. The game is saved after every choice.'],
];

export function helpPage({ title, presenter }: Ruleset, frame: Frame, keyboard: Keyboard): Reading {
  const rules = presenter.rules(frame).flatMap((paragraph) => [paragraph, '']);
  const walking: KeyHelp[] = isWalking(frame)
    ? [[`${keyboard.walkingLabel}, arrows`, 'Walk. So does the number pad.']]
    : [];
  const shortcuts = presenter.shortcuts(frame).map((shortcut): KeyHelp => {
    const detail = 'menu' in shortcut ? 'from a list' : shortcut.routine.detail;
    return [shortcut.hotkey, `${[shortcut.label, detail].filter(Boolean).join(': ')}.`];
  });
  const pages = presenter.pages(frame).map((page): KeyHelp => [page.hotkey, `${page.title}.`]);
  const keys = asPressed(keyboard, [...walking, ...shortcuts, ...pages, ...KEYS]).map(
    ([key, meaning]): Line => [toned('player', key.padEnd(15)), meaning],
  );
  return {
    title: `How to play ${title}`,
    hotkey: '?',
    lines: [...rules, [toned('strong', 'Keys')], ...keys],
  };
}
