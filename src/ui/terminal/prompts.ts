import { createPrompt, useKeypress, useState } from '@inquirer/core';
import type { Choice } from '../../core/frame.js';

/**
 * Our inquirer prompts. They keep the state of an answer and report it through `onChange`, since the
 * screen paints it as one part of a larger picture. The stock `select` would need Enter after a hotkey.
 */

export type MenuQuestion = {
  readonly message: string;
  readonly rows: readonly Choice[];
  readonly start: number;
  onChange(cursor: number): void;
};

/** Either a row, or the name of a key that means nothing to the menu itself. */
export type MenuAnswer = { readonly cursor: number } & ({ readonly row: Choice } | { readonly key: string });

export const menuPrompt = createPrompt<MenuAnswer, MenuQuestion>(({ rows, start, onChange }, done) => {
  const [cursor, setCursor] = useState(start);
  useKeypress(({ name }) => {
    if (name === 'up' || name === 'down') {
      setCursor((cursor + (name === 'up' ? rows.length - 1 : 1)) % rows.length);
      return;
    }
    const index = name === 'enter' || name === 'space' ? cursor : rowFor(name, rows);
    const row = rows[index];
    done(row ? { cursor: index, row } : { cursor, key: name });
  });
  onChange(cursor);
  return '';
});

function rowFor(key: string, rows: readonly Choice[]): number {
  const byHotkey = rows.findIndex(({ hotkey }) => hotkey === key);
  return byHotkey < 0 && /^[1-9]$/.test(key) ? Number(key) - 1 : byHotkey;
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
    else setText(editor.line);
  });
  onChange(text);
  return '';
});
