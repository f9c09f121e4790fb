import type { Command } from 'commander';
import { reviewOf } from '../../bots/analysis/review.js';
import { InputError } from '../../engine/errors.js';
import { DEFAULT_NAME } from '../../engine/settings.js';
import { counted } from '../../engine/words.js';
import type { Replay } from '../../storage/replays/reader.js';
import { verifyReplay } from '../../storage/replays/verifier.js';
import type { Display } from '../../ui/display.js';
import { printJson, printLines, printProse } from '../../ui/lines/print.js';
import { flagWords, shellWord } from '../../ui/shell.js';
import { reviewLines } from '../../ui/summaries.js';
import { openArchive } from '../assemble.js';
import { flagsOf, KEEPING_GROUP, withDisplayFlags } from '../flags.js';
import { loadReplay } from '../load-replay.js';
import { showGame } from '../show-game.js';
import { modeToType, scriptLines, withRules } from '../user-games/replayed.js';

interface ReplayFlags extends Display {
  readonly script?: boolean;
  readonly verify?: boolean;
  readonly review?: boolean;
  readonly game?: string;
}

export function declare(program: Command): void {
  const command = program
    .commandsGroup(KEEPING_GROUP)
    .command('replay [file]')
    .description('watch, check or review a game, by default your latest')
    .option('--script', 'print the choices as an input script')
    .option('--verify', "play the choices through today's rules, and name the first turn that differs")
    .option('--review', 'split the result into luck and decisions')
    .option('--game <file>', 'the module of a game of your own, to verify a replay made elsewhere');
  withDisplayFlags(command).action((file?: string) => openReplay(file, flagsOf(command)));
}

async function openReplay(file: string | undefined, flags: ReplayFlags): Promise<void> {
  if ([flags.script, flags.verify, flags.review].filter(Boolean).length > 1 || (flags.script && flags.json)) {
    throw new InputError(
      '--script, --verify and --review go one at a time, and --script has no JSON form. Use one.',
    );
  }
  const path = file ?? (await openArchive()).latestReplay();
  const recorded = await loadReplay(path);
  const replay =
    flags.verify || flags.game !== undefined ? await withRules(recorded, path, flags.game) : recorded;
  if (flags.script) return printLines(script(replay, await modeToType(replay, path)));
  if (flags.verify) return verify(replay, flags);
  if (flags.review) {
    const review = reviewOf(replay);
    return flags.json ? printJson({ review }) : printProse(reviewLines(review));
  }
  return showGame(replay, flags);
}

function script(replay: Replay, mode: string): string[] {
  const { settings, marks } = replay;
  const { seed, name, options } = settings;
  const words = [
    mode,
    ...flagWords({
      seed,
      ...(name === DEFAULT_NAME ? {} : { name }),
      ...options,
      ...(options.pack ? { pack: 'PACK.json' } : {}),
    }),
  ];
  if (marks.includes('test')) words.push('--test');
  const pack = options.pack ? packAsComments(options.pack) : [];
  return [`# monster-quest ${words.map(shellWord).join(' ')}`, ...pack, ...scriptLines(replay)];
}

/** A value a line, since a whole pack is longer than a line of input may be. */
function packAsComments(pack: string): string[] {
  const lines = JSON.stringify(JSON.parse(pack), null, 2).split('\n');
  return ['# PACK.json:', ...lines.map((line) => `#   ${line}`)];
}

async function verify(replay: Replay, { json }: ReplayFlags): Promise<void> {
  const mismatch = verifyReplay(replay);
  const turns = replay.steps.length;
  if (json) await printJson({ verified: !mismatch, turns, ...mismatch });
  if (mismatch)
    throw new Error(`The replay differs from today's rules at turn ${mismatch.turn}: ${mismatch.difference}`);
  if (!json)
    await printLines([`Verified: today's rules give the same game, over ${counted(turns, 'turn')}.`]);
}
