import { dirname, join, resolve } from 'node:path';
import type { RecordStore } from '../app/records/record-store.js';
import { isDailySeed } from '../app/seeds.js';
import type { Session } from '../app/session.js';
import type {
  Attempt,
  Daily,
  Dormant,
  KeepOptions,
  ReadableSlot,
  ReplaySummary,
  ResumeOptions,
  ScoreEntry,
  ScoresRead,
  SlotSummary,
  SlotsToRead,
  Store,
} from '../app/store.js';
import { type WalkingKeys, walkingKeysNamed } from '../app/walking-keys.js';
import { isOwnMode } from '../authoring/games/mode.js';
import { codeNeeded, isStandIn, refuseOtherGame, standInFor } from '../authoring/games/stand-in.js';
import type { GameDefinition } from '../engine/definition.js';
import { InputError, messageOf } from '../engine/errors.js';
import { checkedName } from '../engine/settings.js';
import { DailyFolder } from './daily-folder.js';
import { dataFolder } from './data-folder.js';
import { ifPossible } from './disk/faults.js';
import { newGameId } from './disk/fields.js';
import { isPresent, listing, namesIn } from './disk/reading.js';
import { sweep } from './disk/writing.js';
import { GameFilesOnDisk } from './game-files.js';
import { PreferenceFile } from './preference.js';
import { findRecord, recordPath } from './records/record-file.js';
import { gameRecordedIn } from './replays/format.js';
import { Recorder } from './replays/recorder.js';
import { checkedRecordPath, ReplayFolder } from './replays/replay-folder.js';
import { topGames } from './replays/top-games.js';
import type { Save, SaveCover } from './saves/save-file.js';
import { SaveFolder } from './saves/save-folder.js';
import type { Slot } from './saves/slot.js';
import { SlotWriter } from './saves/slot-writer.js';
import { ScoreFolder } from './scores/score-folder.js';
import { SourceFolder } from './source-folder.js';

/** The data folder: every save, replay and score. Nothing is touched until a method is called. */
export class Archive implements Store {
  readonly playerName: PreferenceFile<string>;
  readonly walkingKeys: PreferenceFile<WalkingKeys>;
  readonly sources: SourceFolder;
  private readonly saves: SaveFolder;
  private readonly replayFolder: ReplayFolder;
  private readonly scoreFolder: ScoreFolder;
  private readonly dailies: DailyFolder;
  private readonly recordsPath: string;

  constructor(
    private readonly games: readonly GameDefinition[],
    home = dataFolder(),
  ) {
    const root = resolve(home);
    this.playerName = new PreferenceFile(join(root, 'name.txt'), checkedName);
    this.walkingKeys = new PreferenceFile(join(root, 'keys.txt'), (text) => walkingKeysNamed(text.trim()));
    this.sources = new SourceFolder(join(root, 'games'));
    this.saves = new SaveFolder(join(root, 'saves'), join(root, 'locks'), games);
    this.replayFolder = new ReplayFolder(join(root, 'replays'));
    this.scoreFolder = new ScoreFolder(join(root, 'scores'));
    this.dailies = new DailyFolder(join(root, 'dailies'));
    this.recordsPath = join(root, 'records');
  }

  keep(session: Session, options: KeepOptions): void {
    const gameId = newGameId();
    const record = options.record === undefined ? null : checkedRecordPath(options.record);
    const named = options.slot === undefined ? undefined : this.saves.named(options.slot);
    const slot = named ?? (options.autosave ? this.saves.fresh(session.ruleset.id) : undefined);
    const slotWriter = slot && new SlotWriter(this.saves, slot, { gameId, automatic: !named, record });
    if (slotWriter) claim(slotWriter, session, options.autosave);
    if (named) this.rescueStanding(named);
    const { autosave } = options;
    this.giveFiles(session, { gameId, record, slotWriter, autosave, leavesReplay: autosave });
  }

