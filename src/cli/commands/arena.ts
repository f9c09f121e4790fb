import { existsSync } from 'node:fs';
import { isAbsolute, sep } from 'node:path';
import type { Command } from 'commander';
import { globSync } from 'tinyglobby';
import { secretSeed } from '../../app/seeds.js';
import { Arena } from '../../bots/arena/arena.js';
import { limitsFor } from '../../bots/arena/limits.js';
import { arenaLines } from '../../bots/arena/text.js';
import { MOVE_TIME, planFor } from '../../bots/jobs/planning.js';
import { InputError } from '../../engine/errors.js';
import type { Options } from '../../engine/settings.js';
import { quoted } from '../../engine/words.js';
import { GAMES } from '../../games/index.js';
import { type ArenaFileFlags, ArenaFiles } from '../../storage/arena-files.js';
import { findRuleset } from '../../storage/find-game.js';
import { pathsIn } from '../../storage/output-file.js';
import { warn } from '../../ui/lines/print.js';
import { ownCommandWith } from '../../ui/shell.js';
import { reportStoppedRecording } from '../assemble.js';
import { BOTS_GROUP, flagsOf, gameOptionsIn, withBotFlags } from '../flags.js';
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
A bot is a built-in one (best, random; greedy in Monster Run), a JavaScript,
TypeScript or Python file, or "exec:COMMAND". "new bot FILE" writes one.

Example:
  monster-quest arena monster-run best class/* --summary marks.csv`;

export function declare(program: Command): void {
  const command = program
    .commandsGroup(BOTS_GROUP)
    .command('arena <mode> <bots...>')
    .description('rank bots on the same games')
    .addHelpText('after', BOTS)
    .option('--summary <file>', 'write a CSV with a row for each bot')
    .option('--csv <file>', 'write a CSV with a row for each bot and game')
    .option('--replays <folder>', "keep each bot's best, worst and forfeited games");
  withBotFlags(withRunFlags(command), `${MOVE_TIME}`).action((mode: string, bots: string[]) => {
    const flags = flagsOf<ArenaFlags>(command);
    return rank(mode, botsIn(bots), gameOptionsIn(flags, GAMES), flags);
  });
}

/** What tools leave among the hand-ins, and `class/*` finds too. */
const NO_BOT = /(^|[/\\])(__pycache__|node_modules)$|\.json$/;

function botsIn(args: readonly string[]): string[] {
  const bots = args.flatMap((arg) =>
    arg.startsWith('exec:') ? arg : expanded(arg).filter((path) => !NO_BOT.test(path)),
  );
  if (bots.length === 0) throw new InputError('None of those files is a bot. Check the path.');
  return bots;
}

/** The shells of Windows leave a pattern such as `class/*` to the program. */
function expanded(arg: string): string[] {
  if (!/[*?]/.test(arg) || existsSync(arg)) return [arg];
  const options = { onlyFiles: false, expandDirectories: false, absolute: isAbsolute(arg) };
  const paths = globSync(arg.replaceAll(sep, '/'), options).map((path) => path.replace(/\/$/, ''));
  if (paths.length === 0) throw new InputError(`No file matches ${quoted(arg)}. Check the path.`);
  return paths.sort();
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
