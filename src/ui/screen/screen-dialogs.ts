import type { Dialogs, Menu } from '../../app/dialogs.js';
import type { Line } from '../../engine/line.js';
import type { Keyboard } from '../terminal/keyboard.js';
import type { Terminal } from '../terminal/terminal.js';
import { padded, widthOf } from '../text/width.js';
import { askMenu, type MenuView } from './ask-menu.js';
import { type DialogPicture, drawDialog } from './dialog-layout.js';
import { MenuKeys } from './menu-keys.js';
import { read } from './reader.js';

/** The title menu and its kin, on the full screen. */
export class ScreenDialogs implements Dialogs {
  constructor(private readonly terminal: Terminal) {}

  get keyboard(): Keyboard {
    return this.terminal.keyboard;
  }

  async pick({ title, rows, notice }: Menu): Promise<string | undefined> {
    const labelWidth = Math.max(...rows.map(({ label }) => widthOf(label)));
    const aligned = rows.map((row) => ({ ...row, label: padded(row.label, labelWidth) }));
    const show = (menu: MenuView) =>
      this.show({
        title,
        notice,
        content: (width, height) => menu.lines(width, height),
        keys: [
          ['↑↓ Enter', 'choose, or press the key beside it'],
          ['Esc', rows.some(({ id }) => id === 'quit') ? 'quit' : 'back'],
        ],
      });
    const keys = new MenuKeys(this.terminal);
    for (let start = 0; ; ) {
      const answer = await askMenu({ rows: aligned, start, show }, keys);
      if ('row' in answer) return answer.row.id;
      if (answer.key === 'escape' || answer.key === 'q') return undefined;
      start = answer.cursor;
    }
  }

  read(title: string, lines: readonly string[]): Promise<void> {
    return read(this.terminal, { title, lines });
  }

  async askText(question: string): Promise<string | undefined> {
    const { askText } = await import('./text-field.js');
    const show = (field: Line) =>
      this.show({
        title: question,
        content: () => [field],
        keys: [
          ['Enter', 'done'],
          ['Esc', 'back'],
        ],
      });
    return askText(show, () => this.terminal.nextKey(true));
  }

  private show(picture: Omit<DialogPicture, 'isAscii'>): void {
    this.terminal.show((canvas) => drawDialog(canvas, { ...picture, isAscii: this.terminal.isAscii }));
  }
}
