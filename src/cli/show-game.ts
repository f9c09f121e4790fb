import type { History } from '../app/history.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { Settings } from '../engine/settings.js';
import { type Display, usesScreen } from '../ui/display.js';
import { Output } from '../ui/lines/output.js';
import { reporterFor } from '../ui/lines/reporting.js';
import { openScreen } from './wiring.js';

interface PastGame extends History {
  readonly ruleset: Ruleset;
  readonly settings: Settings;
}

/** Plays a game back on the screen, or prints it. */
export function showGame(game: PastGame, display: Display): Promise<void> {
  return usesScreen(display) ? watch(game, display) : transcribe(game, display);
}

async function watch(game: PastGame, display: Display): Promise<void> {
  const { ReplayViewer } = await import('../ui/screen/replay-viewer.js');
  const { terminal } = await openScreen(display);
  try {
    await new ReplayViewer(terminal, game.ruleset, game.settings, game).watch();
  } finally {
    await terminal.close();
  }
}

async function transcribe({ ruleset, settings, opening, steps }: PastGame, display: Display): Promise<void> {
  const output = new Output(process.stdout);
  const reporter = reporterFor(ruleset, settings.seed, output, display, false);
  reporter.turn(opening);
  for (const { choice, after } of steps) {
    reporter.heard(choice);
    reporter.turn(after);
    if (output.isFull) await output.send();
  }
  reporter.result(steps.at(-1)?.after ?? opening, []);
  await output.send();
}
