import type { Command } from 'commander';
import { examine, type SuiteResult } from '../../authoring/conformance/examine.js';
import type { Fault } from '../../authoring/conformance/fault.js';
import type { TestGame } from '../../authoring/conformance/suite.js';
import { loadUserGame, needsToWait, requireUserGame } from '../../authoring/games/load.js';
import { isScript, moduleFile, shortPath } from '../../authoring/modules/sources.js';
import { type BotResult, tryPack } from '../../bots/trial/trial.js';
import type { Remark } from '../../content/examiner.js';
import { InputError } from '../../engine/errors.js';
import { rulesNamed } from '../../engine/variant.js';
import type { Finding, Verdict } from '../../engine/verdict.js';
import { counted, percent } from '../../engine/words.js';
import { PACK_FORMATS } from '../../games/index.js';
import { isPresent } from '../../storage/disk/reading.js';
import { PackFile } from '../../storage/packs/pack-file.js';
import { type Column, table } from '../../text/table.js';
import { printJson, printLines } from '../../ui/lines/print.js';
import { flagsOf, MAKING_GROUP } from '../flags.js';

interface CheckFlags {
  readonly json?: boolean;
  readonly rules?: string;
}

export function declare(program: Command): void {
  const command = program
    .commandsGroup(MAKING_GROUP)
    .command('check <file>')
    .description('find the mistakes in a pack or a game of your own')
    .option('--rules <name>', 'the rules to try a pack on, if it names none')
    .option('--json', 'print what was found as JSON');
  command.action(async (file: string) => {
    const flags = flagsOf<CheckFlags>(command);
    await report(file, await verdictOn(file, flags), flags);
  });
}

async function verdictOn(file: string, { rules }: CheckFlags): Promise<Verdict> {
  if (isScript(file)) return checkGame(file, rules);
  return checkPack(file, rules);
}

function report(file: string, verdict: Verdict, { json }: CheckFlags): Promise<void> {
  const { problems, warnings, notes } = verdict;
  const isValid = problems.length === 0;
  if (!isValid) process.exitCode = 2;
  if (json) return printJson({ sound: isValid, ...verdict });
  const located = (kind: string) => (finding: Finding) =>
    `${file}${finding.line ? `:${finding.line}` : ''}: ${kind}${finding.message}`;
  const warned = warnings.length > 0 ? `, with ${counted(warnings.length, 'warning')}` : '';
  return printLines([
    ...problems.map(located('')),
    ...warnings.map(located('warning: ')),
    ...notes,
    isValid ? `${file} is sound${warned}.` : `${file} is not sound: ${counted(problems.length, 'problem')}.`,
  ]);
}

/** Starting up and printing bring it to about ten seconds. */
const MILLISECONDS = 9000;

const COLUMNS: readonly Column<BotResult>[] = [
  { title: 'Bot', value: ({ bot }) => bot },
  { title: 'Content', value: ({ content }) => content },
  { title: 'Games', value: ({ games }) => games },
  { title: 'Won', value: ({ games, won }) => (games > 0 ? percent(won / games) : 'no time') },
  { title: 'Mean score', value: ({ meanScore }) => meanScore?.toFixed(1) ?? '' },
];

export function checkPack(
  path: string,
  rules?: string,
  spent = stopwatch(),
): Verdict & { readonly bots?: readonly BotResult[] } {
  const file = opened(path, rules && rulesNamed(rules));
  if (!(file instanceof PackFile) || file.problems.length > 0)
    return { problems: file.problems, warnings: [], notes: [] };
  const { format, text, content, warnings: oversights } = file.valid();
  const packed = format.game.configure({ pack: text });
  const { problems, warnings, notes, showings } = tryPack(
    packed,
    format.game.configure(),
    (progress) => format.rules.examine?.(content, progress) ?? {},
    spent,
  );
  const located = ({ paths = [], ...remark }: Remark) => ({ ...remark, line: file.document.lineOf(paths) });
  return {
    problems: problems.map(located),
    warnings: [...oversights.map(({ path, ...warning }) => ({ ...warning, paths: [path] })), ...warnings].map(
      located,
    ),
    notes: [packed.title, ...notes, '', ...table(COLUMNS, showings), ''],
    bots: showings,
  };
}

/** A file that is there, but is empty or too large, gets a verdict like any other. */
function opened(path: string, rules: string | undefined): PackFile | Pick<Verdict, 'problems'> {
  try {
    return new PackFile(path, PACK_FORMATS, { rules });
  } catch (error) {
    if (error instanceof InputError && isPresent(path))
      return { problems: [{ message: error.message, line: 1 }] };
    throw error;
  }
}

function stopwatch(): () => number {
  const start = performance.now();
  return () => (performance.now() - start) / MILLISECONDS;
}

/** Runs the conformance suite on a user's game, and says how the bots fared. */
export async function checkGame(path: string, rules?: string): Promise<Verdict> {
  if (rules !== undefined) throw new InputError('Only a pack is checked under --rules. Leave it out.');
  const file = shortPath(moduleFile(path, 'game'));
  const { faults, testGames } = await examineFile(path);
  const findings = (isWarning: boolean) =>
    faults.filter((fault) => fault.isWarning === isWarning).map((fault) => findingOf(fault, file));
  const problems = findings(false);
  if (problems.length > 0) return { problems, warnings: findings(true), notes: [] };
  return { problems, warnings: [...findings(true), ...winWarnings(testGames)], notes: [summary(testGames)] };
}

/** The suite watches a game as it loads, unless the game awaits. */
async function examineFile(path: string): Promise<SuiteResult> {
  const result = examine(() => requireUserGame(path).configure());
  if (!needsToWait(result.error)) return result;
  const game = await loadUserGame(path);
  return examine(() => game.configure());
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
  const message = `No bot won any of ${counted(testGames.length, 'game')}. Play it, to be sure that it can be won.`;
  return [{ code: 'never-won', message }];
}

function summary(testGames: readonly TestGame[]): string {
  const of = (name: string) => {
    const own = testGames.filter(({ bot }) => bot === name);
    return `${own.filter(({ status }) => status === 'won').length} of ${own.length}`;
  };
  return `Played ${counted(testGames.length, 'game')}. The best bot won ${of('best')}, and the random bot ${of('random')}.`;
}
