import { randomBytes } from 'node:crypto';
import * as v from 'valibot';
import { MARKS } from '../../app/session.js';
import { isUserMode } from '../../authoring/games/mode.js';
import { standInFor } from '../../authoring/games/stand-in.js';
import { type GameDefinition, rulesetOf } from '../../engine/definition.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { listOf, shownText } from '../../engine/schema.js';
import { quoted } from '../../engine/words.js';
import { NewerFileFault } from './faults.js';

/** The UTC day and time at which a game began, and a random part. It is safe in a file name. */
export const GAME_ID = /\d{8}-\d{6}-[0-9a-f]{8}/;

export function newGameId(): string {
  const time = new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  return `${time}-${randomBytes(4).toString('hex')}`;
}

export const gameIdSchema = v.pipe(v.string(), v.regex(new RegExp(`^${GAME_ID.source}$`)));

export const marksSchema = listOf(v.picklist(MARKS), MARKS.length);

export const timeSchema = v.pipe(
  v.string(),
  v.check((text) => new Date(text).toJSON() === text, 'Expected a UTC time'),
);

/** The Ruleset that a snapshot or a replay's header names. A user's game that is not among `games` gets a stand-in. */
export function rulesetIn(recorded: { readonly mode: string }, games: readonly GameDefinition[]): Ruleset {
  const definitions = games.filter(({ id }) => id === recorded.mode);
  if (definitions.length > 0) return rulesetOf(definitions, recorded);
  if (isUserMode(recorded.mode)) return rulesetOf([standInFor(recorded.mode)], recorded);
  throw new NewerFileFault(`it is for a game that this release doesn't have, ${quoted(recorded.mode)}`);
}

/** The id is part of the name of a daily's note. */
export const packLabelSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^\w+$/)),
  name: v.optional(shownText),
});
