import type { Dialogs, Menu } from '../../app/dialogs.js';
import { printable } from '../../engine/words.js';
import type { LineReader } from './line-reader.js';
import { type Output, PROMPT_END } from './output.js';
import { spelling, undecorated } from './spelling.js';

/** The title menu for someone who types lines: with `--plain`, a screen reader or a dumb terminal. */
export class LineDialogs implements Dialogs {
  constructor(
    private readonly input: LineReader,
    private readonly output: Output,
  ) {}

  async pick({ title, rows, notice }: Menu): Promise<string | undefined> {
    const keyed = rows.map((row, index) => ({ ...row, key: row.hotkey ?? String(index + 1) }));
    const listing = keyed.map(({ key, label, detail }) => `${key}. ${label}${detail ? `: ${detail}` : ''}`);
    await this.read(title, notice ? [notice, ...listing] : listing);
    for (;;) {
      const word = spelling(undecorated((await this.prompt('Type a key or a name, or quit')) ?? 'quit'));
      const row =
        keyed.find(({ key }) => key === word) ??
        keyed.find(({ label }) => word && spelling(undecorated(label)) === word);
      if (row || word === 'quit' || word === 'q') return row?.id;
      if (word) this.output.writeLines(listing.map(printable));
    }
  }

  read(title: string, lines: readonly string[]): Promise<void> {
    this.output.writeLines(['', title, ...lines].map(printable));
    return this.output.send();
  }

  async askText(question: string): Promise<string | undefined> {
    return (await this.prompt(`${question}, or nothing to go back`)) || undefined;
  }

  private async prompt(question: string): Promise<string | undefined> {
    this.output.write(`${question}${PROMPT_END}`);
    await this.output.send();
    return this.input.waitForText();
  }
}
