import input from '@inquirer/input';
import { type Line, plainText, toned } from '../../engine/line.js';
import { graphemes, padded, widthOf } from '../../text/width.js';
import { type KeySource, Prompt } from '../terminal/prompt.js';

const THEME = { prefix: '►', style: { message: () => '' } };

/** Asks for a line of text with inquirer's `input`. Undefined if the player backs out. */
export async function askText(show: (field: Line) => void, keys: KeySource): Promise<string | undefined> {
  const prompt = new Prompt((context) => input({ message: '', theme: THEME }, context));
  try {
    for (;;) {
      show(withCaret(plainText(prompt.lines[0] ?? ''), prompt.caret));
      const key = await keys();
      if (key.name === 'escape') return undefined;
      if (key.name === 'enter') return await prompt.submit();
      prompt.press(key);
    }
  } finally {
    prompt.close();
  }
}

/** The terminal's own cursor is hidden. */
function withCaret(text: string, column: number): Line {
  let before = '';
  for (const grapheme of graphemes(text)) {
    if (widthOf(before) >= column) break;
    before += grapheme;
  }
  const after = text.slice(before.length);
  return [padded(before, column), toned('player', after ? '│' : '█'), after];
}
