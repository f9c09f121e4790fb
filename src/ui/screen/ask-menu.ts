import { createPrompt, useEffect, useMemo, usePagination, useRef, useState } from '@inquirer/core';
import type { Choice } from '../../engine/frame.js';
import { type Line, toned } from '../../engine/line.js';
import { Latest } from '../../engine/memo.js';
import { fromMarkup, toMarkup } from '../../text/markup.js';
import type { Keyboard } from '../terminal/keyboard.js';
import { isConfirm, isDigit } from '../terminal/keys.js';
import { useKey } from '../terminal/prompt.js';
import type { Terminal } from '../terminal/terminal.js';
import { WalkingFilter } from './ask-step.js';
import { layOutMenu, type MenuLayout } from './menu-layout.js';

const POINTER = toMarkup([[toned('player', '►')]]);
const NO_LAYOUT: MenuLayout = { entries: [], notes: [], pageRows: 0, noteRows: 0 };

/** A menu, for a screen to draw. It can still be drawn once it has been answered. */
export interface MenuView {
  readonly cursor: number;
  /** At most `height` lines, and as many wherever the cursor is. */
  lines(width: number, height: number): Line[];
}

export interface MenuQuestion {
  readonly rows: readonly Choice[];
  readonly start: number;
  /** Puts the menu on the screen. `digits` are those of a row's number that is still being typed. */
  show(menu: MenuView, digits: string): void;
  /** For a menu that a player may walk into. */
  readonly walkingFilter?: WalkingFilter;
}

/** Either a row, or the name of a key that means nothing to the menu itself. */
export type MenuAnswer = { readonly cursor: number } & ({ readonly row: Choice } | { readonly key: string });

type MenuConfig = Required<MenuQuestion> & { readonly keyboard: Keyboard };

/** Like inquirer's `select`, but a hotkey or a number picks at once, and any other key is an answer too. */
const menuPrompt = createPrompt<MenuAnswer, MenuConfig>((config, done) => {
  const { rows, start, show, walkingFilter, keyboard } = config;
  const [cursor, setCursor] = useState(Math.max(0, start));
  const [digits, setDigits] = useState('');
  const lines = useMenuLines(keyboard.labelled(rows), cursor);
  useEffect(() => show({ cursor, lines }, digits), [cursor, digits]);

  useKey((key) => {
    if (!walkingFilter.accepts(key)) return;
    const number = isDigit(key) ? Number(digits + key.name) : 0;
    // Among ten rows or more, 1 may be the start of 10 or 11.
    if (number > 0 && number * 10 <= rows.length && isNumbered(rows)) {
      setDigits(String(number));
      setCursor(number - 1);
    } else if (key.name === 'up' || key.name === 'down') {
      setDigits('');
      setCursor((cursor + (key.name === 'up' ? -1 : 1) + rows.length) % rows.length);
    } else {
      const index = isConfirm(key) ? cursor : rowNamed(rows, key.name, number);
      const row = rows[index];
      done(row ? { cursor: index, row } : { cursor, key: key.name });
    }
  });
  return '';
});

export function askMenu(terminal: Terminal, question: MenuQuestion): Promise<MenuAnswer> {
  const { walkingFilter = new WalkingFilter() } = question;
  return terminal.ask(menuPrompt, { ...question, walkingFilter, keyboard: terminal.keyboard });
}

/** The menu learns its size only as the screen is drawn. A new size is new state, which inquirer renders at once. */
function useMenuLines(rows: readonly Choice[], cursor: number): MenuView['lines'] {
  const layouts = useMemo(() => new Latest<MenuLayout>(), []);
  const [{ entries, notes, pageRows, noteRows }, setLayout] = useState(NO_LAYOUT);
  const page = usePagination({
    items: entries,
    active: cursor,
    pageSize: pageRows,
    loop: false,
    renderItem: ({ item, isActive }) => `${isActive ? POINTER : ' '} ${toMarkup(item)}`,
  });
  const lines = [...fromMarkup(page), ...(notes[cursor] ?? [])];
  const rendered = useRef<Line[]>([]);
  rendered.current = Array.from({ length: pageRows + noteRows }, (_, index) => lines[index] ?? '');
  return (width, height) => {
    setLayout(layouts.get([width, height], () => layOutMenu(rows, width, height)));
    return rendered.current;
  };
}

/** Where each row shows a key of its own and 1 is among them, digits are hotkeys and not row numbers. */
function isNumbered(rows: readonly Choice[]): boolean {
  return rows.some(({ hotkey }) => hotkey === undefined) || !rows.some(({ hotkey }) => hotkey === '1');
}

/** The index of the row that a hotkey or a number picks. */
function rowNamed(rows: readonly Choice[], key: string, number: number): number {
  const keyed = rows.findIndex(({ hotkey }) => hotkey === key);
  return number > 0 && (isNumbered(rows) || keyed < 0) ? number - 1 : keyed;
}
