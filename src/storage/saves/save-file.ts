import * as v from 'valibot';
import { Session } from '../../app/session.js';
import type { GameDefinition } from '../../engine/definition.js';
import { settingsSchema } from '../../engine/formats.js';
import { REPLAY_LIMITS } from '../../engine/replay-limits.js';
import { listOf, shownText, validated, wholeNumber } from '../../engine/schema.js';
import { checkedSeed } from '../../engine/settings.js';
import { documentText, parseDocument, parseFields } from '../disk/documents.js';
import { FileFault, ifPossible, reading } from '../disk/faults.js';
import { gameIdSchema, marksSchema, rulesetIn, timeSchema } from '../disk/fields.js';
import { readText } from '../disk/reading.js';

export const SAVE_BYTES = 2 * 1024 * 1024;

/** What a save holds besides the game. */
export interface SaveLabel {
  readonly gameId: string;
  /** The slot's name as it was typed, since the file's name loses its letter case. */
  readonly slot: string;
  /** Whether the slot was chosen for the player, and goes when the game ends. */
  readonly automatic: boolean;
}

export interface Save extends SaveLabel {
  /** Only older saves have it: the full path of the `--record` replay. */
  readonly record?: string | null | undefined;
  readonly savedAt: string;
  readonly session: Session;
}

const choicesSchema = listOf(shownText, REPLAY_LIMITS.turns);

const rivalSchema = v.object({
  name: shownText,
  seed: v.pipe(
    v.string(),
    v.check((seed) => ifPossible(() => checkedSeed(seed)) === seed),
  ),
  choices: choicesSchema,
  excuse: v.optional(shownText),
});

const saveSchema = v.object({
  gameId: gameIdSchema,
  slot: shownText,
  automatic: v.boolean(),
  record: v.nullish(v.string()),
  savedAt: timeSchema,
  marks: marksSchema,
  retriedAt: v.optional(wholeNumber()),
  snapshot: v.looseObject({ mode: v.string() }),
  choices: choicesSchema,
  // The game is worth more than its rival, so it opens without one that can't be read.
  rival: v.fallback(v.optional(rivalSchema), undefined),
});

const previewSchema = v.object({
  gameId: gameIdSchema,
  savedAt: timeSchema,
  snapshot: v.object({
    mode: v.string(),
    settings: v.fallback(settingsSchema, { seed: '', name: '', options: {} }),
  }),
});

/** What can be told of a save without its game's code. */
export type SavePreview = v.InferOutput<typeof previewSchema>;

/** Undefined for a file that `readSave` would refuse, whatever games it had. */
export function readPreview(path: string): SavePreview | undefined {
  return ifPossible(() => v.parse(previewSchema, parseFields(readText(path, SAVE_BYTES))));
}

/** Always short enough for `readSave`. */
export function saveText({ gameId, slot, automatic }: SaveLabel, session: Session): string {
  const savedAt = new Date().toISOString();
  const fields = { gameId, slot, automatic, savedAt, marks: session.marks, retriedAt: session.retriedAt };
  // Its excuse names the bot's file, and so is kept in the game's PrivateNote.
  const rival = session.rival && { ...session.rival, excuse: undefined };
  const snapshot = session.game.snapshot();
  // The game can go on without its past choices, so they and its rival are what give way.
  for (const past of [{ choices: session.choices, rival }, { choices: [] }]) {
    const text = `${documentText('save', 2, { ...fields, snapshot, ...past })}\n`;
    if (Buffer.byteLength(text) <= SAVE_BYTES) return text;
  }
  throw new FileFault('the game is over the size limit for a save');
}

/** Throws an InputError with the path and the cause, unless the file is a valid save. */
export function readSave(
  path: string,
  games: readonly GameDefinition[],
  advice = 'Restore it from a backup, or delete the slot.',
): Save {
  return reading(`the save ${path}`, advice, () => {
    const fields = parseDocument('save', readText(path, SAVE_BYTES));
    const { snapshot, marks, retriedAt, choices, rival, ...label } = validated(saveSchema, fields, 'it');
    const ruleset = rulesetIn(snapshot, games);
    const session = new Session(ruleset, ruleset.restore(snapshot), { marks, retriedAt, choices });
    session.rival = rival;
    return { ...label, session };
  });
}
