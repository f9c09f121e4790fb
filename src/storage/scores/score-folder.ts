import { basename, join } from 'node:path';
import * as v from 'valibot';
import type { Session } from '../../app/session.js';
import type { ScoreEntry, ScoresRead } from '../../app/store.js';
import { runningCount, shownText, signedNumber, validated, wholeNumber } from '../../engine/schema.js';
import { formatOf, RULES } from '../../engine/variant.js';
import { readEach } from '../disk/documents.js';
import { reading, writing } from '../disk/faults.js';
import { gameIdSchema, marksSchema, newGameId, timeSchema } from '../disk/fields.js';
import { isPresent, namesIn, readText } from '../disk/reading.js';
import { openDocument, sealDocument } from '../disk/seal.js';
import { makeFolder, sweep, writeAtomically } from '../disk/writing.js';

const SCORE_BYTES = 16 * 1024;

function entrySchema(mode: string): v.GenericSchema<unknown, ScoreEntry> {
  return v.object({
    gameId: gameIdSchema,
    mode: v.literal(mode),
    name: shownText,
    score: signedNumber,
    result: v.picklist(['won', 'lost']),
    turns: runningCount,
    seed: v.string(),
    date: timeSchema,
    marks: marksSchema,
    // Format 1 has only the classic rules, and doesn't name them.
    rules: v.optional(v.picklist(RULES), 'classic'),
    difficulty: v.optional(wholeNumber(1), 1),
    pack: v.optional(v.object({ id: shownText, name: v.optional(shownText) })),
  });
}

/** One small file a game, so that games ending together need no lock, and damage loses one score at most. */
export class ScoreFolder {
  constructor(readonly path: string) {}

  has(gameId: string, session: Session): boolean {
    return isPresent(this.pathOf(gameId, session));
  }

  /** Never replaces a score: if a save and its copy are played at once under one id, the later gets another. */
  enter(playedAs: string, session: Session): void {
    const gameId = this.has(playedAs, session) ? newGameId() : playedAs;
    const { mode, status: result, turn: turns, view } = session.frame;
    const { name, seed } = session.game.settings;
    const date = new Date().toISOString();
    const entry = { gameId, mode, name, score: view.score, result, turns, seed, date, marks: session.marks };
    const { variant } = session.ruleset;
    const format = formatOf(variant);
    const path = this.pathOf(gameId, session);
    writing(`the score ${path}`, () => {
      makeFolder(join(this.path, mode));
      sweep(join(this.path, mode));
      writeAtomically(
        path,
        `${sealDocument('score', format, format === 1 ? entry : { ...entry, ...variant })}\n`,
      );
    });
  }

  table(mode: string): ScoresRead {
    const schema = entrySchema(mode);
    const { documents, problems } = readEach(join(this.path, mode), (path) => readEntry(path, schema));
    const entries = new Map(documents.map((entry) => [entry.gameId, entry]));
    return { entries: [...entries.values()].sort(byRank), problems };
  }

  /** Goes by the files' names, and so reads none of them. */
  gameIds(): string[] {
    const names = namesIn(this.path).flatMap((mode) => namesIn(join(this.path, mode)));
    return names.map((name) => basename(name, '.json'));
  }

  private pathOf(gameId: string, session: Session): string {
    return join(this.path, session.ruleset.id, `${gameId}.json`);
  }
}

function readEntry(path: string, schema: v.GenericSchema<unknown, ScoreEntry>): ScoreEntry {
  return reading(`the score ${path}`, 'Put back a good copy, or delete the file.', () =>
    validated(schema, openDocument('score', readText(path, SCORE_BYTES)), 'it'),
  );
}

/** A tie goes to the win, then to the shorter game, then to whoever got there first. */
function byRank(a: ScoreEntry, b: ScoreEntry): number {
  const wins = Number(b.result === 'won') - Number(a.result === 'won');
  return b.score - a.score || wins || a.turns - b.turns || Date.parse(a.date) - Date.parse(b.date);
}
