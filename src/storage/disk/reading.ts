import { closeSync, constants, lstatSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { isFolder } from '../../authoring/modules/sources.js';
import { grouped } from '../../engine/words.js';
import { decode, ENCODING_ADVICE, firstInvalidLine } from '../../text/decoding.js';
import { codeOf, FileFault, ifPossible, reading } from './faults.js';

const CHUNK_BYTES = 64 * 1024;

/** A file's text. Throws a FileFault if it is empty or over `limit` bytes. */
export function readText(path: string, limit: number): string {
  return textOf(readWhole(path, limit));
}

/** As `readText`, for a file that people write, where no checksum would show up another encoding. */
export function readWrittenText(path: string, limit: number): string {
  const bytes = readWhole(path, limit);
  const line = firstInvalidLine(bytes);
  if (line)
    throw new FileFault(
      `line ${line} has a character in another encoding, such as Windows-1252`,
      ENCODING_ADVICE,
    );
  return textOf(bytes);
}

/** The text of a file's first `length` bytes. */
export function readStart(path: string, length: number): string {
  return sizeOf(path) === 0 ? '' : decode(readBytes(path, length));
}

/** True of a link that leads nowhere too, since writing there would replace it. */
export function isPresent(path: string): boolean {
  return ifPossible(() => lstatSync(path, { throwIfNoEntry: false })) !== undefined;
}

/** A folder that has not been made yet holds nothing. One that can't be read is an InputError. */
export function listing(folder: string): string[] {
  return reading(`the folder ${folder}`, '', () => {
    try {
      return readdirSync(folder).sort();
    } catch (error) {
      if (codeOf(error) === 'ENOENT' && isFolder(nearestPresent(folder))) return [];
      throw error;
    }
  });
}

/** For work that goes on whether or not the folder can be read. */
export function namesIn(folder: string): string[] {
  return ifPossible(() => listing(folder)) ?? [];
}

function nearestPresent(path: string): string {
  return isPresent(path) || dirname(path) === path ? path : nearestPresent(dirname(path));
}

function readWhole(path: string, limit: number): Buffer {
  const bytes = sizeOf(path) > limit ? undefined : readBytes(path, limit + 1);
  if (!bytes || bytes.length > limit)
    throw new FileFault(`it is larger than the limit of ${grouped(limit)} bytes`);
  return bytes;
}

function textOf(bytes: Buffer): string {
  const text = decode(bytes);
  if (text.trim() === '') throw new FileFault('it is empty');
  return text;
}

/** Asked before opening, since a pipe or a device could keep its reader waiting for ever. */
function sizeOf(path: string): number {
  const stats = statSync(path);
  if (!stats.isFile())
    throw new FileFault(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
  return stats.size;
}

/** Reads on to the end rather than to a size taken earlier, as a game may still be adding to the file. */
function readBytes(path: string, most: number): Buffer {
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const chunks: Buffer[] = [];
    let total = 0;
    while (total < most) {
      const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, most - total));
      const length = readSync(file, chunk);
      if (length === 0) break;
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
    return Buffer.concat(chunks);
  } finally {
    closeSync(file);
  }
}
