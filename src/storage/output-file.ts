import { accessSync, type BigIntStats, constants, fstatSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isFolder } from '../authoring/modules/sources.js';
import { InputError } from '../engine/errors.js';
import { printable } from '../engine/words.js';
import { FileFault, ifPossible, writing } from './disk/faults.js';
import { isPresent } from './disk/reading.js';
import { type Content, withFile, writeAtomically, writeContent } from './disk/writing.js';

/** Standard input and output, either of which the shell may have joined to a file. */
const STANDARD_STREAMS = [0, 1];
const COMMAND_WORD = /"[^"]*"|'[^']*'|[^\s"'=<>|;&]+/g;

/** A kind of file that a command writes where the user asks. */
export interface FileKind {
  /** Such as "a readable replay". */
  readonly description: string;
  /** Whether the file at this path is of this kind, and so may be replaced. */
  matches(path: string): boolean;
  /** For a kind that can't be made again: keeps a copy of a file that is about to be replaced. */
  backUp?(path: string): void;
  /** Whether it may go to a pipe or a device, such as `/dev/stdout`. */
  readonly canStream?: boolean;
}

/** A file that the user has asked for. It replaces only a file of its own kind, and only with a whole one. */
export class OutputFile {
  /** The full path, with any links followed. */
  readonly path: string;

  /**
   * Throws an InputError if the file may not be written, so make it before any work is done.
   * With no `kind` it replaces nothing. `inputs` are the paths that the same command reads.
   */
  constructor(
    private readonly typed: string,
    private readonly kind?: FileKind,
    inputs: readonly string[] = [],
  ) {
    this.path = ifPossible(() => realpathSync(typed)) ?? resolve(typed);
    const problem = this.problemWith(inputs);
    if (problem) throw new InputError(printable(`Can't write ${typed || '""'}: ${problem}`));
  }

  write(content: Content): void {
    const { path, kind } = this;
    writing(this.typed, () => {
      if (this.isStream) return withFile(this.typed, 'w', (file) => writeContent(file, content));
      if (isPresent(path)) {
        if (!kind?.matches(path)) throw fileInTheWay();
        kind.backUp?.(path);
      }
      writeAtomically(path, content);
    });
  }

  private get isStream(): boolean {
    const stats = this.kind?.canStream ? statsOf(this.typed) : undefined;
    return stats !== undefined && (stats.isFIFO() || stats.isCharacterDevice());
  }

  private problemWith(inputs: readonly string[]): string | undefined {
    const { typed, path, kind } = this;
    const rename = 'Give another file name.';
    if (typed === '') return 'the file needs a name. Give it one.';
    if (isFolder(path) || /[/\\]$/.test(typed)) return `it is a folder. ${rename}`;
    if (this.isStream) return undefined;
    if (!isFolder(dirname(path))) return 'its folder is missing. Make the folder first.';
    if (isPresent(path)) {
      if (!kind) return `that file already exists. ${rename}`;
      if (isAmong(inputs, path)) return `this command also reads or writes that file. ${rename}`;
      if (!kind.matches(path)) return `that file already exists, and is not ${kind.description}. ${rename}`;
      if (!isWritable(path)) return `it is read-only. ${rename}`;
    }
    return isWritable(dirname(path)) ? undefined : 'its folder is read-only. Give a file in another folder.';
  }
}

/** The paths that these arguments may name. An argument such as "exec:python3 bot.py" has them among its words. */
export function pathsIn(args: readonly (string | undefined)[]): string[] {
  return args.flatMap((arg = '') => {
    const words = arg.startsWith('exec:') ? arg.slice('exec:'.length).matchAll(COMMAND_WORD) : [];
    return [arg, ...Array.from(words, ([word]) => word.replace(/^["']|["']$/g, ''))];
  });
}

/** For a file that has appeared since the command began. */
export function fileInTheWay(): FileFault {
  return new FileFault('another file has taken its place', 'Move that file away, or give another path.');
}

/** Compares files and not paths, since links and other spellings lead to the same file. */
function isAmong(inputs: readonly string[], path: string): boolean {
  const output = statsOf(path);
  const streams = STANDARD_STREAMS.map((stream) => ifPossible(() => fstatSync(stream, { bigint: true })));
  return [...streams, ...inputs.map(statsOf)].some(
    (input) => input && input.dev === output?.dev && input.ino === output.ino,
  );
}

function statsOf(path: string): BigIntStats | undefined {
  return ifPossible(() => statSync(path, { bigint: true }));
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
