import { InputError, messageOf } from '../../engine/errors.js';
import { printable } from '../../engine/words.js';

/** What is wrong with a file, as a clause such as "it is empty". Whoever knows the path adds it. */
export class FileFault extends Error {
  constructor(
    clause: string,
    readonly advice?: string,
  ) {
    super(clause);
  }
}

/** The file may well be valid, but only a later release can tell. */
export class NewerFileFault extends FileFault {
  constructor(clause: string) {
    super(clause, 'Update Monster Quest to open it.');
  }
}

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EBUSY: 'another program is using it',
  EDQUOT: 'your disk quota is used up',
  EEXIST: 'part of the path is a file, not a folder',
  EFBIG: 'the file is too large for this system',
  EIO: 'the disk has failed',
  EISDIR: 'it is a folder',
  ELOOP: 'its symbolic links form a loop',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'there is no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of the path is a file, not a folder',
  ENOTEMPTY: 'it is a folder with files in it',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
};

/** The system's name for an error, such as "ENOENT", or else the empty string. */
export function codeOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : '';
}

function causeOf(error: unknown): string {
  const sentence = SYSTEM_CAUSES[codeOf(error)] ?? messageOf(error);
  return sentence.charAt(0).toLowerCase() + sentence.slice(1).replace(/\.$/, '');
}

function adviceOn(error: unknown): string | undefined {
  return error instanceof FileFault ? error.advice : undefined;
}

/** Files come from outside, so whatever goes wrong in `read` is an InputError that names the file. */
export function reading<T>(file: string | (() => string), advice: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const remedy = adviceOn(error) ?? (codeOf(error) ? 'Check the path.' : advice);
    const place = typeof file === 'string' ? file : file();
    throw new InputError(printable(`Can't read ${place}: ${causeOf(error)}. ${remedy}`), { cause: error });
  }
}

/** A failure to write is no fault of the input, so it is a plain Error. */
export function writing<T>(file: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    const remedy = adviceOn(error) ?? 'Check that the folder is writable and that the disk has free space.';
    throw new Error(printable(`Can't write ${file}: ${causeOf(error)}. ${remedy}`), { cause: error });
  }
}

/** For work that may fail without harm, such as tidying up. */
export function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
