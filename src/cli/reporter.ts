import type { Ruleset } from '../engine/ruleset.js';
import { JsonReporter } from '../ui/lines/json-reporter.js';
import type { Output } from '../ui/lines/output.js';
import type { Reporter } from '../ui/lines/reporter.js';
import { TextReporter } from '../ui/lines/text-reporter.js';
import { TypedShortcuts } from '../ui/lines/typed-shortcuts.js';
import type { DisplayFlags } from './flags.js';
import { paletteFor } from './frontend.js';

const TRANSCRIPT_WIDTH = 80;
const NARROWEST = 20;

/** How the flags ask for a game to be told in lines. `typed` is for one that a person is typing now. */
export function reportingFor(
  ruleset: Ruleset,
  seed: string,
  output: Output,
  flags: DisplayFlags,
  typed: boolean,
): { reporter: Reporter; shortcuts?: TypedShortcuts } {
  if (flags.json) return { reporter: new JsonReporter(ruleset, seed, output) };
  const { isTTY, columns } = process.stdout;
  const screenReader = flags.screenReader === true;
  const edge = isTTY && columns >= NARROWEST ? columns : Infinity;
  // A screen reader pauses at each break, so only a terminal's own edge is worth one.
  const width = screenReader ? edge : Math.min(edge, TRANSCRIPT_WIDTH);
  const style = {
    palette: paletteFor(flags),
    width,
    screenReader,
    shortcuts: typed,
    echo: !(typed && isTTY),
  };
  const reporter = new TextReporter(ruleset, seed, output, style);
  return typed ? { reporter, shortcuts: new TypedShortcuts(ruleset.presenter, reporter) } : { reporter };
}
