import type { Command } from 'commander';
import { secretSeed } from '../../app/seeds.js';
import { Arena } from '../../bots/arena/arena.js';
import { arenaLines } from '../../bots/arena/text.js';
import { MOVE_TIME, planFor } from '../../bots/jobs/planning.js';
import type { Options } from '../../engine/settings.js';
import { GAMES } from '../../games/index.js';
import { type ArenaFileFlags, ArenaFiles } from '../../storage/arena-files.js';
import { findRuleset } from '../../storage/find-game.js';
import { pathsIn } from '../../storage/output-file.js';
import { warn } from '../../ui/lines/print.js';
import { ownCommandWith } from '../../ui/shell.js';
import { reportStoppedRecording } from '../assemble.js';
import { BOTS_GROUP, flagsOf, gameOptionsIn, withTimeFlags } from '../flags.js';
import { HOST_SCRIPT, playPlan, printReport, type SharedFlags, withRunFlags } from '../run-bots.js';

type ArenaFlags = SharedFlags & ArenaFileFlags & { readonly pack?: string } & Record<string, unknown>;

const BOTS = `
A bot is a built-in one (best, random; greedy in Monster Run), a JavaScript,
TypeScript or Python file, or "exec:COMMAND". "new bot FILE" writes one.

Example:
  monster-quest arena monster-run best class/* --csv marks.csv`;

export function declare(program: Command): void {
  const command = program
    .commandsGroup(BOTS_GROUP)
    .command('arena <mode> <bots...>')
    .description('rank bots on the same games')
    .addHelpText('after', BOTS)
    .option('--csv <file>', 'write a row for each bot and game')
    .option('--replays <folder>', "keep each bot's best, worst and forfeited games");
  withTimeFlags(withRunFlags(command), `${MOVE_TIME}`).action((mode: string, bots: string[]) => {
    const flags = flagsOf<ArenaFlags>(command);
    return rank(mode, bots.filter(isHandedIn), gameOptionsIn(flags, GAMES), flags);
  });
}

/** Python leaves its cache wherever a module has been imported, and `class/*` finds that too. */
function isHandedIn(bot: string): boolean {
  return !/[/\\]__pycache__$/.test(bot);
}

async function rank(mode: string, bots: string[], options: Options, flags: ArenaFlags): Promise<void> {
  const ruleset = await findRuleset(mode, options);
  const { seed = secretSeed(), replays } = flags;
  const running = { hostScript: HOST_SCRIPT, showsLogs: false, moveTime: MOVE_TIME };
  const keeping = { weighsDecisions: true, keepsChoices: replays !== undefined };
  const plan = planFor(
    ruleset,
    { mode, options: ruleset.options, bots, seed, ...running, ...keeping },
    flags,
  );
  const files = new ArenaFiles(ruleset, flags, bots, pathsIn([mode, flags.pack, ...bots]));
  const arena = new Arena(ruleset, { bots, seed: plan.seed }, files.ledger);
  await playPlan(ruleset, plan, arena, flags);

  const given = flagsToRepeat(options, flags);
  const report = arena.report((bot, seed) => ownCommandWith(mode, { seed, bot, ...given }));
  try {
    const warning = files.saveCsv(report.games < plan.games);
    if (warning) warn(warning);
    for (const problem of files.saveReplays(arena.competitors)) reportStoppedRecording(problem);
  } finally {
    // A full disk must not cost the ranking too.
    await printReport(report, () => arenaLines(ruleset.title, report), plan, flags);
  }
}

/** As they were typed, since a pack's option holds its content and not its path. */
function flagsToRepeat(options: Options, flags: ArenaFlags): Record<string, string> {
  const typed = Object.entries(options).map(([name, value]) => [name, flags[name] ?? value]);
  const limits = Object.entries({ 'move-time': flags.moveTime, 'start-time': flags.startTime });
  return Object.fromEntries([...typed, ...limits].filter(([, value]) => value !== undefined));
}
