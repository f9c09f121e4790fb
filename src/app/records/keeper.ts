import type { Chronicle } from '../../engine/chronicle.js';
import { messageOf } from '../../engine/errors.js';
import type { History } from '../history.js';
import type { Store } from '../store.js';
import { type Chronicled, isOf } from './chronicles.js';
import { blankRecord, counts, recordOfPlay, recordOfScore } from './game-record.js';
import type { GameLabel, GameRecord, KeptGame, RecordStore } from './record-store.js';

/** Going through more games than this takes long enough to notice. */
const MOST_READ_IN_SILENCE = 5;
const CATCHING_UP = 'Your earlier games are being added to your records, just this once.';

interface CaughtUp {
  /** One for every game that has left a trace, oldest first. */
  readonly records: readonly GameRecord[];
  /** A message for each file that could not be read. */
  readonly problems: readonly string[];
}

/** Brings each game's record up to date, from the best evidence of it that is left. */
export class RecordKeeper {
  private readonly problems: string[] = [];

  constructor(
    private readonly store: Store,
    private readonly files: RecordStore,
    private readonly ruleSets: readonly Chronicled[],
    private readonly explainWait?: (why: string) => void,
  ) {}

  /** Looks at no other game. */
  enter(game: KeptGame): void {
    const earlier = this.files.find(game.gameId);
    if (isAhead(game, earlier)) this.renew(game, earlier);
  }

  /** Makes whatever records are missing or behind. A game `inPlay` needs no reading from its files. */
  catchUp(inPlay: readonly KeptGame[] = []): CaughtUp {
    const modes = new Set(this.ruleSets.map(({ game }) => game.id));
    const scores = [...modes].flatMap((mode) => this.noting(this.store.scores(mode)).entries);
    const dates = new Map(scores.map(({ gameId, date }) => [gameId, date]));
    const records = new Map(this.noting(this.files.read()).records.map((record) => [record.gameId, record]));
    let renewed = 0;
    for (const game of [...inPlay, ...this.files.keptGames()]) {
      const earlier = records.get(game.gameId);
      if (!isAhead(game, earlier)) continue;
      if (renewed++ === MOST_READ_IN_SILENCE) this.explainWait?.(CATCHING_UP);
      records.set(game.gameId, this.renew(game, earlier, dates.get(game.gameId)));
    }
    for (const score of scores) {
      const [earlier, chronicle] = [records.get(score.gameId), this.chronicleOf(score)];
      if (chronicle && isAhead(score, earlier))
        records.set(score.gameId, recordOfScore(chronicle, score, earlier));
    }
    const oldestFirst = [...records.values()].sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
    return { records: oldestFirst, problems: this.problems.splice(0) };
  }

  /** Even a game that adds nothing gets a record, since its replay is not pruned until it has one. */
  private renew(
    game: KeptGame,
    earlier: GameRecord | undefined,
    date = new Date().toISOString(),
  ): GameRecord {
    const chronicle = this.chronicleOf(game);
    const history = chronicle && this.historyOf(game);
    let record = blankRecord(game, date);
    if (history) record = recordOfPlay(chronicle, game, date, history);
    // It stays behind its game, so that the score stands in, and a mended file is read again.
    else if (chronicle) record = earlier ?? { ...record, turns: 0 };
    if (record !== earlier) this.files.write(record);
    return record;
  }

  /** Undefined for a game that counts for nothing. */
  private chronicleOf(played: GameLabel): Chronicle | undefined {
    return counts(played) ? this.ruleSets.find(({ game }) => isOf(game, played))?.chronicle : undefined;
  }

  private historyOf(game: KeptGame): History | undefined {
    try {
      return game.history();
    } catch (error) {
      this.problems.push(messageOf(error));
      return undefined;
    }
  }

  private noting<Read extends { readonly problems: readonly string[] }>(read: Read): Read {
    this.problems.push(...read.problems);
    return read;
  }
}

function isAhead({ turns }: GameLabel, record: GameRecord | undefined): boolean {
  return turns > (record?.turns ?? 0);
}
