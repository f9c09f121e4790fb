import { type Display, paletteFor, terminalWidth } from '../display.js';
import { JsonReporter } from './json-reporter.js';
import type { Output } from './output.js';
import type { Reporter, Subject } from './reporter.js';
import { TextReporter } from './text-reporter.js';

const TRANSCRIPT_WIDTH = 80;

/** Where to break prose. A screen reader pauses at each break, so only a terminal's own edge is worth one. */
export function textWidth({ screenReader }: Display): number {
  return Math.min(terminalWidth(), screenReader ? Infinity : TRANSCRIPT_WIDTH);
}

/** How the user asks for a game to be told in lines. `typed` is for one that a person is typing now. */
export function reporterFor(
  subject: Subject,
  seed: string,
  output: Output,
  display: Display,
  typed: boolean,
): Reporter {
  if (display.json) return new JsonReporter(subject, seed, output);
  const style = {
    palette: paletteFor(display),
    width: textWidth(display),
    screenReader: display.screenReader === true,
    shortcuts: typed,
    echo: !(typed && process.stdout.isTTY),
  };
  return new TextReporter(subject, seed, output, style);
}
