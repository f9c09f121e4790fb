import type { Command } from 'commander';
import { EFFORT, examine, type SuiteResult } from '../../authoring/conformance/examine.js';
import { TEST_BOTS } from '../../authoring/conformance/exploration.js';
import type { Fault } from '../../authoring/conformance/fault.js';
import type { Effort, TestGame } from '../../authoring/conformance/suite.js';
import { loadUserGame, needsToWait, requireUserGame } from '../../authoring/games/load.js';
import { isScript, moduleFile, shortPath } from '../../authoring/modules/sources.js';
import { parseCount } from '../../bots/jobs/planning.js';
import { type BotResult, Playtest } from '../../bots/playtest/playtest.js';
import { checkedGames } from '../../bots/simulation.js';
import type { PackFinding } from '../../content/examiner.js';
import { InputError } from '../../engine/errors.js';
import { firstDifference } from '../../engine/plain-data.js';
import { rulesNamed } from '../../engine/variant.js';
import type { Finding, Verdict } from '../../engine/verdict.js';
import { counted, listed } from '../../engine/words.js';
import { GAMES, PACK_FORMATS } from '../../games/index.js';
import { isPresent } from '../../storage/disk/reading.js';
import { PackFile } from '../../storage/packs/pack-file.js';
import { packPath } from '../../storage/packs/shipped-files.js';
import { proofOfWin } from '../../storage/replays/proof-of-win.js';
import { type Column, table } from '../../text/table.js';
import type { Display } from '../../ui/display.js';
import { printJson, printLines } from '../../ui/lines/print.js';
import { ProgressLine } from '../../ui/lines/progress-line.js';
import { expanded } from '../file-patterns.js';
import { flagsOf, MAKING_GROUP } from '../flags.js';

interface CheckFlags extends Display {
  readonly rules?: string;
  readonly games?: string;
  readonly win?: string;
}

interface CheckOptions {
  readonly rules?: string | undefined;
  /** For each bot. */
  readonly games?: number | undefined;
  /** The path of a won replay. */
  readonly win?: string | undefined;
  readonly onProgress?: (doing: string) => void;
}

export function declare(program: Command): void {
  const command = program
    .commandsGroup(MAKING_GROUP)
    .command('check')
    .description('find the mistakes in packs, or in a game of your own')
    .argument('<files...>', 'one or more packs, or one JavaScript or TypeScript game')
    .option('--rules <name>', 'the rules to check a pack with, if the pack names none')
    .option('--games <count>', 'how many games each bot plays (default for a pack: up to 100)')
    .option('--win <replay>', 'use a replay of a win as proof that the pack or game can be won')
    .option('--json', 'print what was found as JSON');
  command.action((files: string[]) => checkFiles(files.flatMap(expanded), flagsOf<CheckFlags>(command)));
}

async function checkFiles(files: readonly string[], flags: CheckFlags): Promise<void> {
  const isBatch = files.length > 1;
  if (isBatch) refuseUnlessPacks(files, flags);
  const invalid: string[] = [];
  for (const file of files) {
    const verdict = await verdictOn(file, flags);
    const sound = verdict.problems.length === 0;
    if (!sound) {
      invalid.push(file);
      process.exitCode = 2;
    }
    if (flags.json) await printJson({ ...(isBatch && { file }), sound, ...verdict });
    else await printLines([...verdictLines(file, verdict), ...(isBatch ? [''] : [])]);
  }
  if (!isBatch || flags.json) return;
  const failures = invalid.length > 0 ? ` Not valid: ${listed(invalid)}.` : '';
  await printLines([`Valid packs: ${files.length - invalid.length} of ${files.length}.${failures}`]);
}

function refuseUnlessPacks(files: readonly string[], { win }: CheckFlags): void {
  if (win !== undefined)
    throw new InputError('--win works with one file at a time. Check that file by itself.');
  // A game's code runs in this process, where it could change the verdicts on the others.
  const game = files.find(isScript);
  if (game) throw new InputError(`${game} is a game, and not a pack. Check it by itself.`);
}

async function verdictOn(file: string, flags: CheckFlags): Promise<Verdict> {
  const games = flags.games === undefined ? undefined : checkedGames(parseCount(flags.games));
  const line = new ProgressLine('Checking', flags);
  const onProgress = (doing: string) => line.show(doing);
  try {
    return await (isScript(file) ? checkGame : checkPack)(file, { ...flags, games, onProgress });
  } finally {
    line.remove();
  }
}

function verdictLines(file: string, { problems, warnings, notes }: Verdict): string[] {
  const isValid = problems.length === 0;
  const located = (kind: string) => (finding: Finding) =>
    `${file}${finding.line ? `:${finding.line}` : ''}: ${kind}${finding.message}`;
  const warned = warnings.length > 0 ? `, with ${counted(warnings.length, 'warning')}` : '';
  return [
    ...problems.map(located('')),
    ...warnings.map(located('warning: ')),
    ...notes,
    isValid ? `${file} is valid${warned}.` : `${file} is not valid: ${counted(problems.length, 'problem')}.`,
  ];
}

