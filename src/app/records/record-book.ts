import type { Chronicle } from '../../engine/chronicle.js';
import type { GameDefinition } from '../../engine/definition.js';
import { messageOf } from '../../engine/errors.js';
import { hasRuleSet, isSameAdventure, type Played, type ShippedPack, shippedPackOf } from '../adventures.js';
import { dailyStreak } from '../daily.js';
import type { History } from '../history.js';
import type { Session } from '../session.js';
import { byDate, type ScoreEntry, type Store } from '../store.js';
import { type Chronicled, withChronicles } from './chronicles.js';
import { blankRecord, isAltered, recordOfPlay, recordOfScore } from './game-record.js';
import { type GameLabel, type GameRecord, type KeptGame, keptGameOf } from './record-store.js';
import { newsBetween, type Records, summaryOf } from './summary.js';

/** Going through more games than this takes long enough to notice. */
const MOST_READ_IN_SILENCE = 5;
const CATCHING_UP = 'Your earlier games are being added to your records, just this once.';

/** The player's records. It brings each game's up to date, from the best evidence of it that is left. */
export class RecordBook {
  /** A message for each file that could not be read. */
  private readonly problems: string[] = [];

  constructor(
    private readonly store: Store,
    private readonly games: readonly GameDefinition[],
    private readonly packs: readonly ShippedPack[] = [],
    private readonly explainWait?: (why: string) => void,
  ) {}

  /** With a message for each file that could not be read. */
  read(): { records: Records; problems: readonly string[] } {
    const scores = this.scores();
    const records = this.catchUp(scores);
    const summary = summaryOf(this.chroniclesFor(records), records, this.packs);
    const streak = dailyStreak(scores);
    return { records: { ...summary, streak }, problems: this.problems.splice(0) };
  }

  /** Enters a game that has just ended, or whose save is about to go, without reading any other. */
  enter(gameId: string, session: Session): void {
    const game = keptGameOf(gameId, session);
    const earlier = this.store.records.find(gameId);
    if (this.isAhead(game.label, earlier)) this.renew(game, earlier);
  }

  /** Enters it, and says what it has added, if anything. */
  announce(gameId: string, session: Session): string | undefined {
    const records = this.catchUp(this.scores(), [keptGameOf(gameId, session)]);
    const others = records.filter((record) => record.gameId !== gameId);
    const ruleSets = this.chroniclesFor(records);
    return newsBetween(summaryOf(ruleSets, others, this.packs), summaryOf(ruleSets, records, this.packs));
  }

  /** Those of every rule set, and of the packs that were `played`. A newcomer is not asked to collect the rest. */
  private chroniclesFor(played: readonly Played[]): Chronicled[] {
    const packs = this.packs.filter((pack) => played.some((game) => isSameAdventure(game, pack)));
    return withChronicles(this.games, packs);
  }

  private scores(): ScoreEntry[] {
    const modes = new Set([...this.games, ...this.store.userGames()].map(({ id }) => id));
    const tables = [...modes].map((mode) => this.store.unrankedScores(mode));
    this.problems.push(...tables.flatMap(({ problems }) => problems));
    return tables.flatMap(({ entries }) => entries);
  }

  /** Makes the records that are missing or behind, and gives all, oldest first. A game `inPlay` needs no file. */
  private catchUp(scores: readonly ScoreEntry[], inPlay: readonly KeptGame[] = []): GameRecord[] {
    const stored = this.store.records.read();
    this.problems.push(...stored.problems);
    const records = new Map(stored.records.map((record) => [record.gameId, record]));
    const behind = scores.filter((score) => this.isAhead(score, records.get(score.gameId)));
    const dates = new Map(behind.map(({ gameId, date }) => [gameId, date]));
    // Most of a long history is finished and recorded, and those games' replays have nothing to add.
    const complete = new Set(scores.map(({ gameId }) => gameId).filter((gameId) => !dates.has(gameId)));
    let renewed = 0;
    for (const game of [...inPlay, ...this.store.keptGames(this.games, complete)]) {
      const { gameId } = game.label;
      const earlier = records.get(gameId);
      if (!this.isAhead(game.label, earlier)) continue;
      if (renewed++ === MOST_READ_IN_SILENCE) this.explainWait?.(CATCHING_UP);
      records.set(gameId, this.renew(game, earlier, dates.get(gameId)));
    }
    for (const score of behind) {
      const earlier = records.get(score.gameId);
      const chronicle = this.isAhead(score, earlier) && this.chronicleOf(score);
      if (chronicle) records.set(score.gameId, recordOfScore(chronicle, score, earlier));
    }
    return [...records.values()].filter((record) => this.isShipped(record)).sort(byDate);
  }

  private renew(
    game: KeptGame,
    earlier: GameRecord | undefined,
    date = new Date().toISOString(),
  ): GameRecord {
    const { label } = game;
    const chronicle = this.chronicleOf(label);
    const history = chronicle && this.historyOf(game);
    let record = blankRecord(label, date);
    if (history) record = keepingAchievements(recordOfPlay(chronicle, label, date, history), earlier);
    // It stays behind its game, so that the score stands in, and a repaired file is read again.
    else if (chronicle) record = earlier ?? { ...record, turns: 0 };
    if (record !== earlier) this.store.records.write(record);
    return record;
  }

  /** Undefined for a game that counts for nothing. */
  private chronicleOf(played: GameLabel): Chronicle | undefined {
    if (!this.counts(played)) return undefined;
    // A pack's comes after its rule set's.
    return this.chroniclesFor([played]).findLast(({ game }) => hasRuleSet(played, game))?.chronicle;
  }

  private counts(played: GameLabel): boolean {
    return !isAltered(played) && this.isShipped(played);
  }

  private isShipped(played: Played): boolean {
    return !played.pack || shippedPackOf(this.packs, played) !== undefined;
  }

  /** A game of a pack has a blank record, with no pack, if it was played before that pack counted. */
  private isAhead(game: GameLabel, record: GameRecord | undefined): boolean {
    const isRecorded = record && (record.pack?.id === game.pack?.id || !this.counts(game));
    return game.turns > (isRecorded ? record.turns : 0);
  }

  private historyOf(game: KeptGame): History | undefined {
    try {
      return game.history();
    } catch (error) {
      this.problems.push(messageOf(error));
      return undefined;
    }
  }
}

/** An earlier save of a finished game can be played on to another end. What was earned stays earned. */
function keepingAchievements(record: GameRecord, earlier: GameRecord = record): GameRecord {
  return {
    ...record,
    feats: [...new Set([...earlier.feats, ...record.feats])],
    difficultyBeaten: Math.max(earlier.difficultyBeaten, record.difficultyBeaten),
    ending: earlier.ending ?? record.ending,
  };
}
