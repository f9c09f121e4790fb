import type { Command } from 'commander';
import { freshSeed } from '../../app/seeds.js';
import { DEFAULT_BOT } from '../../bots/contestant.js';
import { planFor } from '../../bots/jobs/planning.js';
import { Simulation } from '../../bots/simulation.js';
import { reportLines } from '../../bots/text.js';
import type { Options } from '../../engine/settings.js';
import { playPlan, printReport, type SharedFlags } from '../bots/running.js';
import { HOST_SCRIPT } from '../bots/scripts.js';
import { findRuleset } from '../find-game.js';
import { BOTS_GROUP, flagsOf, withTimeFlags } from '../flags.js';
import { withRunFlags } from '../run-flags.js';

interface SimulateFlags extends SharedFlags {
  readonly bot?: string;
}

export async function declare(program: Command): Promise<void> {
  const command = program
    .commandsGroup(BOTS_GROUP)
    .command('simulate <mode>')
    .description('have a bot play many games, and print its figures')
    .option('--bot <bot>', "best (the default), another of the game's bots, a file, or exec:COMMAND");
  const optionsIn = await withRunFlags(command);
  withTimeFlags(command, 'no limit').action((mode: string) => {
    const flags = flagsOf<SimulateFlags>(command);
    return simulate(mode, optionsIn(flags), flags);
  });
}

async function simulate(mode: string, options: Options, flags: SimulateFlags): Promise<void> {
  const ruleset = await findRuleset(mode, options);
  const { bot = DEFAULT_BOT, seed = freshSeed() } = flags;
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
