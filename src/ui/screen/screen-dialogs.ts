import type { Dialogs, Menu } from '../../app/dialogs.js';
import { type Line, toned } from '../../engine/line.js';
import type { Canvas } from '../terminal/canvas.js';
import type { Keyboard } from '../terminal/keyboard.js';
import type { Terminal } from '../terminal/terminal.js';
import { padded, widthOf } from '../text/width.js';
import { askMenu, type MenuView } from './ask-menu.js';
import { drawKeys, inTone, wrapped } from './chrome.js';
import { MenuKeys } from './menu-keys.js';
import { drawPanel } from './panel.js';
import { read } from './reader.js';

const BANNER: readonly Line[] = [
  [toned('fire', '█▄ ▄█ █▀▀█ █▄  █ █▀▀▀ ▀▀█▀▀ █▀▀▀ █▀▀█'), toned('magic', '    █▀▀█  █  █ █▀▀▀ █▀▀▀ ▀▀█▀▀')],
  [toned('fire', '█ ▀ █ █  █ █ ▀▄█ ▀▀▀█   █   █▀▀  █▀█▀'), toned('magic', '    █ ▄█  █  █ █▀▀  ▀▀▀█   █')],
  [toned('fire', '▀   ▀ ▀▀▀▀ ▀   ▀ ▀▀▀▀   ▀   ▀▀▀▀ ▀ ▀▀'), toned('magic', '    ▀▀▀▀▀ ▀▀▀▀ ▀▀▀▀ ▀▀▀▀   ▀')],
];

/** Half blocks have no ASCII likeness that still spells anything. */
const ASCII_BANNER: readonly Line[] = [
  '',
  [toned('fire', '                M O N S T E R'), toned('magic', '         Q U E S T')],
];

const TOP = 6;
const WIDTH = 78;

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
      this.terminal.show((canvas) => {
        const lines = menu.lines(WIDTH - 2, notice ? 11 : 15);
        this.drawPage(canvas, title, lines, notice);
        drawKeys(canvas, [
          ['↑↓ Enter', 'choose, or press the key beside it'],
          ['Esc', rows.some(({ id }) => id === 'quit') ? 'quit' : 'back'],
        ]);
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
      this.terminal.show((canvas) => {
        this.drawPage(canvas, question, [field]);
        drawKeys(canvas, [
          ['Enter', 'done'],
          ['Esc', 'back'],
        ]);
      });
    return askText(show, () => this.terminal.nextKey(true));
  }

  private drawPage(canvas: Canvas, title: string, lines: readonly Line[], notice?: string): void {
    canvas.writeLines(5, 1, this.terminal.isAscii ? ASCII_BANNER : BANNER);
    canvas.write(5, 4, inTone('faint', 'Games of dice and monsters, with the odds on the table.'));
    drawPanel(canvas, 0, TOP, { title, tone: 'metal', width: WIDTH, lines });
    if (notice)
      canvas.writeLines(1, TOP + lines.length + 2, wrapped([inTone('warning', notice)], WIDTH).slice(0, 4));
  }
}
