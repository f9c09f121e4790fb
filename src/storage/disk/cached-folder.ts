import { readFileSync, statSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { messageOf } from '../../engine/errors.js';
import { digest } from './documents.js';
import { ifPossible } from './faults.js';
import { listing } from './reading.js';
import { makeFolder, removeAbandonedFiles, writeAtomically } from './writing.js';

/** Raise this whenever a cached value changes its shape, so that older caches are made again. */
const CACHE_VERSION = 2;
/** Reading fewer files than this is quicker than writing the cache again. */
const MOST_UNCACHED = 50;
/** A disk's clock is coarse, so a file that changed this recently could change again unnoticed. */
const SETTLING_MILLISECONDS = 2000;

/** What was read from a file, with the size and the time of change that the file then had. */
interface CacheEntry<T> {
  readonly name: string;
  readonly size: number;
  readonly changed: number;
  readonly value: T;
}

interface FolderContents<T> {
  readonly files: { readonly path: string; readonly modified: number; readonly value: T }[];
  /** A message for each file that could not be read. */
  readonly problems: string[];
}

/**
 * Reads a folder of many small files, with the help of one cache file. The folder is the truth:
 * an entry goes when its file does, and a cache that is damaged or missing costs only time.
 * That is why the cache needs no lock.
 */
export class CachedFolder<T> {
  /** `readFile` gives plain data, or throws. */
  constructor(
    private readonly folder: string,
    private readonly extension: string,
    private readonly cachePath: string,
    private readonly readFile: (path: string) => T,
  ) {}

  /**
   * `trustsCache` saves asking the disk about each cached file, so one that has been damaged since gives
   * what it held before. Whoever rewrites such a file must call `forget`.
   */
  read({ trustsCache = false } = {}): FolderContents<T> {
    const contents: FolderContents<T> = { files: [], problems: [] };
    const cached = new Map(this.readCache().map((entry) => [entry.name, entry]));
    const settledBefore = Date.now() - SETTLING_MILLISECONDS;
    const entries: CacheEntry<T>[] = [];
    let uncached = 0;
    for (const name of this.names(contents.problems)) {
      const path = this.folder + sep + name;
      const entry = cached.get(name);
      if (entry && trustsCache) {
        contents.files.push({ path, modified: entry.changed, value: entry.value });
        entries.push(entry);
        continue;
      }
      // Without a file there is no match, and reading it says what is wrong.
      const { size = -1, ctimeMs = Infinity, mtimeMs = 0 } = ifPossible(() => statSync(path)) ?? {};
      const isCached = entry?.size === size && entry.changed === ctimeMs;
      try {
        const value = isCached ? entry.value : this.readFile(path);
        contents.files.push({ path, modified: mtimeMs, value });
        if (ctimeMs > settledBefore) continue;
        entries.push({ name, size, changed: ctimeMs, value });
        if (!isCached) uncached++;
      } catch (error) {
        contents.problems.push(messageOf(error));
      }
    }
    if (uncached > MOST_UNCACHED) ifPossible(() => this.writeCache(entries));
    return contents;
  }

  forget(name: string): void {
    const entries = this.readCache();
    const others = entries.filter((entry) => entry.name !== name);
    if (others.length < entries.length) this.writeCache(others);
  }

  private names(problems: string[]): string[] {
    try {
      return listing(this.folder).filter((name) => !name.startsWith('.') && name.endsWith(this.extension));
    } catch (error) {
      problems.push(messageOf(error));
      return [];
    }
  }

  private readCache(): CacheEntry<T>[] {
    const bytes = ifPossible(() => readFileSync(this.cachePath)) ?? Buffer.alloc(0);
    const headingEnd = bytes.indexOf('\n');
    const json = bytes.subarray(headingEnd + 1, -1);
    return bytes.toString('utf8', 0, headingEnd) === headingFor(json) ? JSON.parse(json.toString()) : [];
  }

  private writeCache(entries: readonly CacheEntry<T>[]): void {
    const json = JSON.stringify(entries);
    makeFolder(dirname(this.cachePath));
    removeAbandonedFiles(dirname(this.cachePath));
    writeAtomically(this.cachePath, `${headingFor(json)}\n${json}\n`);
  }
}

function headingFor(json: string | Buffer): string {
  return `monster-quest-cache ${CACHE_VERSION} ${digest(json)}`;
}