  resume(name: string | undefined, options: ResumeOptions): Session | Dormant {
    const found = name === undefined ? this.saves.latest() : this.saves.existing(name);
    const { game, autosave } = options;
    const save = found.read(game && [game, ...this.games]);
    const { session } = save;
    if (game) refuseOtherGame(game, session.ruleset);
    if (isStandIn(session.ruleset)) return { slot: found.name, source: this.sourceOf(save.gameId, session) };
    const { gameId, automatic, record } = this.isCopy(save, found)
      ? { ...save, gameId: newGameId(), record: null }
      : save;
    const slot = found.withSpelling(save.slot);
    const slotWriter = new SlotWriter(this.saves, slot, { gameId, automatic, record }, save);
    claim(slotWriter, session, autosave);
    // Before any move, so that after a kill it is not taken for a fresh copy.
    const isRelabelled = gameId !== save.gameId || !found.answersTo(save.slot);
    if (isRelabelled && !session.isOver) ifPossible(() => slotWriter.write(session));
    this.giveFiles(session, {
      gameId,
      // A save may come from anyone, so its word alone never gets a file made or replaced.
      record: record !== null && gameRecordedIn(record) === gameId ? record : null,
      slotWriter,
      autosave,
      leavesReplay: autosave || isPresent(this.replayFolder.pathFor(save.gameId, session.ruleset.id)),
    });
    return session;
  }

  /** A folder that can't be read is listed as one damaged slot, so that the title menu still opens. */
  slots(): SlotSummary[] {
    try {
      return this.saves.summaries();
    } catch (error) {
      return [{ name: 'saves', path: this.saves.path, problem: messageOf(error) }];
    }
  }

  isUnfinished(slot: ReadableSlot): boolean {
    return this.saves.isUnfinished(slot);
  }

  /** For a command whose whole answer is a list: throws an InputError where an empty one would be a lie. */
  refuseIfUnreadable(what: 'saves' | 'scores'): void {
    listing(what === 'saves' ? this.saves.path : this.scoreFolder.path);
  }

  /** Deletes a damaged save too, but not one in use. The game's replays and score stay. */
  deleteSlot(name: string): void {
    const slot = this.saves.existing(name);
    slot.claim();
    try {
      this.rescueStanding(slot);
      slot.clear();
    } finally {
      slot.lock.release();
    }
  }

  async rescueRecord(slot: string): Promise<void> {
    const save = ifPossible(() => this.saves.named(slot).read());
    if (!save) return;
    const { RecordBook } = await import('../app/records/record-book.js');
    (await RecordBook.open(this, this.games)).enter(save.gameId, save.session);
  }

  /** Which games these slots hold. It needs none of their code. */
  savedGames(slots: SlotsToRead): SaveCover['snapshot'][] {
    return this.saves.covers(slots).map(({ snapshot }) => snapshot);
  }

  latestReplay(): string {
    return this.replayFolder.latest();
  }

  scores(mode: string): ScoresRead {
    const { entries, problems } = this.scoreFolder.table(mode);
    let attempts: Attempt[] | undefined;
    const attemptsOnce = () => (attempts ??= this.attemptsIn(mode, entries));
    return { entries: this.dailies.withRepeatsMarked(entries, attemptsOnce), problems };
  }

  allScores(): ScoreEntry[] {
    return namesIn(this.scoreFolder.path).flatMap((mode) => this.scores(mode).entries);
  }

  scoreCount(): number {
    return this.scoreFolder.gameIds().length;
  }

  replays(): ReplaySummary[] {
    return ifPossible(() => this.replayFolder.summaries()) ?? [];
  }

  firstAttempt(daily: Daily, attempts: readonly Attempt[]): string | undefined {
    return this.dailies.first(daily, () => attempts);
  }

  async openRecords(games: readonly GameDefinition[]): Promise<RecordStore> {
    const { RecordFolder } = await import('./records/record-folder.js');
    return new RecordFolder(this.recordsPath, this.saves, this.replayFolder, games);
  }

  ownGames(): GameDefinition[] {
    return namesIn(this.scoreFolder.path).filter(isOwnMode).map(standInFor);
  }

  private sourceOf(gameId: string, { ruleset }: Session): string {
    const source = this.sources.recall(gameId);
    if (source === undefined) throw codeNeeded(ruleset.title);
    if (isPresent(source)) return source;
    throw new InputError(
      `${ruleset.title} was in ${source}, which has gone. If it has moved, add --game FILE.`,
    );
  }

