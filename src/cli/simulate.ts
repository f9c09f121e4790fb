import type { SingleBar } from 'cli-progress';
import { freshSeed } from '../app/fresh-seed.js';
import type { GameDefinition } from '../engine/definition.js';
import { grouped } from '../engine/words.js';
import { builtInBot, DEFAULT_BOT } from '../simulation/contestant.js';
import { runUntilInterrupted } from '../simulation/interruptible.js';
import { isPath, loadBot } from '../simulation/load-bot.js';
import { checkedGames, DEFAULT_GAMES, Simulation } from '../simulation/simulation.js';
import { reportLines } from '../simulation/text.js';
import { Interrupted } from '../ui/interrupted.js';
import { inAscii } from '../ui/text/glyphs.js';
import { bypassStuckOutput, printJson, printLines } from './print.js';

const LINGER_MILLISECONDS = 500;

interface SimulateFlags {
  readonly games?: string;
  readonly bot?: string;
  readonly seed?: string;
  readonly json?: boolean;
  readonly ascii?: boolean;
  readonly options: Record<string, string | undefined>;
}

export async function simulateCommand(definition: GameDefinition, flags: SimulateFlags): Promise<void> {
  try {
    await simulateAndPrint(definition, flags);
  } finally {
    // A user's bot may have left a timer running, which would keep the process alive for good.
    setTimeout(() => process.exit(), LINGER_MILLISECONDS).unref();
  }
}

async function simulateAndPrint(definition: GameDefinition, flags: SimulateFlags): Promise<void> {
  const games = flags.games === undefined ? DEFAULT_GAMES : checkedGames(parseCount(flags.games));
  const ruleset = definition.configure(flags.options);
  const { bot = DEFAULT_BOT } = flags;
  const simulation = new Simulation(ruleset, isPath(bot) ? await loadBot(bot) : builtInBot(ruleset, bot), {
    seed: flags.seed ?? freshSeed(),
  });

  const bar = await progressBar(flags);
  try {
    await runUntilInterrupted(simulation, games, () => showProgress(bar, simulation.games, games));
  } finally {
    bar?.stop();
  }

  const report = simulation.report();
  const interrupted = report.games < games;
  if (interrupted) {
    process.exitCode = new Interrupted('SIGINT').exitStatus;
    bypassStuckOutput();
  }
  if (flags.json) return printJson(interrupted ? { ...report, interrupted } : report);
  const lines = reportLines(definition.title, report);
  if (interrupted) lines.push('', `Interrupted after ${grouped(report.games)} of ${grouped(games)} games.`);
  return printLines(flags.ascii ? lines.map(inAscii) : lines);
}

/** Digits, perhaps grouped in threes as 1,000 or 1_000. Anything else is no number: "1,5" isn't 15. */
function parseCount(text: string): number | undefined {
  return /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text.trim()) ? Number(text.replace(/[,_]/g, '')) : undefined;
}

async function progressBar({ ascii }: SimulateFlags): Promise<SingleBar | undefined> {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return undefined;
  const { default: progress } = await import('cli-progress');
  return new progress.SingleBar({
    stream: process.stderr,
    format: '{bar} {percentage}%  {value} of {total} games, {eta_formatted} left',
    barsize: 24,
    barCompleteChar: ascii ? '#' : '█',
    barIncompleteChar: ascii ? '.' : '░',
    clearOnComplete: true,
    // Trims the line, where the default changes a terminal mode that a kill would leave changed.
    linewrap: true,
  });
}

/** A run that ends in its first batch never shows a bar. */
function showProgress(bar: SingleBar | undefined, played: number, games: number): void {
  if (bar?.isActive) bar.update(played);
  else if (played < games) bar?.start(games, played);
}
