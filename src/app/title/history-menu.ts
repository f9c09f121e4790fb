import { describeStreak } from '../daily.js';
import { RecordBook } from '../records/record-book.js';
import { sectionsOf } from '../records/sections.js';
import type { TitleContext } from './context.js';
import { browse, type Entry } from './entry-menu.js';
import { replaysEntry, scoresEntry } from './past-games.js';

const DAMAGE = "Some files can't be read. Run monster-quest records to see why.";

export function historyEntry(context: TitleContext): Entry {
  const rows = [scoresEntry(context), replaysEntry(context), recordsEntry(context)];
  return {
    id: 'history',
    hotkey: 'h',
    label: 'History',
    detail: 'High scores, replays and records',
    open: () => browse(context.dialogs, () => ({ title: 'History', rows })),
  };
}

function recordsEntry(context: TitleContext): Entry {
  return {
    id: 'records',
    hotkey: 'r',
    label: 'Records',
    detail: 'Feats, endings and the bestiary',
    open: () => browseRecords(context),
  };
}

/** Lets the player read one section after another, until they back out. */
async function browseRecords({ dialogs, store, games, packs }: TitleContext): Promise<undefined> {
  const book = new RecordBook(store, games, packs, (why) => dialogs.explainWait(why));
  const { records, problems } = book.read();
  const sections = sectionsOf(records, games);
  const menu = {
    title: `Records. ${describeStreak(records.streak)}`,
    rows: [
      ...sections.map(({ title, progress }) => ({ id: title, label: title, detail: progress })),
      { id: 'back', hotkey: 'b', label: 'Back' },
    ],
    notice: problems.length > 0 ? DAMAGE : undefined,
  };
  for (;;) {
    const picked = await dialogs.pick(menu);
    const section = sections.find(({ title }) => title === picked);
    if (!section) return undefined;
    await dialogs.read(`${section.title}: ${section.progress}`, section.lines);
  }
}
