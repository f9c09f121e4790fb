import { loadGamesFor } from '../games/index.js';
import { ifPossible } from '../storage/disk/faults.js';
import { readHeader } from '../storage/replays/format.js';
import { type Replay, readReplay } from '../storage/replays/reader.js';

/** Reads a replay, and the code of its own rule set alone. Throws an InputError unless it is valid. */
export async function loadReplay(path: string): Promise<Replay> {
  const header = ifPossible(() => readHeader(path));
  return readReplay(path, await loadGamesFor(header ? [header] : []));
}