const COLUMNS: readonly Column<BotResult>[] = [
  { title: 'Bot', value: ({ bot }) => bot },
  { title: 'Content', value: ({ content }) => content },
  { title: 'Games', value: ({ games }) => games },
  { title: 'Won', value: ({ won }) => won },
  { title: 'Mean score', value: ({ meanScore }) => meanScore.toFixed(1) },
];

const NO_CHANGE: Finding = {
  code: 'no-change',
  line: 1,
  message: 'The pack changes nothing, so it plays as the built-in game does.',
};

export function checkPack(
  typed: string,
  { rules, games, win, onProgress = () => {} }: CheckOptions = {},
): Verdict & { readonly bots?: readonly BotResult[] } {
  const file = opened(packPath(typed), rules && rulesNamed(rules));
  if (!(file instanceof PackFile) || file.problems.length > 0)
    return { problems: file.problems, warnings: file.warnings, notes: [] };
  const { format, text, content } = file.valid();
  const packed = format.game.configure({ pack: text });
  const { problems, warnings, notes, bots } = new Playtest({
    packed,
    builtIn: format.game.configure(),
    examine: (hasBeenWon) => format.rules.examine?.(content, format.game.content, hasBeenWon) ?? {},
    games,
    knownWin: win === undefined ? undefined : proofOfWin(win, packed, GAMES),
    onProgress,
  }).run();
  const located = ({ paths = [], ...finding }: PackFinding) => ({
    ...finding,
    line: file.document.lineOf(paths),
  });
  const changesNothing = !firstDifference(content, format.game.content);
  return {
    problems: problems.map(located),
    warnings: [...(changesNothing ? [NO_CHANGE] : []), ...file.warnings, ...warnings.map(located)],
    notes: [packed.title, ...notes, '', ...table(COLUMNS, bots), ''],
    bots,
  };
}

/** A file that is there, but is empty or too large, gets a verdict like any other. */
function opened(path: string, rules: string | undefined): PackFile | Omit<Verdict, 'notes'> {
  try {
    return new PackFile(path, PACK_FORMATS, { rules });
  } catch (error) {
    if (error instanceof InputError && isPresent(path))
      return { problems: [{ message: error.message, line: 1 }], warnings: [] };
    throw error;
  }
}

/** Runs the conformance suite on a user's game, and says how the bots fared. */
export async function checkGame(
  path: string,
  { rules, games, win, onProgress = () => {} }: CheckOptions = {},
): Promise<Verdict> {
  if (rules !== undefined) throw new InputError('--rules is only for checking a pack. Leave it out.');
  const file = shortPath(moduleFile(path, 'game'));
  const { faults, testGames } = await examineFile(path, {
    ...(games === undefined ? EFFORT : { games: games * TEST_BOTS.length, turns: Infinity }),
    onGame: (number) => onProgress(`The bots are playing game ${number}`),
  });
  const findings = (isWarning: boolean) =>
    faults.filter((fault) => fault.isWarning === isWarning).map((fault) => findingOf(fault, file));
  const [problems, warnings] = [findings(false), findings(true)];
  if (problems.length > 0) return { problems, warnings, notes: [] };
  if (win === undefined)
    return { problems, warnings: [...warnings, ...winWarnings(testGames)], notes: [summary(testGames)] };
  const game = await loadUserGame(path);
  return {
    problems,
    warnings: warnings.filter(({ code }) => code !== 'endless'),
    notes: [`It can be won: ${proofOfWin(win, game.configure(), [game, ...GAMES])}.`, summary(testGames)],
  };
}

/** The suite watches a game as it loads, unless the game awaits. */
async function examineFile(path: string, effort: Effort): Promise<SuiteResult> {
  const result = examine(() => requireUserGame(path).configure(), effort);
  if (!needsToWait(result.error)) return result;
  const game = await loadUserGame(path);
  return examine(() => game.configure(), effort);
}

/** The report names the file itself, so a message that begins with it gives up its line. */
function findingOf({ isWarning: _, ...fault }: Fault, file: string): Finding {
  const [place, line] = fault.message.startsWith(file)
    ? (/^(?::(\d+))?: /.exec(fault.message.slice(file.length)) ?? [])
    : [];
  if (place === undefined) return fault;
  const message = fault.message.slice(file.length + place.length);
  return { ...fault, message, ...(line && { line: Number(line) }) };
}

function winWarnings(testGames: readonly TestGame[]): Finding[] {
  if (testGames.some(({ status }) => status === 'won')) return [];
  const message = `No bot won any of ${counted(testGames.length, 'game')}. To show that it can be won, win it with --record win.jsonl, and check again with --win win.jsonl.`;
  return [{ code: 'never-won', message }];
}

function summary(testGames: readonly TestGame[]): string {
  const of = (name: string) => {
    const own = testGames.filter(({ bot }) => bot === name);
    return `${own.filter(({ status }) => status === 'won').length} of ${own.length}`;
  };
  return `Played ${counted(testGames.length, 'game')}. The best bot won ${of('best')}, and the random bot ${of('random')}.`;
}
