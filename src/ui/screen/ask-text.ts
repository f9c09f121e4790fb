import { createPrompt, useState } from '@inquirer/core';
import { type Line, toned } from '../../engine/line.js';
import { useKey } from '../terminal/prompt.js';
import type { Terminal } from '../terminal/terminal.js';

type ShowField = (field: Line) => void;

/** Like inquirer's `input`, whose line is also edited by readline, but Esc backs out and the caret is drawn. */
const textPrompt = createPrompt<string | undefined, { show: ShowField }>(({ show }, done) => {
  const [{ text, caret }, setField] = useState({ text: '', caret: 0 });
  useKey(({ name }, readline) => {
    if (name === 'escape') done(undefined);
    else if (name === 'enter') done(text);
    else setField({ text: readline.line, caret: readline.cursor });
  });
  const after = text.slice(caret);
  show(['►  ', text.slice(0, caret), toned('player', after ? '│' : '█'), after]);
  return '';
});

/** Asks for a line of text. Undefined if the player backs out. */
export function askText(terminal: Terminal, show: ShowField): Promise<string | undefined> {
  return terminal.ask(textPrompt, { show }, { takesPaste: true });
}
