import { join } from 'node:path';
import * as v from 'valibot';
import type { GameRecord } from '../../app/records/record-store.js';
import { listOf, runningCount, type Schema, shownText, validated, wholeNumber } from '../../engine/schema.js';
import { RULES } from '../../engine/variant.js';
import { ifPossible, reading } from '../disk/faults.js';
import { gameIdSchema, timeSchema } from '../disk/fields.js';
import { readText } from '../disk/reading.js';
import { openDocument, sealDocument } from '../disk/seal.js';

const RECORD_BYTES = 16 * 1024;

/** Any id will do, so that a later release can add feats and monsters with no new format. */
const recordSchema: Schema<GameRecord> = v.object({
  gameId: gameIdSchema,
  mode: shownText,
  rules: v.picklist(RULES),
  turns: runningCount,
  date: timeSchema,
  feats: listOf(shownText),
  difficultyBeaten: wholeNumber(),
  setting: v.optional(shownText),
  ending: v.optional(shownText),
  bestiary: listOf(v.object({ id: shownText, met: wholeNumber(1), beaten: wholeNumber() })),
});

export function recordPath(folder: string, gameId: string): string {
  return join(folder, `${gameId}.json`);
}

export function recordText(record: GameRecord): string {
  return `${sealDocument('record', 2, record)}\n`;
}

/** Undefined if the game has none that can be read. */
export function findRecord(folder: string, gameId: string): GameRecord | undefined {
  return ifPossible(() => readRecord(recordPath(folder, gameId)));
}

/** Throws an InputError with the path and the cause, unless the file is a sound record. */
export function readRecord(path: string): GameRecord {
  return reading(`the record ${path}`, 'Put back a good copy, or delete the file.', () =>
    validated(recordSchema, openDocument('record', readText(path, RECORD_BYTES)), 'it'),
  );
}
