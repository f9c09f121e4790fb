import type { SingleBar } from 'cli-progress';
import type { Command } from 'commander';
import { freshSeed } from '../../app/seeds.js';
import type { GameDefinition } from '../../engine/definition.js';
import { grouped } from '../../engine/words.js';
import { GAME_IDS } from '../../games/index.js';
import { builtInBot, DEFAULT_BOT } from '../../simulation/contestant.js';
import { runUntilInterrupted } from '../../simulation/interruptible.js';
import { isPath, loadBot } from '../../simulation/load-bot.js';
import { checkedGames, DEFAULT_GAMES, Simulation } from '../../simulation/simulation.js';
import { reportLines } from '../../simulation/text.js';
import { type Display, drawsInAscii } from '../../ui/display.js';
import { Interrupted } from '../../ui/interrupted.js';
import { bypassStuckOutput, printJson, printLines, warn } from '../../ui/lines/print.js';
import { inAscii } from '../../ui/text/glyphs.js';
import { findGame } from '../find-game.js';
import { flagsOf, gameOptionsIn, withGameOptions } from '../flags.js';

const LINGER_MILLISECONDS = 500;

interface SimulateFlags {
  readonly games?: string;
  readonly bot?: string;
  readonly seed?: string;
  readonly json?: boolean;
  readonly ascii?: boolean;
  readonly options: Record<string, string | undefined>;
}

export async function declare(program: Command): Promise<void> {
  const games = await Promise.all(GAME_IDS.map((id) => findGame(id)));
  const command = program
    .commandsGroup('Bots:')
    .command('simulate <mode>')
    .description('have a bot play many games, and print its figures')
    .option('--games <count>', 'how many games to play')
    .option('--bot <name>', "random, best, another of the game's bots, or the path of your own module")
    .option('--seed <text>', 'the same seed gives the same figures');
  withGameOptions(command, games)
    .option('--json', 'print the figures as JSON')
    .option('--ascii', 'draw with ASCII only')
    .action(async (mode: string) => {
      const flags = flagsOf<Display>(command);
      const options = gameOptionsIn(flags, games);
      await simulate(await findGame(mode, options.rules), { ...flags, options, ascii: drawsInAscii(flags) });
    });
}

async function simulate(definition: GameDefinition, flags: SimulateFlags): Promise<void> {
  const stopWatching = () => process.off('exit', reportEarlyExit);
  // An uncaught error ends the process too, but is reported in its own words.
  process.on('exit', reportEarlyExit).once('uncaughtExceptionMonitor', stopWatching);
  try {
    await simulateAndPrint(definition, flags);
  } finally {
    stopWatching();
    // A user's bot may have left a timer running, which would keep the process alive for good.
    setTimeout(() => process.exit(), LINGER_MILLISECONDS).unref();
  }
}

function reportEarlyExit(status: number): void {
  warn(`The bot called process.exit(${status}) before the games were over. It must return a choice's id.`);
  process.exitCode = 2;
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
