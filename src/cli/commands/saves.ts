import type { Command } from 'commander';
import { isDailySeed } from '../../app/seeds.js';
import { type ReadableSlot, readable } from '../../app/store.js';
import { quoted } from '../../engine/words.js';
import { Archive } from '../../storage/archive.js';
import { type Column, table } from '../../text/table.js';
import { printJson, printLines } from '../../ui/lines/print.js';
import { ownCommand } from '../../ui/shell.js';
import { catalogue } from '../catalogue.js';
import { flagsOf, KEEPING_GROUP } from '../flags.js';

const SETTING: Column<ReadableSlot> = {
  title: 'Setting',
  value: ({ setting, difficulty, seed }) =>
    [setting, difficulty > 1 && `difficulty ${difficulty}`, isDailySeed(seed) && 'daily']
      .filter(Boolean)
      .join(', '),
};

const COLUMNS: readonly Column<ReadableSlot>[] = [
  { title: 'Slot', value: ({ name }) => name },
  {
    title: 'Game',
    value: ({ mode, rules, pack }) =>
      [mode, rules !== 'classic' && rules, pack && 'pack'].filter(Boolean).join(' '),
  },
  SETTING,
  { title: 'Name', value: ({ player }) => player, widest: 14 },
  { title: 'Turn', value: ({ turn, round }) => (round === undefined ? turn : `round ${round}`) },
  { title: 'Score', value: ({ score }) => score },
  {
    title: 'State',
    value: ({ inUse, status }) => (inUse ? 'in use' : status === 'playing' ? 'unfinished' : status),
  },
  { title: 'Saved (UTC)', value: ({ savedAt }) => savedAt.slice(0, 16).replace('T', ' ') },
];

export function declare(program: Command): void {
  const command = program
    .commandsGroup(KEEPING_GROUP)
    .command('saves')
    .description('list the saved games, or delete one')
    .option('--delete <name>', 'delete this slot')
    .option('--json', 'print JSON');
  command.action(() => listOrDelete(flagsOf(command)));
}

async function listOrDelete(flags: { delete?: string; json?: boolean }): Promise<void> {
  const archive = Archive.of(catalogue());
  if (flags.delete !== undefined) {
    archive.updateRecord(flags.delete);
    archive.deleteSlot(flags.delete);
    return flags.json
      ? printJson({ deleted: flags.delete })
      : printLines([`Deleted ${quoted(flags.delete)}.`]);
  }
  archive.refuseIfUnreadable('saves');
  const saves = archive.slots();
  if (flags.json) return printJson({ saves });
  if (saves.length === 0) return printLines(['No saved games.']);
  const valid = readable(saves);
  const columns = COLUMNS.filter((column) => column !== SETTING || valid.some(SETTING.value));
  return printLines([
    ...(valid.length > 0 ? table(columns, valid) : []),
    ...saves.flatMap((slot) => ('problem' in slot ? [`${slot.name}: ${slot.problem}`] : [])),
    '',
    `To go on: ${ownCommand('resume', 'SLOT')}`,
    `To delete: ${ownCommand('saves --delete', 'SLOT')}`,
  ]);
}
