import { printable } from '../core/words.js';
import { jsonLine } from '../ui/lines/json-reporter.js';
import { Output } from '../ui/output.js';

export function printLines(lines: readonly string[]): Promise<void> {
  return print(lines.map((line) => `${printable(line)}\n`).join(''));
}

export function printJson(data: object): Promise<void> {
  return print(jsonLine({ format: 1, ...data }));
}

/** For what the user should know, though the command goes on. */
export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

function print(text: string): Promise<void> {
  const output = new Output(process.stdout);
  output.write(text);
  return output.send();
}
