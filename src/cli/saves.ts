import { quoted } from '../engine/words.js';
import type { ReadableSlot } from '../storage/saves/slot.js';
import { type Column, table } from '../ui/text/table.js';
import { openArchive } from './launcher.js';
import { printJson, printLines } from './print.js';
import { ownCommand } from './shell.js';

const COLUMNS: readonly Column<ReadableSlot>[] = [
  { title: 'Slot', value: ({ name }) => name },
  { title: 'Game', value: ({ mode }) => mode },
  { title: 'Name', value: ({ player }) => player, widest: 14 },
  { title: 'Turn', value: ({ turn }) => turn },
  { title: 'Score', value: ({ score }) => score },
  {
    title: 'State',
    value: ({ inUse, status }) => (inUse ? 'in use' : status === 'playing' ? 'unfinished' : status),
  },
  { title: 'Saved (UTC)', value: ({ savedAt }) => savedAt.slice(0, 16).replace('T', ' ') },
];

export async function savesCommand(flags: { delete?: string; json?: boolean }): Promise<void> {
  const archive = await openArchive();
  if (flags.delete !== undefined) {
    archive.deleteSlot(flags.delete);
    return flags.json
      ? printJson({ deleted: flags.delete })
      : printLines([`Deleted ${quoted(flags.delete)}.`]);
  }
  const saves = archive.slots();
  if (flags.json) return printJson({ saves });
  if (saves.length === 0) return printLines(['No saved games.']);
  const sound = saves.flatMap((slot) => ('problem' in slot ? [] : [slot]));
  return printLines([
    ...(sound.length > 0 ? table(COLUMNS, sound) : []),
    ...saves.flatMap((slot) => ('problem' in slot ? [`${slot.name}: ${slot.problem}`] : [])),
    '',
    `To go on: ${ownCommand('resume', 'SLOT')}`,
    `To delete: ${ownCommand('saves --delete', 'SLOT')}`,
  ]);
}
