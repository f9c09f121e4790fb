import type { Command } from 'commander';
import { ranked, scoreLines, scoreTables } from '../../app/score-table.js';
import { loadGames } from '../../games/index.js';
import { printJson, printLines, warn } from '../../ui/lines/print.js';
import { gameIdFrom } from '../find-game.js';
import { flagsOf, KEEPING_GROUP } from '../flags.js';
import { openArchive } from '../wiring.js';

export function declare(program: Command): void {
  const command = program
    .commandsGroup(KEEPING_GROUP)
    .command('scores [mode]')
    .description('show the high scores')
    .option('--json', 'print every score as JSON');
  command.action((mode?: string) => showScores(mode, flagsOf(command)));
}

async function showScores(mode: string | undefined, flags: { json?: boolean }): Promise<void> {
  const id = mode === undefined ? undefined : gameIdFrom(mode);
  const games = (await loadGames()).filter((game) => id === undefined || game.id === id);
  const archive = await openArchive(games);
  archive.refuseIfUnreadable('scores');
  const { tables, problems } = scoreTables(archive, games);
  for (const problem of problems) warn(problem);
  if (!flags.json) return printLines(scoreLines(tables, true));
  return printJson({
    scores: tables.flatMap(({ entries }) => [...ranked(entries, false), ...ranked(entries, true)]),
  });
}
