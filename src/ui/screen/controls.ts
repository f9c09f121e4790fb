import { isAvailable } from '../../engine/choices.js';
import type { Choice, Frame } from '../../engine/frame.js';
import { isDirection } from '../../engine/grid.js';
import { type Line, toned } from '../../engine/line.js';
import type { Presenter } from '../../engine/presenter.js';
import { percent } from '../../engine/words.js';
import { clipped } from '../../text/width.js';
import type { MenuView } from './ask-menu.js';
import { inTone, type KeyHelp, keyRows, wrapped } from './chrome.js';

export type Controls = (width: number, height: number) => Line[];

/** What the row of keys has room for. */
const LONGEST_LABEL = 32;

const ALWAYS: readonly KeyHelp[] = [
  ['h', 'hint'],
  ['m', 'messages'],
  ['?', 'help'],
  ['q', 'save and quit'],
];

export const LIST_KEYS: readonly KeyHelp[] = [
  ['↑↓ Enter', 'choose'],
  ['Esc', 'back'],
];
export const SKIP_KEYS: readonly KeyHelp[] = [['Space', 'skip'], ...ALWAYS];

export function walkingKeyHelp(letters: string): KeyHelp[] {
  return [[`${letters}/arrows`, 'move'], ...ALWAYS];
}

export function menuKeyHelp(wayOut: Choice | undefined): KeyHelp[] {
  const escapeKey: KeyHelp[] = wayOut ? [['Esc', wayOut.id]] : [];
  return [['↑↓ Enter', 'choose'], ...escapeKey, ...ALWAYS];
}

export function unfinishedNumberHelp(digits: string, rows: readonly Choice[]): KeyHelp[] {
  return [
    ['Enter', `for ${digits}, ${clipped(rows[Number(digits) - 1]?.label ?? '', LONGEST_LABEL)}`],
    ['another digit', `for ${digits}0${rows.length > Number(`${digits}0`) ? ` to ${rows.length}` : ''}`],
  ];
}

/** While something plays out the controls keep their place, so that the messages above them don't jump. */
export function faded(controls: Controls): Controls {
  return (width, height) => controls(width, height).map((line) => inTone('faint', line));
}

export function blanked(controls: Controls): Controls {
  return (width, height) => controls(width, height).map(() => '');
}

/** The game's own pages and shortcuts. */
export function extraKeys(presenter: Presenter, frame: Frame): KeyHelp[] {
  return [
    ...presenter.shortcuts(frame).map(({ hotkey, label }): KeyHelp => [hotkey, label.toLowerCase()]),
    ...presenter.pages(frame).map(({ hotkey, title }): KeyHelp => [hotkey, title.toLowerCase()]),
  ];
}

export function menuControls(menu: MenuView, extras: readonly KeyHelp[] = []): Controls {
  return (width, height) => {
    const below = keyRows(extras, width - 2).map((row) => ['  ', ...row]);
    return [...menu.lines(width, height - below.length), ...below];
  };
}

/** On foot there is no menu: only the steps that are gambles, and the other keys that do something here. */
export function walkingControls(choices: readonly Choice[], extras: readonly KeyHelp[]): Controls {
  const open = choices.filter(isAvailable);
  const gambles = open.filter(
    ({ id, chance, detail }) => isDirection(id) && (chance !== undefined || detail),
  );
  const keys = open.flatMap(({ id, hotkey, label }): KeyHelp[] =>
    hotkey && !isDirection(id) ? [[hotkey, label.toLowerCase()]] : [],
  );
  return (width) => [...wrapped(gambles.map(gambleLine), width), ...keyRows([...keys, ...extras], width)];
}

function gambleLine({ hotkey = '', label, chance, detail }: Choice): Line {
  const odds = chance === undefined ? '' : ` ${percent(chance)}`;
  return [toned('player', hotkey), ' ', toned('warning', label + odds), detail ? `  ${detail}` : ''];
}
