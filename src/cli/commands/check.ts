import type { Command } from 'commander';
import { isScript } from '../../authoring/modules/sources.js';
import type { Finding, Verdict } from '../../engine/verdict.js';
import { counted } from '../../engine/words.js';
import { printJson, printLines } from '../../ui/lines/print.js';
import { flagsOf, MAKING_GROUP } from '../flags.js';
import { checkPack } from '../packs/check-pack.js';
import { checkGame } from '../user-games/check-game.js';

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
