import { isUtf8 } from 'node:buffer';
import { closeSync, constants, lstatSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { isFolder } from '../../authoring/modules/sources.js';
import { grouped } from '../../engine/words.js';
import { codeOf, FileFault, ifPossible, reading } from './faults.js';

const CHUNK_BYTES = 64 * 1024;

/** A file's text, however an editor has encoded it. Throws a FileFault if it is empty or over `limit` bytes. */
export function readText(path: string, limit: number, decode = fromUnicode): string {
  const tooLarge = () => new FileFault(`it is larger than the limit of ${grouped(limit)} bytes`);
  if (sizeOf(path) > limit) throw tooLarge();
  const bytes = readBytes(path, limit + 1);
  if (bytes.length > limit) throw tooLarge();
  const text = decode(bytes);
  if (text.trim() === '') throw new FileFault('it is empty');
  return text;
}

/** The text of a file's first `length` bytes. */
export function readStart(path: string, length: number): string {
  return sizeOf(path) === 0 ? '' : fromUnicode(readBytes(path, length));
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

/** For a file that people write by hand, which an old Windows editor saves in its own code page. */
export function fromUnicodeOrWindows(bytes: Buffer): string {
  const text = fromUnicode(bytes);
  if (!text.includes('\ufffd') || isUtf8(bytes)) return text;
  // Unless it is streaming, Node 20 takes this encoding for Latin-1, which lacks some of its letters.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

function fromUnicode(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  if (mark === 'feff') bytes.subarray(0, bytes.length - (bytes.length % 2)).swap16();
  return bytes.toString(mark === 'feff' || mark === 'fffe' ? 'utf16le' : 'utf8').replace(/^\ufeff/, '');
}
