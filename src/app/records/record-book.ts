import type { GameDefinition } from '../../engine/definition.js';
import { dailyStreak } from '../daily.js';
import type { Session } from '../session.js';
import type { Store } from '../store.js';
import { type Chronicled, loadChronicles } from './chronicles.js';
import { RecordKeeper } from './keeper.js';
import { newsBetween } from './news.js';
import { keptGameOf } from './record-store.js';
import { type Records, summaryOf } from './summary.js';

/** The player's records, as the rest of the app uses them. */
export class RecordBook {
  private constructor(
    private readonly store: Store,
    private readonly ruleSets: readonly Chronicled[],
    private readonly keeper: RecordKeeper,
  ) {}

  static async open(
    store: Store,
    games: readonly GameDefinition[],
    explainWait?: (why: string) => void,
  ): Promise<RecordBook> {
    const ruleSets = await loadChronicles(games);
    const keeper = new RecordKeeper(store, await store.openRecords(games), ruleSets, explainWait);
    return new RecordBook(store, ruleSets, keeper);
  }

  /** With a message for each file that could not be read. */
  read(): { records: Records; problems: readonly string[] } {
    const { records, problems } = this.keeper.catchUp();
    const streak = dailyStreak(this.store.allScores());
    return { records: { ...summaryOf(this.ruleSets, records), streak }, problems };
  }

  /** Enters a game that has just ended, or whose save is about to go, without reading any other. */
  enter(gameId: string, session: Session): void {
    this.keeper.enter(keptGameOf(gameId, session));
  }

  /** Enters it, and says what it has added, if anything. */
  announce(gameId: string, session: Session): string | undefined {
    const { records } = this.keeper.catchUp([keptGameOf(gameId, session)]);
    const others = records.filter((record) => record.gameId !== gameId);
    return newsBetween(summaryOf(this.ruleSets, others), summaryOf(this.ruleSets, records));
  }
}
