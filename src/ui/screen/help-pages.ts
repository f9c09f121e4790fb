import { ABOUT_WINNING } from '../../app/rivals/result.js';
import { ABOUT_PRACTICE } from '../../app/title/help.js';
import { isWalking } from '../../engine/choices.js';
import type { Frame } from '../../engine/frame.js';
import { type Line, toned } from '../../engine/line.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { legendOfStrip } from '../share-line.js';
import type { Keyboard } from '../terminal/keyboard.js';
import { asPressed, type KeyHelp } from './key-help.js';
import type { Reading } from './reader.js';

const GAME_KEYS: readonly KeyHelp[] = [
  ['arrows, Enter', 'Choose from a menu, or press the key beside a choice.'],
  ['Space, Enter', 'Skip an animation.'],
  ['Esc', 'Back out of a page or a list.'],
  ['h', 'A hint: the best choice, and why. The game is then only practice.'],
  ['m', 'Every message so far.'],
  ['q', 'Quit. The game is saved after every choice.'],
];

export function gameHelpPage({ title, presenter }: Ruleset, frame: Frame, keyboard: Keyboard): Reading {
  const rules = presenter.rules(frame).flatMap((paragraph) => [paragraph, '']);
  const walking: KeyHelp[] = isWalking(frame)
    ? [[`${keyboard.walkingLabel}, arrows`, 'Walk. So does the number pad.']]
    : [];
  const shortcuts = presenter.shortcuts(frame).map((shortcut): KeyHelp => {
    const detail = 'menu' in shortcut ? 'from a list' : shortcut.routine.detail;
    return [shortcut.hotkey, `${[shortcut.label, detail].filter(Boolean).join(': ')}.`];
  });
  const pages = presenter.pages(frame).map((page): KeyHelp => [page.hotkey, `${page.title}.`]);
  const keys = asPressed(keyboard, [...walking, ...shortcuts, ...pages, ...GAME_KEYS]).map(
    ([key, meaning]): Line => [toned('player', key.padEnd(15)), meaning],
  );
  return {
    title: `How to play ${title}`,
    hotkey: '?',
    lines: [...rules, [toned('strong', 'Keys')], ...keys],
  };
}

const REVIEW =
  'The review splits your result in two. Luck is what the dice gave you or took away. Decisions is what your choices gave up, beside the best ones.';
const SUM =
  'Where it gives a sum, "Expected" is the score that best play averages on this board. Add your luck, take off your decisions, and you have your score.';
const GRADE = 'The grade is for your decisions alone, whatever the dice did. Perfect play always gets an A.';

/** What the end screen's words and figures mean. */
export function endHelpPage(game: { isGraded: boolean; isRace: boolean }, isAscii: boolean): Reading {
  const paragraphs = [
    ...(game.isRace ? [ABOUT_WINNING] : []),
    `${REVIEW} ${SUM}`,
    ...(game.isGraded ? [GRADE] : []),
    ABOUT_PRACTICE,
    `Quitting gives you a result to share. Each symbol in it is a stretch of your game: ${legendOfStrip(isAscii)}.`,
  ];
  return { title: 'What it all means', hotkey: '?', lines: paragraphs.flatMap((text) => [text, '']) };
}
