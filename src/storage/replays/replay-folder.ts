import { lstatSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { GameLabel } from '../../app/records/record-store.js';
import type { ReplaySummary } from '../../app/store.js';
import { InputError } from '../../engine/errors.js';
import { CachedFolder } from '../disk/cached-folder.js';
import { ifPossible } from '../disk/faults.js';
import { GAME_ID } from '../disk/fields.js';
import { isPresent, listing, namesIn } from '../disk/reading.js';
import { gameRecordedIn, readHeader, variantIn } from './format.js';

const OWN_NAME = new RegExp(`^(${GAME_ID.source})-[a-z0-9-]+\\.jsonl$`);

/** What a replay's header says of its game. */
type ReplayLabel = GameLabel & Omit<ReplaySummary, 'path' | 'date'>;

/** The replays that keyboard games leave. None is ever deleted, once its game has a move. */
export class ReplayFolder {
  private readonly cached: CachedFolder<ReplayLabel>;

  constructor(
    private readonly path: string,
    cachePath: string,
  ) {
    this.cached = new CachedFolder(path, '.jsonl', cachePath, readLabel);
  }

  /** A file too damaged to be known for this game's replay is left alone, and the next name is taken. */
  pathFor(gameId: string, mode: string): string {
    for (let copy = 1; ; copy++) {
      const path = join(this.path, `${gameId}-${mode}${copy > 1 ? `-${copy}` : ''}.jsonl`);
      if (!isPresent(path) || gameRecordedIn(path) === gameId) return path;
    }
  }

  /** Each replay with a valid header, whatever its name. One that is named after a `skipped` game is not opened. */
  labels(skipped: ReadonlySet<string>): { path: string; label: GameLabel }[] {
    return namesIn(this.path)
      .filter((name) => name.endsWith('.jsonl') && !skipped.has(OWN_NAME.exec(name)?.[1] ?? ''))
      .map((name) => join(this.path, name))
      .flatMap((path) => ifPossible(() => ({ path, label: readLabel(path) })) ?? []);
  }

  /** Those with a valid header that were written here, newest first. */
  summaries(): ReplaySummary[] {
    return this.cached
      .read()
      .files.filter(({ path }) => OWN_NAME.test(basename(path)))
      .sort((a, b) => b.modified - a.modified)
      .map(({ path, modified, value }) => ({ ...value, path, date: new Date(modified).toISOString() }));
  }

  /** The one written to last, even if it is damaged. */
  latest(): string {
    const [latest] = listing(this.path)
      .filter((name) => OWN_NAME.test(name))
      .map((name) => join(this.path, name))
      .map((path) => ({ path, modified: ifPossible(() => lstatSync(path).mtimeMs) ?? 0 }))
      .sort((a, b) => b.modified - a.modified);
    if (latest) return latest.path;
    throw new InputError('No game has left a replay yet. Name a file, or play a game by keyboard.');
  }
}

function readLabel(path: string): ReplayLabel {
  const header = readHeader(path);
  const { settings, ...label } = header;
  return { ...label, ...variantIn(header), seed: settings.seed };
}
