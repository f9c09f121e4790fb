import type { Command } from 'commander';
import { freshSeed } from '../../app/seeds.js';
import { DEFAULT_BOT } from '../../bots/contestant.js';
import { planFor } from '../../bots/jobs/planning.js';
import { Simulation } from '../../bots/simulation.js';
import { reportLines } from '../../bots/text.js';
import type { Options } from '../../engine/settings.js';
import { GAMES } from '../../games/index.js';
import { findRuleset } from '../../storage/find-game.js';
import { BOTS_GROUP, flagsOf, gameOptionsIn, MODE_OR_FILE_HELP, withBotFlags } from '../flags.js';
import {
  givenSeed,
  HOST_SCRIPT,
  playPlan,
  printReport,
  type SharedFlags,
  withRunFlags,
} from '../run-bots.js';

interface SimulateFlags extends SharedFlags {
  readonly bot?: string;
}

export function declare(program: Command): void {
  const command = program
    .commandsGroup(BOTS_GROUP)
    .command('simulate')
    .description('have a bot play many games, and print its figures')
    .argument('<mode>', MODE_OR_FILE_HELP)
    .option('--bot <bot>', "best (the default), another of the game's bots, a file, or exec:COMMAND");
  withBotFlags(withRunFlags(command), 'no limit').action((mode: string) => {
    const flags = flagsOf<SimulateFlags>(command);
    return simulate(mode, gameOptionsIn(flags, GAMES), flags);
  });
}

async function simulate(mode: string, options: Options, flags: SimulateFlags): Promise<void> {
  const ruleset = await findRuleset(mode, options);
  const { bot = DEFAULT_BOT } = flags;
  const seed = (await givenSeed(flags)) ?? freshSeed();
  const outline = {
    mode,
    options: ruleset.options,
    bots: [bot],
    seed,
    hostScript: HOST_SCRIPT,
    showsLogs: true,
  };
  const plan = planFor(ruleset, outline, flags);
  const simulation = new Simulation(ruleset, plan.bots[0] ?? bot, seed);
  await playPlan(ruleset, plan, simulation, flags);
  const report = simulation.report();
  await printReport(report, () => reportLines(ruleset.title, report), plan, flags);
}
