import type { GameDefinition } from '../engine/definition.js';
import type { Archive } from '../storage/archive.js';
import type { ScoreTable } from '../storage/scores/score-folder.js';
import { ranked, scoreTable } from '../ui/score-table.js';
import { openArchive } from './launcher.js';
import { printJson, printLines, warn } from './print.js';

const SHOWN = 10;

export async function scoresCommand(
  modes: readonly GameDefinition[],
  flags: { json?: boolean },
): Promise<void> {
  const archive = await openArchive();
  const tables = scoreTables(archive, modes);
  for (const problem of tables.flatMap(({ problems }) => problems)) warn(problem);
  if (!flags.json) return printLines(scoreLines(tables, true));
  return printJson({
    scores: tables.flatMap(({ entries }) => [...ranked(entries, false), ...ranked(entries, true)]),
  });
}

type TitledTable = ScoreTable & { readonly title: string };

export function scoreTables(archive: Archive, modes: readonly GameDefinition[]): TitledTable[] {
  return modes.map(({ id, title }) => ({ title, ...archive.scores(id) }));
}

export function scoreLines(games: readonly TitledTable[], roomy: boolean): string[] {
  const sections = games.flatMap(({ title, entries }) => {
    const [usual, marked] = [ranked(entries, false), ranked(entries, true)];
    const tables = [
      { heading: title, scores: usual },
      {
        heading: `${title}, ranked apart (with hints, --test, a custom game or another try)`,
        scores: marked,
      },
    ].filter(({ scores }) => scores.length > 0);
    if (tables.length === 0) return [[title, 'No scores yet.']];
    return tables.map(({ heading, scores }) => [heading, ...scoreTable(scores.slice(0, SHOWN), roomy)]);
  });
  return sections.flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines));
}
