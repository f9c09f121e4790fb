import * as v from 'valibot';
import { MOST_RECORDED_TURNS, Session } from '../../app/session.js';
import type { GameDefinition } from '../../engine/definition.js';
import { settingsSchema } from '../../engine/formats.js';
import { listOf, shownText, validated } from '../../engine/schema.js';
import { checkedSeed } from '../../engine/settings.js';
import { FileFault, ifPossible, reading } from '../disk/faults.js';
import { gameIdSchema, marksSchema, rulesetIn, timeSchema } from '../disk/fields.js';
import { readText } from '../disk/reading.js';
import { openDocument, parseFields, sealDocument } from '../disk/seal.js';

export const SAVE_BYTES = 2 * 1024 * 1024;

/** What a save holds besides the game. */
export interface SaveLabel {
  readonly gameId: string;
  /** The slot's name as it was typed, since the file's name loses its letter case. */
  readonly slot: string;
  /** Whether the slot was chosen for the player, and goes when the game ends. */
  readonly automatic: boolean;
  /** The full path of the `--record` replay. */
  readonly record: string | null;
}

export interface Save extends SaveLabel {
  readonly savedAt: string;
  readonly session: Session;
}

const choicesSchema = listOf(shownText, MOST_RECORDED_TURNS);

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
  record: v.nullable(v.string()),
  savedAt: timeSchema,
  marks: marksSchema,
  snapshot: v.looseObject({ mode: v.string() }),
  choices: choicesSchema,
  // The game is worth more than its rival, so it opens without one that can't be read.
  rival: v.fallback(v.optional(rivalSchema), undefined),
});

const coverSchema = v.object({
  gameId: gameIdSchema,
  savedAt: timeSchema,
  snapshot: v.object({
    mode: v.string(),
    // Its game still has to be loaded, to say what is wrong with them.
    settings: v.fallback(settingsSchema, { seed: '', name: '', options: {} }),
  }),
});

/** What can be told of a save without its game's code. */
export type SaveCover = v.InferOutput<typeof coverSchema>;

/** Undefined for a file that `readSave` would refuse, whatever games it had. */
export function readCover(path: string): SaveCover | undefined {
  return ifPossible(() => v.parse(coverSchema, parseFields(readText(path, SAVE_BYTES))));
}

/** Always short enough for `readSave`. */
export function saveText({ gameId, slot, automatic, record }: SaveLabel, session: Session): string {
  const savedAt = new Date().toISOString();
  const fields = { gameId, slot, automatic, record, savedAt, marks: session.marks };
  const snapshot = session.game.snapshot();
  // The game can go on without its past choices, so they and its rival are what give way.
  for (const past of [{ choices: session.choices, rival: session.rival }, { choices: [] }]) {
    const text = `${sealDocument('save', snapshot.format, { ...fields, snapshot, ...past })}\n`;
    if (Buffer.byteLength(text) <= SAVE_BYTES) return text;
  }
  throw new FileFault('the game has outgrown the limit on a save');
}

/** Throws an InputError with the path and the cause, unless the file is a sound save. */
export function readSave(path: string, games: readonly GameDefinition[]): Save {
  return reading(`the save ${path}`, 'Put back a good copy, or delete the slot.', () => {
    const fields = openDocument('save', readText(path, SAVE_BYTES));
    const { snapshot, marks, choices, rival, ...label } = validated(saveSchema, fields, 'it');
    const ruleset = rulesetIn(snapshot, games);
    const session = new Session(ruleset, ruleset.restore(snapshot), { marks, choices });
    session.rival = rival;
    return { ...label, session };
  });
}