  /**
   * Whether its game is still in another slot, or has gone on without it, so that it needs an id of its own.
   * A save that was only renamed is no copy, and nor is one that a kill has left behind its replay.
   */
  private isCopy({ gameId, slot: savedAs, session }: Save, slot: Slot): boolean {
    if (session.isOver) return false;
    if (this.scoreFolder.has(gameId, session)) return true;
    const isOvertaken = (findRecord(this.recordsPath, gameId)?.turns ?? 0) > session.frame.turn;
    if (slot.answersTo(savedAs)) return isOvertaken && !slot.lock.isAbandoned;
    const holders = this.saves.covers('all').filter((save) => save.gameId === gameId);
    return isOvertaken || holders.length > 1;
  }

  /** The saves and scores of a game, for which none of its code is needed. */
  private attemptsIn(mode: string, scores = this.scoreFolder.table(mode).entries): Attempt[] {
    const saved = this.saves.covers('all').map(({ gameId, savedAt, snapshot: { mode, settings } }) => {
      const { seed, options } = settings;
      return { gameId, mode, rules: options.rules ?? 'classic', seed, date: savedAt };
    });
    return [...saved, ...scores];
  }

  private giveFiles(
    session: Session,
    { gameId, record, slotWriter, autosave, leavesReplay }: FilePlan,
  ): void {
    const recorderAt = (path: string) => {
      sweep(dirname(path));
      return Recorder.open(path, gameId, session);
    };
    if (slotWriter) sweep(this.saves.path);
    if (session.ruleset.source) this.sources.remember(gameId, session.ruleset.source);
    // Only a game in a slot leaves a score, so no other is an attempt.
    const daily = slotWriter && dailyOf(session);
    session.files = new GameFilesOnDisk(gameId, session, {
      slotWriter,
      askedReplay: record === null ? undefined : recorderAt(record),
      folderReplay: leavesReplay
        ? recorderAt(this.replayFolder.pathFor(gameId, session.ruleset.id))
        : undefined,
      scores: this.scoreFolder,
      isRepeat: daily ? this.dailies.enter(gameId, daily, () => this.attemptsIn(daily.mode)) : false,
      tidy: (isUnplayed) => {
        // A revealed map or a hint is a look ahead, even before the first move.
        const wasGlance = isUnplayed && session.marks.length === 0;
        // A script is shown nothing until it has been saved.
        const neverStarted = !autosave && !slotWriter?.hasSaved;
        if (daily && (wasGlance || neverStarted))
          this.dailies.withdraw(gameId, daily, this.attemptsIn(daily.mode));
        if (leavesReplay)
          ifPossible(() => this.replayFolder.prune(() => this.gamesNeedingReplays().add(gameId)));
      },
    });
  }

  /** Those in slots, the best, and finished ones whose records have yet to be made from their replays. */
  private gamesNeedingReplays(): Set<string> {
    const unrecorded = this.scoreFolder
      .gameIds()
      .filter((id) => !isPresent(recordPath(this.recordsPath, id)));
    return new Set([...this.saves.gameIds(), ...topGames(this.allScores()), ...unrecorded]);
  }

  /** A score or a daily's note that could not be written gets a last chance before its save goes. */
  private rescueStanding(slot: Slot): void {
    ifPossible(() => {
      const { gameId, session } = slot.read();
      if (session.isOver && !this.scoreFolder.has(gameId, session)) this.scoreFolder.enter(gameId, session);
      const daily = dailyOf(session);
      if (daily) this.dailies.enter(gameId, daily, () => this.attemptsIn(daily.mode));
    });
  }
}

/** Which files a game is to have. */
interface FilePlan {
  readonly gameId: string;
  readonly record: string | null;
  readonly slotWriter: SlotWriter | undefined;
  readonly autosave: boolean;
  /** Whether it has a replay in the data folder. */
  readonly leavesReplay: boolean;
}

function dailyOf({ ruleset, game }: Session): Daily | undefined {
  const { seed } = game.settings;
  return isDailySeed(seed) ? { mode: ruleset.id, rules: ruleset.variant.rules, seed } : undefined;
}

/** An autosaved game starts even if its slot can't be written: each save tries again, and reports it. */
function claim(slotWriter: SlotWriter, session: Session, autosave: boolean): void {
  try {
    slotWriter.claim(session);
  } catch (error) {
    if (error instanceof InputError || !autosave) throw error;
  }
}
