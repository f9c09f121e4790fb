import type { Dialogs, Menu } from '../../app/dialogs.js';
import type { PastGame } from '../../app/history.js';
import { LiveReview, type Reviewer } from '../../app/review/live-review.js';
import { inTone, type Line } from '../../engine/line.js';
import { padded, widthOf } from '../../text/width.js';
import { wrapped } from '../../text/wrap.js';
import type { Keyboard } from '../terminal/keyboard.js';
import type { Terminal } from '../terminal/terminal.js';
import { askMenu, type MenuView } from './ask-menu.js';
import { askText } from './ask-text.js';
import { type DialogPicture, drawDialog } from './dialog-layout.js';
import { unfinishedNumberHelp } from './key-help.js';
import { read } from './reader.js';
import { ReplayViewer } from './replay-viewer.js';

const HOW_TO_CHOOSE =
  'In a menu, move with ↑ and ↓ and press Enter, or press the key beside a row. Esc goes back. In a game, ? shows its rules and its keys.';

/** The title menu and its kin, on the full screen. */
export class ScreenDialogs implements Dialogs {
  help: readonly string[] = [];

  constructor(
    private readonly terminal: Terminal,
    private readonly reviewer: Reviewer,
  ) {}

  get keyboard(): Keyboard {
    return this.terminal.keyboard;
  }

  async pick({
    title,
    rows,
    notice,
    heading,
    start: first,
    help = this.help,
  }: Menu): Promise<string | undefined> {
    const labelWidth = Math.max(...rows.map(({ label }) => widthOf(label)));
    const aligned = rows.map((row) => ({ ...row, label: padded(row.label, labelWidth) }));
    // Each label comes after the pointer and its row's number.
    const above = heading ? [inTone('faint', `   ${' '.repeat(String(rows.length).length)}${heading}`)] : [];
    const show = (menu: MenuView, digits: string) =>
      this.show({
        title,
        notice,
        content: (width, height) => [...above, ...menu.lines(width, height - above.length)],
        keys: digits
          ? unfinishedNumberHelp(digits, rows)
          : [
              ['↑↓ Enter', 'choose, or press the key beside it'],
              ['Esc', rows.some(({ id }) => id === 'quit') ? 'quit' : 'back'],
              ['?', 'help'],
            ],
      });
    for (let start = rows.findIndex(({ id }) => id === first); ; ) {
      const answer = await askMenu(this.terminal, { rows: aligned, start, show });
      if ('row' in answer) return answer.row.id;
      if (answer.key === 'escape' || answer.key === 'q') return undefined;
      if (answer.key === '?')
        await read(this.terminal, { title: 'Help', hotkey: '?', lines: [...help, '', HOW_TO_CHOOSE] });
      start = answer.cursor;
    }
  }

  read(title: string, lines: readonly string[]): Promise<void> {
    return read(this.terminal, { title, lines });
  }

  explainWait(why: string): void {
    this.show({ title: 'Please wait', content: (width) => wrapped([why], width), keys: [] });
    this.terminal.paint();
  }

  watch(game: PastGame): Promise<void> {
    const live = LiveReview.start(game, this.reviewer);
    return new ReplayViewer(this.terminal, game, live).watch().finally(() => live.cancel());
  }

  askText(question: string): Promise<string | undefined> {
    const show = (field: Line) =>
      this.show({
        title: question,
        content: () => [field],
        keys: [
          ['Enter', 'done'],
          ['Esc', 'back'],
        ],
      });
    return askText(this.terminal, show);
  }

  private show(picture: Omit<DialogPicture, 'isAscii'>): void {
    this.terminal.show((canvas) => drawDialog(canvas, { ...picture, isAscii: this.terminal.isAscii }));
  }
}
