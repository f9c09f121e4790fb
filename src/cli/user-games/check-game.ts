import { examine, type SuiteResult } from '../../authoring/conformance/examine.js';
import type { Fault } from '../../authoring/conformance/fault.js';
import type { TestGame } from '../../authoring/conformance/suite.js';
import { loadUserGame, needsToWait, requireUserGame } from '../../authoring/games/load.js';
import { moduleFile, shortPath } from '../../authoring/modules/sources.js';
import { InputError } from '../../engine/errors.js';
import type { Finding, Verdict } from '../../engine/verdict.js';
import { counted } from '../../engine/words.js';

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
