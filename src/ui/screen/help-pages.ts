import { ABOUT_WINNING } from '../../app/rivals/result.js';
import type { Session } from '../../app/session.js';
import { ABOUT_PRACTICE } from '../../app/title/help.js';
import { isWalking } from '../../engine/choices.js';
import { type Line, toned } from '../../engine/line.js';
import type { Review } from '../../engine/review.js';
import { legendOfStrip } from '../share-line.js';
import type { Keyboard } from '../terminal/keyboard.js';
import { asPressed, type KeyHelp } from './key-help.js';
import type { Reading } from './reader.js';

const GAME_KEYS: readonly KeyHelp[] = [
  ['arrows, Enter', 'Choose from a menu, or press the key beside a choice.'],
  ['Space, Enter', 'Skip an animation.'],
  ['Esc', 'Back out of a page or a list, or stop a walk under way.'],
  ['m', 'Every message so far.'],
];

const SAVED_GAME_KEYS: readonly KeyHelp[] = [
  ['h', 'A hint: the best choice, and why. The game is then only practice.'],
  ['q', 'Quit. The game is saved after every choice.'],
];

/** On the screen, only practice on a mistake has no files. */
const PRACTICE_KEYS: readonly KeyHelp[] = [
  ['h', 'A hint: the best choice, and why.'],
  ['q', 'Go to the practice menu. Nothing here is saved.'],
];

export function gameHelpPage({ ruleset, frame, files }: Session, keyboard: Keyboard): Reading {
  const { title, presenter } = ruleset;
  const rules = presenter.rules(frame).flatMap((paragraph) => [paragraph, '']);
  const walking: KeyHelp[] = isWalking(frame)
    ? [[`${keyboard.walkingLabel}, arrows`, 'Walk. So does the number pad.']]
    : [];
  const shortcuts = presenter.shortcuts(frame).map((shortcut): KeyHelp => {
    const detail = 'menu' in shortcut ? 'from a list' : shortcut.routine.detail;
    return [shortcut.hotkey, `${[shortcut.label, detail].filter(Boolean).join(': ')}.`];
  });
  const pages = presenter.pages(frame).map((page): KeyHelp => [page.hotkey, `${page.title}.`]);
  const always = [...GAME_KEYS, ...(files ? SAVED_GAME_KEYS : PRACTICE_KEYS)];
  const keys = asPressed(keyboard, [...walking, ...shortcuts, ...pages, ...always]).map(
    ([key, meaning]): Line => [toned('player', key.padEnd(15)), meaning],
  );
  return {
    title: `How to play ${title}`,
    hotkey: '?',
    lines: [...rules, [toned('strong', 'Keys')], ...keys],
  };
}

const EXACT_REVIEW = [
  'The graph shows the final score that best play averages from each point of your game, and ▲ marks the choices that cost most.',
  'The review splits your result in two. Luck is what the dice gave you or took away. The figure for decisions, or choices, is what you gave up compared with the best choices. Where it gives a sum, "Expected" is the score that best play averages on this board. Add your luck, take off your decisions, and you have your score.',
];

const REVIEW_BY_PLAYOUTS = [
  'The graph estimates your chance of winning over the game, and ▲ marks a clear mistake. A bot finds that chance by playing on many times from what you could see. It fills in while you look, and leaving stops it.',
  'The figures are percentage points of that chance. "Choices" is what your choices cost compared with the hint\'s, and "luck" is the rest of the way to your result, including any choices that beat the hint\'s.',
];

const GRADE_AND_PRACTICE = [
  'The grade, from A to E, is for your choices alone, whether you won or lost. Following the hint throughout always gets an A.',
  "Practice puts you back at each mistake, to look for a better choice. The review's own page gives the answers, so practise first.",
];

/** What the end screen's words and figures mean. `review` is undefined for a game that has none. */
export function endHelpPage(review: Review | undefined, isRace: boolean, isAscii: boolean): Reading {
  return helpPage('What it all means', [
    ...(isRace ? [ABOUT_WINNING] : []),
    ...(review ? [...(review.expectedScore ? EXACT_REVIEW : REVIEW_BY_PLAYOUTS), ...GRADE_AND_PRACTICE] : []),
    ABOUT_PRACTICE,
    `Quitting gives you a result to share. Each symbol in it is a stretch of your game: ${legendOfStrip(isAscii)}.`,
  ]);
}

export const PRACTICE_HELP = helpPage('Practice', [
  'You are back at a mistake, seeing what you saw then. Make a choice as you would in the game. It is not played, but judged in the same way as the mistake was.',
  'Playing on starts from the mistake, with fresh dice. Whatever you had not yet seen is dealt again.',
  'Nothing here changes a score, a record or a save.',
]);

function helpPage(title: string, paragraphs: readonly string[]): Reading {
  return { title, hotkey: '?', lines: paragraphs.flatMap((text) => [text, '']) };
}
