import type { Saver } from '../../app/saver.js';
import { printable } from '../../engine/words.js';
import { wrapText } from '../../text/wrap.js';
import { terminalWidth } from '../display.js';
import { jsonLine } from './json-reporter.js';
import { Output } from './output.js';

export function printLines(lines: readonly string[]): Promise<void> {
  return print(lines.map((line) => `${printable(line)}\n`).join(''));
}

/** A terminal would break a long line in the middle of a word. */
export function printProse(lines: readonly string[]): Promise<void> {
  return printLines(wrapText(lines, terminalWidth()));
}

export function printJson(data: object): Promise<void> {
  return print(jsonLine({ format: 1, ...data }));
}

/** For what the user should know, though the command goes on. */
export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

export function pleaseWait(why: string): void {
  warn(`${why} Please wait.`);
}

/** A game may be played on while saving fails, but one that is left unsaved is a failure. */
export function reportUnsaved(played: readonly Saver[]): void {
  for (const { failure, session } of played) {
    if (!failure) continue;
    warn(`The latest moves of your ${session.ruleset.title} game were not kept. ${failure}`);
    process.exitCode ||= 1;
  }
}

function print(text: string): Promise<void> {
  const output = new Output(process.stdout);
  output.write(text);
  return output.send();
}
