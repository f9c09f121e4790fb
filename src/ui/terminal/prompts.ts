import { createPrompt, useKeypress, useState } from '@inquirer/core';
import type { Choice } from '../../engine/frame.js';
import { graphemes } from '../text/width.js';

/**
 * Our inquirer prompts. They keep the state of an answer and report it through `onChange`, since the
 * screen paints it as one part of a larger picture. The stock `select` would need Enter after a hotkey.
 */

export type MenuQuestion = {
  readonly message: string;
  readonly rows: readonly Choice[];
  readonly start: number;
  /** `digits` are those of a row's number that is still being typed. */
  onChange(cursor: number, digits: string): void;
};

/** Either a row, or the name of a key that means nothing to the menu itself. */
export type MenuAnswer = { readonly cursor: number } & ({ readonly row: Choice } | { readonly key: string });

export const menuPrompt = createPrompt<MenuAnswer, MenuQuestion>(({ rows, start, onChange }, done) => {
  const [cursor, setCursor] = useState(start);
  const [digits, setDigits] = useState('');
  useKeypress(({ name }) => {
    const number = /^\d$/.test(name) && countsRows(rows) ? Number(digits + name) : 0;
    // Among ten rows or more, 1 may be the start of 10 or 11.
    const mayGoOn = number > 0 && number * 10 <= rows.length;
    setDigits(mayGoOn ? String(number) : '');
    if (mayGoOn) setCursor(number - 1);
    else if (name === 'up' || name === 'down')
      setCursor((cursor + (name === 'up' ? rows.length - 1 : 1)) % rows.length);
    else {
      const named = number > 0 ? number - 1 : rows.findIndex(({ hotkey }) => hotkey === name);
      const index = name === 'enter' || name === 'space' ? cursor : named;
      const row = rows[index];
      done(row ? { cursor: index, row } : { cursor, key: name });
    }
  });
  onChange(cursor, digits);
  return '';
});

/** Digits count the rows, unless the menu shows digits that count something else. */
function countsRows(rows: readonly Choice[]): boolean {
  return rows.every(({ hotkey = '' }, index) => !/\d/.test(hotkey) || Number(hotkey) === index + 1);
}

export type TextQuestion = {
  readonly message: string;
  onChange(text: string): void;
};

/** Answers null if the player backs out. */
export const textPrompt = createPrompt<string | null, TextQuestion>(({ onChange }, done) => {
  const [text, setText] = useState('');
  useKeypress(({ name }, editor) => {
    if (name === 'enter' || name === 'escape') done(name === 'enter' ? text : null);
    else if (name === 'backspace') setText(graphemes(text).slice(0, -1).join(''));
    else setText(text + editor.line);
    // Only typing and rubbing out are offered, since the screen shows no cursor within the text.
    editor.clearLine(0);
  });
  onChange(text);
  return '';
});
