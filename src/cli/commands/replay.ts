import type { Command } from 'commander';
import { InputError } from '../../engine/errors.js';
import { DEFAULT_NAME } from '../../engine/settings.js';
import { counted } from '../../engine/words.js';
import { loadGames } from '../../games/index.js';
import { type Replay, readReplay } from '../../storage/replays/reader.js';
import { verifyReplay } from '../../storage/replays/verifier.js';
import { type Display, usesScreen } from '../../ui/display.js';
import { Output } from '../../ui/lines/output.js';
import { printJson, printLines } from '../../ui/lines/print.js';
import { reporterFor } from '../../ui/lines/reporting.js';
import { shellWord } from '../../ui/shell.js';
import { reviewLines } from '../../ui/summaries.js';
import { flagsOf, KEEPING_GROUP, withDisplayFlags } from '../flags.js';
import { modeToType, withRules } from '../own-games/replayed.js';
import { openArchive, openScreen } from '../wiring.js';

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
  const recorded = readReplay(path, await loadGames());
  const replay =
    flags.verify || flags.game !== undefined ? await withRules(recorded, path, flags.game) : recorded;
  if (flags.script) return printLines(script(replay, await modeToType(replay, path)));
  if (flags.verify) return verify(replay, flags);
  if (flags.review) {
    const review = replay.ruleset.advisor.review(replay.steps);
    return flags.json ? printJson({ review }) : printLines(reviewLines(review));
  }
  return usesScreen(flags) ? watch(replay, flags) : transcribe(replay, flags);
}

function script({ settings, marks, steps }: Replay, mode: string): string[] {
  const { seed, name, options } = settings;
  const given = Object.entries({ seed, ...(name === DEFAULT_NAME ? {} : { name }), ...options });
  const words = [
    mode,
    ...given.flatMap(([flag, value]) =>
      value.startsWith('-') ? [`--${flag}=${value}`] : [`--${flag}`, value],
    ),
  ];
  if (marks.includes('test')) words.push('--test');
  return [`# monster-quest ${words.map(shellWord).join(' ')}`, ...steps.map(({ choice }) => choice)];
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

async function watch(replay: Replay, flags: ReplayFlags): Promise<void> {
  const { ReplayViewer } = await import('../../ui/screen/replay-viewer.js');
  const { terminal } = await openScreen(flags);
  try {
    await new ReplayViewer(terminal, replay.ruleset, replay.settings, replay).watch();
  } finally {
    await terminal.close();
  }
}

async function transcribe({ ruleset, settings, opening, steps }: Replay, flags: ReplayFlags): Promise<void> {
  const output = new Output(process.stdout);
  const reporter = reporterFor(ruleset, settings.seed, output, flags, false);
  reporter.turn(opening);
  for (const { choice, after } of steps) {
    reporter.heard(choice);
    reporter.turn(after);
    if (output.isFull) await output.send();
  }
  reporter.result(steps.at(-1)?.after ?? opening, []);
  await output.send();
}
