import type { Plan, Scorekeeper } from '../../bots/jobs/job.js';
import type { RunFlags } from '../../bots/jobs/planning.js';
import { hideCommandLine } from '../../bots/jobs/planning.js';
import { Run } from '../../bots/jobs/run.js';
import { ProgressBar } from '../../bots/progress-bar.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { grouped } from '../../engine/words.js';
import { inAscii } from '../../text/glyphs.js';
import { type Display, drawsInAscii } from '../../ui/display.js';
import { onStopSignal } from '../../ui/interrupted.js';
import { printJson, printLines } from '../../ui/lines/print.js';
import { THREAD_SCRIPT } from './scripts.js';

// What `simulate` and `arena` have in common.

/** Longer than it takes for a thread to be ended, and then its bots. */
const STOPPING_MILLISECONDS = 20_000;

export interface SharedFlags extends RunFlags, Display {
  readonly seed?: string;
}

/** Plays a plan to its end, or until Ctrl-C or another signal. */
export async function playPlan(
  ruleset: Ruleset,
  plan: Plan,
  scorekeeper: Scorekeeper,
  display: Display,
): Promise<void> {
  hideCommandLine();
  const run = new Run(ruleset, plan, THREAD_SCRIPT);
  onStopSignal(() => run.stop(), STOPPING_MILLISECONDS);
  const bar = await ProgressBar.ifTerminal(plan.games, () => run.games, drawsInAscii(display));
  try {
    await run.play(scorekeeper);
  } finally {
    bar?.remove();
  }
}

export function printReport(
  report: { readonly games: number },
  describe: () => string[],
  plan: Plan,
  display: Display,
): Promise<void> {
  const interrupted = report.games < plan.games;
  if (display.json) return printJson(interrupted ? { ...report, interrupted } : report);
  const lines = describe();
  if (interrupted)
    lines.push('', `Interrupted after ${grouped(report.games)} of ${grouped(plan.games)} games.`);
  return printLines(drawsInAscii(display) ? lines.map(inAscii) : lines);
}
