import type { GameDefinition } from '../../engine/definition.js';
import { describeStreak } from '../daily.js';
import type { Dialogs } from '../dialogs.js';
import type { Store } from '../store.js';
import { RecordBook } from './record-book.js';
import { sectionsOf } from './sections.js';

const DAMAGE = "Some files can't be read. Run monster-quest records to see why.";

/** Lets the player read one section after another, until they back out. */
export async function browseRecords(
  dialogs: Dialogs,
  store: Store,
  games: readonly GameDefinition[],
): Promise<undefined> {
  const book = await RecordBook.open(store, games, (why) => dialogs.explainWait(why));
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
