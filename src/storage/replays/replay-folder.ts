import { lstatSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { ReplaySummary } from '../../app/store.js';
import { InputError } from '../../engine/errors.js';
import { printable } from '../../engine/words.js';
import { ifPossible } from '../disk/faults.js';
import { GAME_ID } from '../disk/fields.js';
import { isFolder, isPresent, listing } from '../disk/reading.js';
import { discard } from '../disk/writing.js';
import { gameRecordedIn, readHeader, variantIn } from './format.js';

export const REPLAYS_KEPT = { files: 200, bytes: 64 * 1024 * 1024 } as const;

const OWN_NAME = new RegExp(`^(${GAME_ID.source})-[a-z0-9-]+\\.jsonl$`);

interface ReplayFile {
  readonly gameId: string;
  readonly path: string;
  readonly size: number;
  readonly written: number;
}

/** The replays that keyboard games leave. Their names sort by the time that each game began. */
export class ReplayFolder {
  constructor(readonly path: string) {}

  /** A file too damaged to be known for this game's replay is left alone, and the next name is taken. */
  pathFor(gameId: string, mode: string): string {
    for (let copy = 1; ; copy++) {
      const path = join(this.path, `${gameId}-${mode}${copy > 1 ? `-${copy}` : ''}.jsonl`);
      if (!isPresent(path) || gameRecordedIn(path) === gameId) return path;
    }
  }

  /** Deletes the oldest replays beyond the cap, but for those of the games that `spared` gives. */
  prune(spared: () => ReadonlySet<string>): void {
    const replays = this.replays();
    let files = replays.length;
    let bytes = replays.reduce((total, { size }) => total + size, 0);
    let sparedIds: ReadonlySet<string> | undefined;
    for (const { gameId, path, size } of replays) {
      if (files <= REPLAYS_KEPT.files && bytes <= REPLAYS_KEPT.bytes) return;
      sparedIds ??= spared();
      if (sparedIds.has(gameId) || gameRecordedIn(path) !== gameId) continue;
      discard(path);
      files--;
      bytes -= size;
    }
  }

  /** Newest first. It reads only their headers, and passes over any that is unsound. */
  summaries(): ReplaySummary[] {
    return this.newestFirst().flatMap(
      ({ path, written }) => ifPossible(() => summaryOf(path, written)) ?? [],
    );
  }

  /** The one written to last. */
  latest(): string {
    const [latest] = this.newestFirst();
    if (latest) return latest.path;
    throw new InputError('No game has left a replay yet. Name a file, or play a game by keyboard.');
  }

  private newestFirst(): ReplayFile[] {
    return this.replays().sort((a, b) => b.written - a.written);
  }

  private replays(): ReplayFile[] {
    return listing(this.path).flatMap((name) => {
      const gameId = OWN_NAME.exec(name)?.[1];
      const path = join(this.path, name);
      const stats = ifPossible(() => lstatSync(path));
      return gameId && stats ? { gameId, path, size: stats.size, written: stats.mtimeMs } : [];
    });
  }
}

function summaryOf(path: string, written: number): ReplaySummary {
  const header = readHeader(path);
  const { gameId, mode, settings } = header;
  const date = new Date(written).toISOString();
  return { gameId, path, mode, ...variantIn(header), seed: settings.seed, date };
}

/** The full path for `--record`. Throws an InputError unless a replay may be written there. */
export function checkedRecordPath(text: string): string {
  const refusal = (cause: string, advice = 'Give another file name.') =>
    new InputError(printable(`Can't record to ${text || '""'}: ${cause}. ${advice}`));
  // Following a link keeps the link, which a rename would replace.
  const path = ifPossible(() => realpathSync(text)) ?? resolve(text);
  if (isFolder(path) || /[/\\]$/.test(text)) throw refusal('it is a folder');
  if (!isFolder(dirname(path))) throw refusal('its folder is missing', 'Make the folder first.');
  if (isPresent(path) && !gameRecordedIn(path))
    throw refusal('a file is there that is not a readable replay');
  return path;
}
