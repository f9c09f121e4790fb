import { type Display, paletteFor } from '../display.js';
import { JsonReporter } from './json-reporter.js';
import type { Output } from './output.js';
import type { Reporter, Subject } from './reporter.js';
import { TextReporter } from './text-reporter.js';

const TRANSCRIPT_WIDTH = 80;
const NARROWEST = 20;

/** How the user asks for a game to be told in lines. `typed` is for one that a person is typing now. */
export function reporterFor(
  subject: Subject,
  seed: string,
  output: Output,
  display: Display,
  typed: boolean,
): Reporter {
  if (display.json) return new JsonReporter(subject, seed, output);
  const { isTTY, columns } = process.stdout;
  const screenReader = display.screenReader === true;
  const edge = isTTY && columns >= NARROWEST ? columns : Infinity;
  // A screen reader pauses at each break, so only a terminal's own edge is worth one.
  const width = screenReader ? edge : Math.min(edge, TRANSCRIPT_WIDTH);
  const style = {
    palette: paletteFor(display),
    width,
    screenReader,
    shortcuts: typed,
    echo: !(typed && isTTY),
  };
  return new TextReporter(subject, seed, output, style);
}
