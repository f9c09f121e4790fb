import { printable } from '../../engine/words.js';
import { clipped } from '../../text/width.js';
import { resumeGame } from '../resume.js';
import { isDailySeed } from '../seeds.js';
import { type ReadableSlot, readable, type SlotSummary, type Store } from '../store.js';
import { type TitleContext, titleIn } from './context.js';
import type { Entry } from './entry-menu.js';

/** A detail that overflows its row takes one line more. */
const LONGEST_DETAIL = 76;

/** The one row, or none if there is no game to go on with. */
export function continueEntries(context: TitleContext, slots: readonly SlotSummary[]): Entry[] {
  const [latest, ...others] = unfinished(context, slots);
  if (!latest) return [];
  const open = async () => {
    const rows = unfinished(context, context.store.slots());
    const slot = rows.length === 1 ? rows[0]?.id : await context.dialogs.pick({ title: 'Continue', rows });
    return slot === undefined ? undefined : resumeGame(context.launcher, slot);
  };
  const about =
    others.length > 0 ? `${others.length + 1} saves; the latest is ${latest.progress}` : latest.detail;
  const detail = clipped(about, LONGEST_DETAIL);
  return [{ id: 'continue', hotkey: 'c', label: 'Continue', detail, open }];
}

/** Such as "turn 12", or "round 4" in a game that counts rounds. */
export function progressOf({ turn, round }: ReadableSlot): string {
  return round === undefined ? `turn ${turn}` : `round ${round}`;
}

/** Flags that describe a new game would be lost on an old one, so with them there is none to offer. */
function resumable({ request, store }: TitleContext, slots: readonly SlotSummary[]): ReadableSlot[] {
  const { seed, daily, test, save, record } = request;
  if ([seed, daily, test, save, record].some((flag) => flag !== undefined)) return [];
  return readable(slots).filter((slot) => canGoOn(slot, store));
}

export function canGoOn(slot: ReadableSlot, store: Store): boolean {
  return !slot.inUse && store.isUnfinished(slot);
}

function unfinished(context: TitleContext, slots: readonly SlotSummary[]) {
  return resumable(context, slots).map((slot) => {
    const { name, setting, seed, player, savedAt } = slot;
    const game = `${titleIn(context, slot)}${isDailySeed(seed) ? ' daily' : ''}${setting ? ` (${setting})` : ''}`;
    const progress = `${game}, ${progressOf(slot)}`;
    return {
      id: name,
      progress,
      label: clipped(printable(name), 24),
      detail: `${progress}; saved ${savedAt.slice(0, 10)} by ${clipped(player, 16)}`,
    };
  });
}
