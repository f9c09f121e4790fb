import { basename, join } from 'node:path';
import * as v from 'valibot';
import type { GameRecord } from '../app/records/record-store.js';
import { listOf, runningCount, type Schema, shownText, validated, wholeNumber } from '../engine/schema.js';
import { RULES } from '../engine/variant.js';
import { CachedFolder } from './disk/cached-folder.js';
import { documentText, parseDocument } from './disk/documents.js';
import { ifPossible, NewerFileFault, reading } from './disk/faults.js';
import { gameIdSchema, packLabelSchema, timeSchema } from './disk/fields.js';
import { isPresent, readText } from './disk/reading.js';
import { makeFolder, removeAbandonedFiles, writeAtomically } from './disk/writing.js';

const RECORD_BYTES = 16 * 1024;

/** Any id will do, so that a later release can add feats and monsters with no new format. */
const recordSchema: Schema<GameRecord> = v.object({
  gameId: gameIdSchema,
  mode: shownText,
  rules: v.picklist(RULES),
  pack: v.optional(packLabelSchema),
  turns: runningCount,
  date: timeSchema,
  feats: listOf(shownText),
  difficultyBeaten: wholeNumber(),
  setting: v.optional(shownText),
  ending: v.optional(shownText),
  bestiary: listOf(v.object({ id: shownText, met: wholeNumber(1), beaten: wholeNumber() })),
});

/** One small file a game, as for scores, so that no lock is needed and damage loses one game's record at most. */
export class RecordFolder {
  private readonly cached: CachedFolder<GameRecord>;

  constructor(
    private readonly path: string,
    cachePath: string,
  ) {
    this.cached = new CachedFolder(path, '.json', cachePath, readRecord);
  }

  /** With a message for each file that could not be read. */
  read(): { records: GameRecord[]; problems: string[] } {
    const { files, problems } = this.cached.read({ trustsCache: true });
    return { records: files.map(({ value }) => value), problems };
  }

  /** Undefined if the game has none that can be read. */
  find(gameId: string): GameRecord | undefined {
    return ifPossible(() => readRecord(this.pathOf(gameId)));
  }

  write(record: GameRecord): void {
    const path = this.pathOf(record.gameId);
    if (isFromNewerRelease(path)) return;
    ifPossible(() => {
      makeFolder(this.path);
      removeAbandonedFiles(this.path);
      if (isPresent(path)) this.cached.forget(basename(path));
      writeAtomically(path, `${documentText('record', 2, record)}\n`);
    });
  }

  private pathOf(gameId: string): string {
    return join(this.path, `${gameId}.json`);
  }
}

/** Throws an InputError with the path and the cause, unless the file is a valid record. */
function readRecord(path: string): GameRecord {
  return reading(`the record ${path}`, 'Restore it from a backup, or delete the file.', () =>
    validated(recordSchema, parseDocument('record', readText(path, RECORD_BYTES)), 'it'),
  );
}

function isFromNewerRelease(path: string): boolean {
  try {
    parseDocument('record', readText(path, RECORD_BYTES));
    return false;
  } catch (error) {
    return error instanceof NewerFileFault;
  }
}
