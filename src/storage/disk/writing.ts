import {
  closeSync,
  fchmodSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  statSync,
  unlinkSync,
  writeSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf, Fault, ifPossible } from './faults.js';
import { makerIsAlive, pause, stampedName } from './processes.js';
import { isPresent, namesIn } from './reading.js';

const TEMPORARY = { prefix: '.monster-quest', extension: 'tmp' };
const RENAME_ATTEMPTS = 6;

/** Whenever the process or the power stops, `path` holds all of the old text or all of the new. */
export function writeAtomically(path: string, text: string): void {
  const folder = dirname(path);
  const temporary = join(folder, stampedName(TEMPORARY.prefix, TEMPORARY.extension));
  try {
    withFile(temporary, 'wx', (file) => {
      // The new file is as private as the one that it replaces.
      ifPossible(() => fchmodSync(file, statSync(path).mode));
      writeAt(file, 0, text);
      fsyncSync(file);
    });
    renamePatiently(temporary, path);
  } catch (error) {
    discard(temporary);
    throw error;
  }
  // This makes the rename itself last. Windows and some network disks can't sync a folder.
  ifPossible(() => withFile(folder, 'r', fsyncSync));
}

/** A disk that is nearly full takes part of a write without complaint, and refuses only the rest. */
export function writeAt(file: number, position: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) {
    const written = writeSync(file, bytes, done, bytes.length - done, position + done);
    if (written === 0) throw new Fault('the disk takes no more');
    done += written;
  }
}

export function withFile<T>(path: string, flags: string, use: (file: number) => T): T {
  const file = openSync(path, flags);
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
    mkdirSync(path);
  } catch (error) {
    // Another game may have made it in the meantime.
    if (!isFolder(path)) throw error;
  }
}

export function isFolder(path: string): boolean {
  return ifPossible(() => statSync(path).isDirectory()) ?? false;
}

export function discard(path: string): void {
  ifPossible(() => unlinkSync(path));
}

/** Removes the temporary files of processes that were killed while writing. */
export function sweep(folder: string): void {
  for (const name of namesIn(folder)) {
    const isOurs = name.startsWith(`${TEMPORARY.prefix}-`) && name.endsWith(`.${TEMPORARY.extension}`);
    if (isOurs && !makerIsAlive(join(folder, name))) discard(join(folder, name));
  }
}

/** Windows refuses to replace a file while another program, such as a virus scanner, has it open. */
function renamePatiently(from: string, to: string): void {
  for (let attempt = 1; ; attempt++) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (attempt === RENAME_ATTEMPTS || !['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error))) throw error;
      pause(2 ** attempt);
    }
  }
}
