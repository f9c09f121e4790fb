import { printable } from '../../core/words.js';
import type { Dialogs, Menu } from '../menu.js';
import type { Output } from '../output.js';
import { interpret } from './command.js';
import type { LineReader } from './line-reader.js';

/** The title menu for someone who types lines: with `--plain`, a screen reader or a dumb terminal. */
export class LineDialogs implements Dialogs {
  constructor(
    private readonly input: LineReader,
    private readonly output: Output,
  ) {}

  async pick({ title, rows, notice }: Menu): Promise<string | undefined> {
    const listing = rows.map(
      ({ hotkey, label, detail }, index) => `${hotkey ?? index + 1}. ${label}${detail ? `: ${detail}` : ''}`,
    );
    await this.read(title, notice ? [notice, ...listing] : listing);
    for (;;) {
      const line = await this.askText('Type a key or a name, or quit');
      const command = line === undefined ? undefined : interpret(line, rows);
      if (!command || command.kind === 'quit') return undefined;
      if (command.kind === 'choice') return command.id;
      this.output.writeLines(command.kind === 'rejected' ? [command.message] : listing.map(printable));
    }
  }

  read(title: string, lines: readonly string[]): Promise<void> {
    this.output.writeLines(['', title, ...lines].map(printable));
    return this.output.send();
  }

  async askText(question: string): Promise<string | undefined> {
    this.output.write(`${question}: `);
    await this.output.send();
    return this.input.wait();
  }
}
