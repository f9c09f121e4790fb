import type { Command } from 'commander';
import { loadUserGame } from '../../authoring/games/load.js';
import { codeNeeded, isStandIn, refuseOtherGame } from '../../authoring/games/stand-in.js';
import { InputError } from '../../engine/errors.js';
import type { Step } from '../../engine/review.js';
import { DEFAULT_NAME } from '../../engine/settings.js';
import { counted, quoted } from '../../engine/words.js';
import { GAMES } from '../../games/index.js';
import { Archive } from '../../storage/archive.js';
import { ifPossible } from '../../storage/disk/faults.js';
import { gameRecordedIn } from '../../storage/replays/format.js';
import { type Replay, readReplay } from '../../storage/replays/reader.js';
import { verifyReplay } from '../../storage/replays/verifier.js';
import type { Display } from '../../ui/display.js';
import { commandIn } from '../../ui/lines/line-reader.js';
import { literally } from '../../ui/lines/literal.js';
import { printJson, printLines, printProse } from '../../ui/lines/print.js';
import { reviewLines } from '../../ui/review-words.js';
import { flagWords, shellWord } from '../../ui/shell.js';
import { showGame } from '../assemble.js';
import { flagsOf, KEEPING_GROUP, withDisplayFlags } from '../flags.js';
import { waitForReview } from '../reviewer.js';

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
    .description('watch, verify or review a replay (default: your latest)')
    .option('--script', 'print the choices as an input script')
    .option('--verify', 'play the choices through the current rules, and name the first turn that differs')
    .option('--review', 'grade the choices, and show how much luck affected the result')
    .option('--game <file>', "a custom game's .js or .ts file, to verify a replay from another computer");
  withDisplayFlags(command).action((file?: string) => openReplay(file, flagsOf(command)));
}

async function openReplay(file: string | undefined, flags: ReplayFlags): Promise<void> {
  if ([flags.script, flags.verify, flags.review].filter(Boolean).length > 1 || (flags.script && flags.json)) {
    throw new InputError(
      'Use only one of --script, --verify and --review, and do not use --json with --script.',
    );
  }
  const path = file ?? new Archive(GAMES).latestReplay();
  const recorded = readReplay(path, GAMES);
  const replay =
    flags.verify || flags.game !== undefined ? await withRules(recorded, path, flags.game) : recorded;
  if (flags.script) return printLines(script(replay, modeToType(replay, path)));
  if (flags.verify) return verify(replay, flags);
  if (flags.review) {
    const review = await waitForReview(replay, flags);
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
    throw new Error(
      `The replay differs from the current rules at turn ${mismatch.turn}: ${mismatch.difference}`,
    );
  if (!json)
    await printLines([`Verified: the current rules give the same game, over ${counted(turns, 'turn')}.`]);
}

/** The path that was typed to start the game of this replay, if that was on this machine. */
function sourceOfReplay(path: string): string | undefined {
  const gameId = gameRecordedIn(path);
  const archive = ifPossible(() => new Archive(GAMES));
  return gameId && archive?.sources.recall(gameId);
}

/** The replay with rules that can be played, which for a user's game means its code. `typed` is `--game`. */
async function withRules(replay: Replay, path: string, typed: string | undefined): Promise<Replay> {
  if (typed === undefined && !isStandIn(replay.ruleset)) return replay;
  const source = typed ?? sourceOfReplay(path);
  if (source === undefined) throw codeNeeded(replay.ruleset.title);
  const game = await loadUserGame(source);
  refuseOtherGame(game, replay.ruleset);
  return { ...replay, ruleset: game.configure() };
}

/** The MODE that starts the replay's game again. */
function modeToType({ ruleset }: Replay, path: string): string {
  if (!isStandIn(ruleset)) return ruleset.source ?? ruleset.id;
  return sourceOfReplay(path) ?? './GAME.ts';
}

/** The replay's choices, as lines that take them again. */
export function scriptLines({ steps }: Replay): string[] {
  return steps.map(lineFor);
}

/** The choice's id. A user's game may have an id that a script would misread, and then its row or another name is used. */
function lineFor({ before: { choices, turn }, choice: id }: Step): string {
  const row = choices.findIndex((choice) => choice.id === id);
  const choice = choices[row];
  if (!choice) return id;
  const names = [id, `${row + 1}`, choice.hotkey ?? id, choice.label, ...(choice.aliases ?? [])];
  const line = names.find((name) => commandIn(name) === name && literally(name, choices) === choice);
  if (line) return line;
  throw new InputError(
    `A script has no way to choose ${quoted(id)} on turn ${turn + 1}. Run check on the game to see why.`,
  );
}
