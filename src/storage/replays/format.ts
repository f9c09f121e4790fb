import * as v from 'valibot';
import { MARKS, type Mark } from '../../app/session.js';
import { settingsSchema } from '../../engine/formats.js';
import { REPLAY_LIMITS } from '../../engine/replay-limits.js';
import { validated, wholeNumber } from '../../engine/schema.js';
import type { Settings } from '../../engine/settings.js';
import { shownOptions, type Variant, variantOf } from '../../engine/variant.js';
import { grouped } from '../../engine/words.js';
import { documentText, parseDocument } from '../disk/documents.js';
import { FileFault, ifPossible } from '../disk/faults.js';
import { gameIdSchema, marksSchema } from '../disk/fields.js';
import { readStart } from '../disk/reading.js';

export const HEADER_BYTES = 16 * 1024;

export interface ReplayHeader {
  readonly gameId: string;
  readonly mode: string;
  readonly settings: Settings;
  readonly marks: readonly Mark[];
  /** For another try, the turn that it went back to. */
  readonly retriedAt?: number | undefined;
  /** Raised only after the turns are written, so a file with fewer than this has been cut. */
  readonly turns: number;
}

/**
 * One line after the header: a Frame, not yet checked, and the choice that led to it, if any. With its
 * Frames, a replay can be watched even after the rules have changed.
 */
export interface RecordedTurn {
  readonly choice: string | undefined;
  readonly frame: unknown;
}

const headerSchema: v.GenericSchema<unknown, ReplayHeader> = v.object({
  gameId: gameIdSchema,
  mode: v.string(),
  settings: settingsSchema,
  marks: marksSchema,
  retriedAt: v.optional(wholeNumber()),
  turns: wholeNumber(0, REPLAY_LIMITS.turns),
});

/** Padded to one length for the whole of a game, so that it can be written over in place. */
export function headerLine(given: ReplayHeader): string {
  const { settings } = given;
  const { options } = settings;
  // The pack itself is on the next line, so that a header stays short.
  const header = { ...given, settings: { ...settings, options: shownOptions(options) } };
  const longest = documentText('replay', 2, { ...header, marks: MARKS, turns: REPLAY_LIMITS.turns });
  return `${documentText('replay', 2, header).padEnd(longest.length)}\n`;
}

export function parseHeader(text: string): ReplayHeader {
  const [line = ''] = text
    .trimStart()
    .slice(0, HEADER_BYTES)
    .split(/[\r\n]/, 1);
  return validated(headerSchema, parseDocument('replay', line), 'its header');
}

export function readHeader(path: string): ReplayHeader {
  return parseHeader(readStart(path, HEADER_BYTES));
}

/** A header has only the label of its pack, as `shownOptions` writes it: "The Hive (0a1b2c3d)", or the id alone. */
export function variantIn({ settings }: ReplayHeader): Variant {
  const { pack, ...options } = settings.options;
  if (pack === undefined) return variantOf(options);
  const [, name, id = pack] = /^(.*) \((\w+)\)$/.exec(pack) ?? [];
  return { ...variantOf(options), pack: { id, name } };
}

/** The game that this file is a replay of. Undefined for any other file, a newer replay too. */
export function gameRecordedIn(path: string): string | undefined {
  return ifPossible(() => readHeader(path).gameId);
}

export function tooMuch(what: string, limit: number): FileFault {
  return new FileFault(`it is over the limit of ${grouped(limit)} ${what}`);
}
