import { join } from 'node:path';
import * as v from 'valibot';
import { SCORE_MARKS, type Session } from '../app/session.js';
import { byDate, type ScoreEntry, type ScoresRead } from '../app/store.js';
import { listOf, runningCount, shownText, signedNumber, validated, wholeNumber } from '../engine/schema.js';
import { RULES } from '../engine/variant.js';
import { CachedFolder } from './disk/cached-folder.js';
import { documentText, parseDocument } from './disk/documents.js';
import { ifPossible, reading, writing } from './disk/faults.js';
import { gameIdSchema, newGameId, packLabelSchema, timeSchema } from './disk/fields.js';
import { isPresent, namesIn, readText } from './disk/reading.js';
import { makeFolder, removeAbandonedFiles, writeAtomically } from './disk/writing.js';
import { beganBefore, type SeedFolder, seedKey } from './seed-folder.js';

const SCORE_BYTES = 16 * 1024;

function entrySchema(mode: string): v.GenericSchema<unknown, ScoreEntry> {
  return v.object({
    gameId: gameIdSchema,
    mode: v.literal(mode),
    name: shownText,
    score: signedNumber,
    result: v.picklist(['won', 'lost']),
    raceWinner: v.optional(v.picklist(['you', 'rival', 'neither'])),
    turns: runningCount,
    rounds: v.optional(runningCount),
    seed: v.string(),
    date: timeSchema,
    marks: listOf(v.picklist(SCORE_MARKS), SCORE_MARKS.length),
    // Format 1 has only the classic rules, and doesn't name them.
    rules: v.optional(v.picklist(RULES), 'classic'),
    difficulty: v.optional(wholeNumber(1), 1),
    pack: v.optional(packLabelSchema),
  });
}

/** One small file a game, so that games ending together need no lock, and damage loses one score at most. */
export class ScoreFolder {
  constructor(
    readonly path: string,
    private readonly cacheFolder: string,
    private readonly seeds: SeedFolder,
  ) {}

  /** The games that have scores. */
  modes(): string[] {
    return namesIn(this.path);
  }

  /** It reads none of the files. */
  count(): number {
    return this.modes().flatMap((mode) => namesIn(join(this.path, mode))).length;
  }

  has(gameId: string, session: Session): boolean {
    return isPresent(this.pathOf(gameId, session));
  }

  /** Whether the game has a score that this session did not end with, as when an earlier save of it is played on. */
  hasOtherEnding(gameId: string, session: Session): boolean {
    if (!session.isOver) return this.has(gameId, session);
    const { mode, status, turn, view } = session.frame;
    const entry = ifPossible(() => this.readEntry(this.pathOf(gameId, session), entrySchema(mode)));
    return (
      entry !== undefined && (entry.result !== status || entry.turns !== turn || entry.score !== view.score)
    );
  }

  /** Never replaces a score: if a save and its copy are played at once under one id, the later gets another. */
  enter(playedAs: string, session: Session, isRepeat: boolean): void {
    const gameId = this.has(playedAs, session) ? newGameId() : playedAs;
    const { mode, status, turn, view } = session.frame;
    const { name, seed } = session.game.settings;
    const entry = {
      gameId,
      mode,
      name,
      score: view.score,
      result: status,
      raceWinner: session.raceResult?.winner,
      turns: turn,
      rounds: session.ruleset.presenter.roundOf(session.frame),
      seed,
      date: new Date().toISOString(),
      marks: isRepeat ? [...session.marks, 'repeat'] : session.marks,
      ...session.ruleset.variant,
    };
    const path = this.pathOf(gameId, session);
    writing(`the score ${path}`, () => {
      makeFolder(join(this.path, mode));
      removeAbandonedFiles(join(this.path, mode));
      writeAtomically(path, `${documentText('score', 2, entry)}\n`);
    });
  }

  table(mode: string): ScoresRead {
    const { files, problems } = this.folderOf(mode).read();
    const entries = new Map(files.map(({ value }) => [value.gameId, value]));
    return { entries: withRepeatsMarked([...entries.values()]).sort(byRank), problems };
  }

  /** A score is never rewritten, so what is cached stays true. */
  unranked(mode: string): ScoresRead {
    const { files, problems } = this.folderOf(mode).read({ trustsCache: true });
    return { entries: files.map(({ value }) => value), problems };
  }

  private folderOf(mode: string): CachedFolder<ScoreEntry> {
    const schema = entrySchema(mode);
    const cachePath = join(this.cacheFolder, `scores-${mode}`);
    return new CachedFolder(join(this.path, mode), '.json', cachePath, (path) =>
      this.readEntry(path, schema),
    );
  }

  /** Older scores don't say that they are repeats, but the note of their seed may. */
  private readEntry(path: string, schema: v.GenericSchema<unknown, ScoreEntry>): ScoreEntry {
    const entry = reading(`the score ${path}`, 'Restore it from a backup, or delete the file.', () =>
      validated(schema, parseDocument('score', readText(path, SCORE_BYTES)), 'it'),
    );
    const first = this.seeds.noted(entry) ?? entry.gameId;
    return first === entry.gameId ? entry : asRepeat(entry);
  }

  private pathOf(gameId: string, session: Session): string {
    return join(this.path, session.ruleset.id, `${gameId}.json`);
  }
}

/** Old scores, and those copied from elsewhere, may share a seed with no mark. Only the earliest counts. */
function withRepeatsMarked(scores: readonly ScoreEntry[]): ScoreEntry[] {
  const firsts = new Map<string, ScoreEntry>();
  for (const score of scores.filter(({ marks }) => !marks.includes('repeat'))) {
    const other = firsts.get(seedKey(score));
    if (!other || beganBefore(score, other)) firsts.set(seedKey(score), score);
  }
  const counting = new Set(firsts.values());
  return scores.map((score) => (counting.has(score) ? score : asRepeat(score)));
}

function asRepeat(score: ScoreEntry): ScoreEntry {
  return score.marks.includes('repeat') ? score : { ...score, marks: [...score.marks, 'repeat'] };
}

/** A tie goes to the win, then to the shorter game, then to whoever got there first. */
function byRank(a: ScoreEntry, b: ScoreEntry): number {
  const wins = Number(b.result === 'won') - Number(a.result === 'won');
  return b.score - a.score || wins || a.turns - b.turns || byDate(a, b);
}
