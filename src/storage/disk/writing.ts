import {
  closeSync,
  fchmodSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  statSync,
  unlinkSync,
  writeSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { isFolder } from '../../authoring/modules/sources.js';
import { retryWhileBusy } from './busy-files.js';
import { FileFault, ifPossible } from './faults.js';
import { makerIsAlive, stampedName } from './processes.js';
import { isPresent, namesIn } from './reading.js';

const TEMPORARY = { prefix: '.monster-quest', extension: 'tmp' };
/** As the XDG specification asks of a data folder. */
const OWNER_ONLY = 0o700;

/** A file's whole text, or its bytes in pieces if it may be too large for memory. */
export type Content = string | Iterable<Buffer>;

/**
 * Whenever the process or the power stops, the file holds all of the old text or all of the new. The package
 * write-file-atomic ignores a short write, so on a full disk it would replace a good file with a cut one.
 */
export function writeAtomically(name: string, content: Content): void {
  const path = followed(name);
  const folder = dirname(path);
  const temporary = join(folder, stampedName(TEMPORARY.prefix, TEMPORARY.extension));
  try {
    withFile(temporary, 'wx', (file) => {
      // The new file is as private as the one that it replaces.
      ifPossible(() => fchmodSync(file, statSync(path).mode));
      writeContent(file, content);
      fsyncSync(file);
    });
    retryWhileBusy(path, () => renameSync(temporary, path));
  } catch (error) {
    discard(temporary);
    throw error;
  }
  // This makes the rename itself last. Windows and some network disks can't sync a folder.
  ifPossible(() => withFile(folder, 'r', fsyncSync));
}

/** A rename would replace a link, so the file that it leads to is written instead. */
function followed(path: string): string {
  return ifPossible(() => lstatSync(path).isSymbolicLink() && realpathSync(path)) || path;
}

export function writeContent(file: number, content: Content): void {
  for (const piece of typeof content === 'string' ? [content] : content) writeAt(file, null, piece);
}

/**
 * With no `position` it writes where the last write ended.
 * A disk that is nearly full takes part of a write without complaint, and refuses only the rest.
 */
export function writeAt(file: number, position: number | null, data: string | Buffer): void {
  const bytes = Buffer.from(data);
  for (let done = 0; done < bytes.length; ) {
    const written = writeSync(
      file,
      bytes,
      done,
      bytes.length - done,
      position === null ? null : position + done,
    );
    if (written === 0) throw new FileFault('the disk accepts no more data');
    done += written;
  }
}

export function withFile<T>(path: string, flags: string, use: (file: number) => T): T {
  const open = () => openSync(path, flags);
  // Only a file that is there already can be held by another program.
  const file = flags === 'r+' ? retryWhileBusy(path, open) : open();
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}

/** Node's own `recursive` option spins for ever where a parent exists but takes no child, as /proc does. */
export function makeFolder(path: string): void {
  if (isPresent(path)) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path, OWNER_ONLY);
  } catch (error) {
    // Another game may have made it in the meantime.
    if (!isFolder(path)) throw error;
  }
}

export function discard(path: string): void {
  ifPossible(() => unlinkSync(path));
}

/** Removes the temporary files of processes that were killed while writing. */
export function removeAbandonedFiles(folder: string): void {
  for (const name of namesIn(folder)) {
    const isOurs = name.startsWith(`${TEMPORARY.prefix}-`) && name.endsWith(`.${TEMPORARY.extension}`);
    if (isOurs && !makerIsAlive(join(folder, name))) discard(join(folder, name));
  }
}
