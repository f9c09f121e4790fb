import type { Dialogs, Menu } from '../../app/dialogs.js';
import type { PastGame } from '../../app/history.js';
import { printable, shortened } from '../../engine/words.js';
import { spelling } from '../../text/spelling.js';
import { wrapText } from '../../text/wrap.js';
import type { Display } from '../display.js';
import { textWidth } from './create-reporter.js';
import type { LineReader } from './line-reader.js';
import { transcribe } from './line-replay.js';
import { undecorated } from './literal.js';
import { type Output, PROMPT_END } from './output.js';
import { pleaseWait } from './print.js';

const BACK = { id: undefined, key: 'b', label: 'Back', detail: undefined };
const LONGEST_ECHO = 40;
const HOW_TO_CHOOSE =
  "Type an option's key or name, then Enter. Type quit to go back. In a game, help gives its rules.";

/** The title menu for someone who types lines: with `--plain`, a screen reader or a dumb terminal. */
export class LineDialogs implements Dialogs {
  help: readonly string[] = [];

  constructor(
    private readonly input: LineReader,
    private readonly output: Output,
    private readonly display: Display,
  ) {}

  async pick({ title, rows, notice, heading, help = this.help }: Menu): Promise<string | undefined> {
    const own = rows.map((row, index) => ({ ...row, key: row.hotkey ?? String(index + 1) }));
    const hasWayOut = rows.some(({ id }) => id === 'back' || id === 'quit');
    const back = own.some(({ key }) => key === BACK.key) ? { ...BACK, key: 'q' } : BACK;
    const keyed = hasWayOut ? own : [...own, back];
    const keyWidth = heading ? String(rows.length).length : 0;
    const listing = [
      ...(heading ? [`${' '.repeat(keyWidth)}  ${heading}`] : []),
      ...keyed.map(
        ({ key, label, detail }) => `${key.padStart(keyWidth)}. ${label}${detail ? `: ${detail}` : ''}`,
      ),
    ];
    await this.read(title, notice ? [notice, ...listing] : listing);
    for (;;) {
      const typed = (await this.prompt('Type a key or a name, help or quit')) ?? 'quit';
      const word = typed.trim() === '?' ? 'help' : spelling(undecorated(typed));
      const row =
        keyed.find(({ key }) => key === word) ??
        keyed.find(({ label }) => word && spelling(undecorated(label)) === word);
      if (row || word === 'quit' || word === 'q') return row?.id;
      if (word === 'help') await this.read('Help', [...help, '', HOW_TO_CHOOSE, '']);
      else if (word) this.say([`There is no "${shortened(typed.trim(), LONGEST_ECHO)}" here.`]);
      if (word) this.say(listing);
    }
  }

  read(title: string, lines: readonly string[]): Promise<void> {
    this.say(['', title, ...lines]);
    return this.output.send();
  }

  explainWait(why: string): void {
    pleaseWait(why);
  }

  watch(game: PastGame): Promise<void> {
    return transcribe(game, this.output, this.display, (question) => this.prompt(question));
  }

  async askText(question: string): Promise<string | undefined> {
    return (await this.prompt(`${question}, or nothing to go back`)) || undefined;
  }

  private say(lines: readonly string[]): void {
    this.output.writeLines(wrapText(lines.map(printable), textWidth(this.display)));
  }

  private async prompt(question: string): Promise<string | undefined> {
    this.output.write(`${question}${PROMPT_END}`);
    await this.output.send();
    return this.input.waitForText();
  }
}
