import { InputError } from '../../engine/errors.js';
import type { Choice } from '../../engine/frame.js';
import type { Lobby } from './lobby.js';

/** A past game, as a row of a list. */
export interface Watchable extends Pick<Choice, 'label' | 'detail'> {
  /** The path of its replay. */
  readonly replay: string | undefined;
}

export interface WatchList {
  readonly title: string;
  readonly heading: string;
  readonly rows: readonly Watchable[];
}

const NO_REPLAY =
  'That game has no replay: it was played from a script, or its replay has made way for newer ones.';

/** Plays each game that is picked, and comes back to its row, until the player backs out. */
export async function watchFrom(lobby: Lobby, { title, heading, rows: games }: WatchList): Promise<void> {
  const { dialogs, loadReplay } = lobby;
  const rows = games.map(({ label, detail }, index) => ({ id: String(index), label, detail }));
  let start = String(games.findIndex(({ replay }) => replay));
  for (let notice: string | undefined; ; ) {
    const picked = await dialogs.pick({
      title: `${title}: pick a game to watch`,
      heading,
      rows,
      start,
      notice,
    });
    if (picked === undefined) return;
    const replay = games[Number(picked)]?.replay;
    start = picked;
    notice = replay ? await refusalOf(async () => dialogs.watch(await loadReplay(replay))) : NO_REPLAY;
  }
}

async function refusalOf(work: () => Promise<void>): Promise<string | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
