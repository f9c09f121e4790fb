import type { Catalogue, ShippedPack } from '../app/adventures.js';
import { RecordBook } from '../app/records/record-book.js';
import { type KeptGame, keptGameOf, type RecordStore } from '../app/records/record-store.js';
import type { Session } from '../app/session.js';
import type {
  Attempt,
  KeepOptions,
  Preference,
  ReadableSlot,
  ReplaySummary,
  ResumeOptions,
  ScoreEntry,
  ScoresRead,
  SeededGame,
  SlotSummary,
  Store,
  UnloadedSave,
} from '../app/store.js';
import type { WalkingKeys } from '../app/walking-keys.js';
import { isUserMode } from '../authoring/games/mode.js';
import { standInFor } from '../authoring/games/stand-in.js';
import type { GameDefinition } from '../engine/definition.js';
import { messageOf } from '../engine/errors.js';
import { DataFolder, dataFolderPath } from './data-folder.js';
import { ifPossible } from './disk/faults.js';
import { newGameId } from './disk/fields.js';
import { listing } from './disk/reading.js';
import { GameKeeper } from './game-keeper.js';
import { readReplay } from './replays/reader.js';
import type { SourceFolder } from './source-folder.js';

/** The Store on disk. It passes each request on to the part of the data folder that can answer it. */
export class Archive implements Store {
  readonly playerName: Preference<string>;
  readonly walkingKeys: Preference<WalkingKeys>;
  readonly sources: SourceFolder;
  private readonly folder: DataFolder;
  private readonly keeper: GameKeeper;

  constructor(games: readonly GameDefinition[], home = dataFolderPath(), packs: readonly ShippedPack[] = []) {
    this.folder = new DataFolder(home, games, packs);
    this.keeper = new GameKeeper(this.folder);
    this.playerName = this.folder.playerName;
    this.walkingKeys = this.folder.walkingKeys;
    this.sources = this.folder.sources;
  }

  /** The one in the usual place. */
  static of({ games, packs }: Catalogue): Archive {
    return new Archive(games, dataFolderPath(), packs);
  }

  keep(session: Session, options: KeepOptions): void {
    this.keeper.keep(session, options);
  }

  resume(name: string | undefined, options: ResumeOptions): Session | UnloadedSave {
    return this.keeper.resume(name, options);
  }

  deleteSlot(name: string): void {
    this.keeper.deleteSlot(name);
  }

  /** A folder that can't be read is listed as one damaged slot, so that the title menu still opens. */
  slots(): SlotSummary[] {
    const { saves } = this.folder;
    try {
      return saves.summaries();
    } catch (error) {
      return [{ name: 'saves', path: saves.path, problem: messageOf(error) }];
    }
  }

  isUnfinished(slot: ReadableSlot): boolean {
    return this.folder.saves.isUnfinished(slot);
  }

  /** For a command whose whole answer is a list: throws an InputError where an empty one would be a lie. */
  refuseIfUnreadable(what: 'saves' | 'scores'): void {
    listing(this.folder[what].path);
  }

  scores(mode: string): ScoresRead {
    return this.folder.scores.table(mode);
  }

  unrankedScores(mode: string): ScoresRead {
    return this.folder.scores.unranked(mode);
  }

  allScores(): ScoreEntry[] {
    return this.folder.scores.modes().flatMap((mode) => this.scores(mode).entries);
  }

  scoreCount(): number {
    return this.folder.scores.count();
  }

  userGames(): GameDefinition[] {
    return this.folder.scores.modes().filter(isUserMode).map(standInFor);
  }

  replays(): ReplaySummary[] {
    return this.folder.replays.summaries();
  }

  latestReplay(): string {
    return this.folder.replays.latest();
  }

  firstAttempt(game: SeededGame, attempts: readonly Attempt[]): string | undefined {
    return this.folder.seeds.first(game, () => attempts);
  }

  noteWatched(game: SeededGame): void {
    this.folder.seeds.enter(newGameId(), game, () => this.folder.attemptsIn(game.mode));
  }

  updateRecord(slot: string): void {
    const save = ifPossible(() => this.folder.saves.named(slot).read());
    if (save) new RecordBook(this, this.folder.games, this.folder.packs).enter(save.gameId, save.session);
  }

  get records(): RecordStore {
    return this.folder.records;
  }

  keptGames(games: readonly GameDefinition[], skipped: ReadonlySet<string>): KeptGame[] {
    const { saves, replays } = this.folder;
    return [
      ...saves.readable(games).map(({ gameId, session }) => keptGameOf(gameId, session)),
      ...replays
        .labels(skipped)
        .map(({ path, label }) => ({ label, history: () => readReplay(path, games) })),
    ];
  }
}
