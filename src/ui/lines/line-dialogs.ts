import type { Dialogs, Menu } from '../../app/dialogs.js';
import type { PastGame } from '../../app/history.js';
import { plainText } from '../../engine/line.js';
import { printable } from '../../engine/words.js';
import type { Display } from '../display.js';
import { wrap } from '../text/wrap.js';
import type { LineReader } from './line-reader.js';
import { type Output, PROMPT_END } from './output.js';
import { spelling, undecorated } from './spelling.js';

const HELP_WIDTH = 79;
const HOW_TO_CHOOSE =
  "Type a row's key or name, then Enter. Type quit to go back. In a game, help gives its rules.";

/** The title menu for someone who types lines: with `--plain`, a screen reader or a dumb terminal. */
export class LineDialogs implements Dialogs {
  help: readonly string[] = [];

  constructor(
    private readonly input: LineReader,
    private readonly output: Output,
    private readonly display: Display,
  ) {}

  async pick({ title, rows, notice, heading }: Menu): Promise<string | undefined> {
    const keyed = rows.map((row, index) => ({ ...row, key: row.hotkey ?? String(index + 1) }));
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
      if (word === 'help') await this.read('Help', this.helpLines());
      if (word) this.output.writeLines(listing.map(printable));
    }
  }

  read(title: string, lines: readonly string[]): Promise<void> {
    this.output.writeLines(['', title, ...lines].map(printable));
    return this.output.send();
  }

  async watch(game: PastGame): Promise<void> {
    const { transcribe } = await import('./line-replay.js');
    await transcribe(game, this.output, this.display, (question) => this.prompt(question));
  }

  async askText(question: string): Promise<string | undefined> {
    return (await this.prompt(`${question}, or nothing to go back`)) || undefined;
  }

  private helpLines(): string[] {
    return [...this.help, '', HOW_TO_CHOOSE, ''].flatMap((line) => wrap(line, HELP_WIDTH).map(plainText));
  }

  private async prompt(question: string): Promise<string | undefined> {
    this.output.write(`${question}${PROMPT_END}`);
    await this.output.send();
    return this.input.waitForText();
  }
}
