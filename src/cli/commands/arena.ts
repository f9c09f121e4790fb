import { extname } from 'node:path';
import type { Command } from 'commander';
import { secretSeed } from '../../app/seeds.js';
import { isScript, realFile } from '../../authoring/modules/sources.js';
import { Arena } from '../../bots/arena/arena.js';
import { limitsFor } from '../../bots/arena/limits.js';
import { arenaLines } from '../../bots/arena/text.js';
import { MOVE_TIME, planFor } from '../../bots/jobs/planning.js';
import { InputError } from '../../engine/errors.js';
import type { Options } from '../../engine/settings.js';
import { listed } from '../../engine/words.js';
import { GAMES } from '../../games/index.js';
import { type ArenaFileFlags, ArenaFiles } from '../../storage/arena-files.js';
import { findRuleset } from '../../storage/find-game.js';
import { pathsIn } from '../../storage/output-file.js';
import { warn } from '../../ui/lines/print.js';
import { ownCommandWith } from '../../ui/shell.js';
import { reportStoppedRecording } from '../assemble.js';
import { expanded } from '../file-patterns.js';
import { BOTS_GROUP, flagsOf, gameOptionsIn, MODE_OR_FILE_HELP, withBotFlags } from '../flags.js';
import {
  givenSeed,
  HOST_SCRIPT,
  playPlan,
  printReport,
  type SharedFlags,
  withRunFlags,
} from '../run-bots.js';

type ArenaFlags = SharedFlags & ArenaFileFlags & { readonly pack?: string } & Record<string, unknown>;

const BOTS = `
The built-in bots are "best", "random" and, for Monster Run only, "greedy".
A bot can also be a JavaScript, TypeScript or Python file, or "exec:COMMAND".
To start one, run "new bot FILE".

Example:
  monster-quest arena monster-run best class/* --summary marks.csv`;

export function declare(program: Command): void {
  const command = program
    .commandsGroup(BOTS_GROUP)
    .command('arena')
    .description('rank bots on the same games')
    .argument('<mode>', MODE_OR_FILE_HELP)
    .argument('<bots...>', 'the bots to rank (see below)')
    .addHelpText('after', BOTS)
    .option('--summary <file>', 'write a CSV with a row for each bot')
    .option('--csv <file>', 'write a CSV with a row for each bot and game')
    .option('--replays <folder>', "write replays of each bot's best, worst and forfeited games");
  withBotFlags(withRunFlags(command), `${MOVE_TIME}`).action((mode: string, bots: string[]) => {
    const flags = flagsOf<ArenaFlags>(command);
    return rank(mode, botsIn(bots), gameOptionsIn(flags, GAMES), flags);
  });
}

/** What tools leave among the hand-ins, and `class/*` finds too. */
const LEFT_BY_TOOLS = /(^|[/\\])(__pycache__|node_modules)$|\.json$/;

function botsIn(args: readonly string[]): string[] {
  const given = args.flatMap((arg) =>
    arg.startsWith('exec:') ? arg : expanded(arg).filter((path) => !LEFT_BY_TOOLS.test(path)),
  );
  const others = given.filter(isOtherFile);
  const bots = given.filter((bot) => !others.includes(bot));
  // One of them may be a student's bot with the wrong ending, so they are named.
  if (others.length > 0)
    warn(
      `Left out, as not JavaScript, TypeScript or Python: ${listed(others)}. A bot in another language is given as "exec:COMMAND".`,
    );
  if (bots.length === 0) throw new InputError('None of those files is a bot. Check the path.');
  return bots;
}

/** Such as a bot's data, or a student's report. */
function isOtherFile(path: string): boolean {
  const extension = extname(path).toLowerCase();
  return extension !== '' && extension !== '.py' && !isScript(path) && realFile(path) !== undefined;
}

async function rank(mode: string, bots: string[], options: Options, flags: ArenaFlags): Promise<void> {
  const ruleset = await findRuleset(mode, options);
  const seed = (await givenSeed(flags)) ?? secretSeed();
  const running = { hostScript: HOST_SCRIPT, showsLogs: false, moveTime: MOVE_TIME };
  const keeping = { weighsDecisions: true, keepsChoices: true };
  const plan = planFor(
    ruleset,
    { mode, options: ruleset.options, bots, seed, ...running, ...keeping },
    flags,
  );
  const files = new ArenaFiles(ruleset, flags, bots, pathsIn([mode, flags.pack, ...bots]));
  const arena = new Arena(ruleset, { bots, seed: plan.seed }, limitsFor(ruleset), files.ledger);
  await playPlan(ruleset, plan, arena, flags);

  const given = flagsToRepeat(options, flags);
  const report = arena.report((bot, seed) => ownCommandWith(mode, { seed, bot, ...given }));
  try {
    for (const warning of files.saveCsvs(report, report.games < plan.games)) warn(warning);
    for (const problem of files.saveReplays(arena.competitors)) reportStoppedRecording(problem);
  } finally {
    // A full disk must not cost the ranking too.
    await printReport(report, () => arenaLines(ruleset.title, report), plan, flags);
  }
}

/** As they were typed, since a pack's option holds its content and not its path. */
function flagsToRepeat(options: Options, flags: ArenaFlags): Record<string, string | true> {
  const typed = Object.entries(options).map(([name, value]) => [name, flags[name] ?? value]);
  const forBots = Object.entries({
    'move-time': flags.moveTime,
    'start-time': flags.startTime,
    text: flags.text,
  });
  return Object.fromEntries([...typed, ...forBots].filter(([, value]) => value !== undefined));
}
