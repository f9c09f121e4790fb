import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { type Command, Option } from 'commander';
import type { Plan, Scorekeeper } from '../bots/jobs/job.js';
import {
  botSettingsFor,
  contestantFor,
  hideCommandLine,
  MOVE_TIME,
  type RunFlags,
} from '../bots/jobs/planning.js';
import { Run } from '../bots/jobs/run.js';
import { Match, type PlayedGame } from '../bots/match.js';
import { ProgressBar } from '../bots/progress-bar.js';
import { InputError } from '../engine/errors.js';
import type { Ruleset } from '../engine/ruleset.js';
import { grouped } from '../engine/words.js';
import { GAMES } from '../games/index.js';
import { inAscii } from '../text/glyphs.js';
import { type Display, drawsInAscii } from '../ui/display.js';
import { type Interrupted, onStopSignal } from '../ui/interrupted.js';
import { printJson, printLines } from '../ui/lines/print.js';
import { proseIf } from './bot-prose.js';
import { withGameOptions } from './flags.js';

// The build puts these two entries beside every other file.

const built = (name: string) => fileURLToPath(new URL(name, import.meta.url));

export const HOST_SCRIPT = built('bot-host.js');
const THREAD_SCRIPT = built('job-thread.js');

/** The flags that `simulate` and `arena` share. */
export function withRunFlags(command: Command): Command {
  command
    .option('--games <count>', 'how many games to play (default: 1000)')
    .option('--seed <text>', 'the same seed gives the same figures (default: a new seed)')
    .addOption(
      new Option('--ask-seed', 'read the seed from standard input, to hide it from bots').conflicts('seed'),
    )
    .option('--jobs <count>', 'how many games to play at once (default: 1)');
  return withGameOptions(command, GAMES)
    .option('--json', 'print the figures as JSON')
    .option('--ascii', 'draw with ASCII only');
}

/** Longer than it takes for a thread to be ended, and then its bots. */
const STOPPING_MILLISECONDS = 20_000;

export interface SharedFlags extends RunFlags, Display {
  readonly seed?: string;
  readonly askSeed?: boolean;
}

/** The seed that the user gives, if any. A command line can be read by any bot, and standard input can't. */
export async function givenSeed({ seed, askSeed }: SharedFlags): Promise<string | undefined> {
  if (!askSeed) return seed;
  if (process.stdin.isTTY) process.stderr.write('Seed: ');
  const lines = createInterface({ input: process.stdin });
  const { value: line = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (line.trim() === '') throw new InputError('--ask-seed was given no seed. Type one, or pipe it in.');
  return line.trim();
}

/** Plays a plan to its end, or until Ctrl-C or another signal. */
export async function playPlan(
  ruleset: Ruleset,
  plan: Plan,
  scorekeeper: Scorekeeper,
  display: Display,
): Promise<void> {
  hideCommandLine();
  const run = new Run(ruleset, plan, THREAD_SCRIPT, proseIf(plan.text, ruleset));
  onStopSignal(() => run.stop(), STOPPING_MILLISECONDS);
  const bar = ProgressBar.ifTerminal(plan.games, () => run.games, drawsInAscii(display));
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

interface GameRequest {
  /** As it was typed. */
  readonly bot: string;
  readonly seed: string;
  readonly name?: string | undefined;
  readonly showsLogs: boolean;
}

/** Has a bot play one game just as it would in the arena, unless a signal stops it. */
export async function playOneGame(
  ruleset: Ruleset,
  request: GameRequest,
  flags: RunFlags,
): Promise<PlayedGame> {
  const { seed, name, showsLogs } = request;
  const botSettings = botSettingsFor(
    { seed, hostScript: HOST_SCRIPT, showsLogs, moveTime: MOVE_TIME },
    flags,
  );
  const game = ruleset.start({ seed, name });
  const bot = contestantFor(request.bot, ruleset, botSettings, proseIf(flags.text, ruleset));
  hideCommandLine();
  let interruption: Interrupted | undefined;
  onStopSignal((reason) => {
    interruption = reason;
    bot.kill?.();
  });
  try {
    const played = await new Match(game, bot, { keepsChoices: true }).play();
    if (interruption) throw interruption;
    return played;
  } finally {
    await bot.dismiss?.();
  }
}
