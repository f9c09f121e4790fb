import type { Command } from 'commander';
import { describeStreak } from '../../app/daily.js';
import { RecordBook } from '../../app/records/record-book.js';
import { sectionsOf } from '../../app/records/sections.js';
import { Archive } from '../../storage/archive.js';
import { pleaseWait, printJson, printLines, warn } from '../../ui/lines/print.js';
import { catalogue } from '../catalogue.js';
import { flagsOf, KEEPING_GROUP } from '../flags.js';

export function declare(program: Command): void {
  const command = program
    .commandsGroup(KEEPING_GROUP)
    .command('records')
    .description('show your feats, endings, bestiary, packs and daily streak')
    .option('--json', 'print them as JSON');
  command.action(() => showRecords(flagsOf(command)));
}

async function showRecords({ json }: { json?: boolean }): Promise<void> {
  const { games, packs } = catalogue();
  const archive = new Archive(games);
  archive.refuseIfUnreadable('scores');
  const { records, problems } = new RecordBook(
    archive,
    games,
    packs,
    process.stderr.isTTY ? pleaseWait : undefined,
  ).read();
  for (const problem of problems) warn(problem);
  if (json) return printJson(records);
  const sections = sectionsOf(records, games).flatMap(({ title, progress, lines }) => [
    `${title}: ${progress}`,
    '',
    ...lines.map((line) => line && `  ${line}`),
    '',
  ]);
  return printLines([...sections, describeStreak(records.streak)]);
}
