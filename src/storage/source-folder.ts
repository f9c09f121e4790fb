import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { digest, parseFields } from './disk/documents.js';
import { ifPossible } from './disk/faults.js';
import { isPresent, readText } from './disk/reading.js';
import { makeFolder, writeAtomically } from './disk/writing.js';

const NOTE_BYTES = 16 * 1024;

/**
 * For each play of a user's game, the path that was typed to start it. A save or a replay holds no path,
 * so this is the only word on which code is ever loaded unasked.
 */
export class SourceFolder {
  constructor(private readonly path: string) {}

  /** Failing costs only the need to type the path again. */
  remember(gameId: string, source: string): void {
    ifPossible(() => {
      makeFolder(this.path);
      if (!isPresent(this.anchor)) writeFileSync(this.anchor, '', { flag: 'a' });
      writeAtomically(
        this.noteOf(gameId),
        `${JSON.stringify({ source, stamp: this.stamp(gameId, source) })}\n`,
      );
    });
  }

  recall(gameId: string): string | undefined {
    return ifPossible(() => {
      const { source, stamp } = parseFields(readText(this.noteOf(gameId), NOTE_BYTES)) ?? {};
      return typeof source === 'string' && stamp === this.stamp(gameId, source) ? source : undefined;
    });
  }

  private get anchor(): string {
    return join(this.path, 'anchor');
  }

  private noteOf(gameId: string): string {
    return join(this.path, `${gameId}.json`);
  }

  /** No copy of a file keeps its number on the disk and its time of birth, so a note from elsewhere is void here. */
  private stamp(gameId: string, source: string): string {
    const { ino, birthtimeNs } = statSync(this.anchor, { bigint: true });
    return digest([ino, birthtimeNs, gameId, source].join('\n'));
  }
}
