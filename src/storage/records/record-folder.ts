import { join } from 'node:path';
import {
  type GameRecord,
  type KeptGame,
  keptGameOf,
  type RecordStore,
} from '../../app/records/record-store.js';
import type { GameDefinition } from '../../engine/definition.js';
import { readEach } from '../disk/documents.js';
import { ifPossible, NewerFileFault } from '../disk/faults.js';
import { namesIn } from '../disk/reading.js';
import { makeFolder, sweep, writeAtomically } from '../disk/writing.js';
import { readHeader, variantIn } from '../replays/format.js';
import { readReplay } from '../replays/reader.js';
import type { ReplayFolder } from '../replays/replay-folder.js';
import type { SaveFolder } from '../saves/save-folder.js';
import { findRecord, readRecord, recordPath, recordText } from './record-file.js';

/** One small file a game, as for scores, so that no lock is needed and damage loses one game's record at most. */
export class RecordFolder implements RecordStore {
  constructor(
    private readonly path: string,
    private readonly saves: SaveFolder,
    private readonly replays: ReplayFolder,
    private readonly games: readonly GameDefinition[],
  ) {}

  read(): { records: GameRecord[]; problems: string[] } {
    const { documents: records, problems } = readEach(this.path, readRecord);
    return { records, problems };
  }

  find(gameId: string): GameRecord | undefined {
    return findRecord(this.path, gameId);
  }

  write(record: GameRecord): void {
    const path = recordPath(this.path, record.gameId);
    if (isFromNewerRelease(path)) return;
    ifPossible(() => {
      makeFolder(this.path);
      sweep(this.path);
      writeAtomically(path, recordText(record));
    });
  }

  keptGames(): KeptGame[] {
    const replays = namesIn(this.replays.path).filter((name) => name.endsWith('.jsonl'));
    return [
      ...this.saves.readable(this.games).map(({ gameId, session }) => keptGameOf(gameId, session)),
      ...replays.flatMap((name) => ifPossible(() => this.replayed(join(this.replays.path, name))) ?? []),
    ];
  }

  /** Reads only the header, until the history is asked for. */
  private replayed(path: string): KeptGame {
    const header = readHeader(path);
    return { ...header, ...variantIn(header), history: () => readReplay(path, this.games) };
  }
}

function isFromNewerRelease(path: string): boolean {
  try {
    readRecord(path);
    return false;
  } catch (error) {
    return error instanceof Error && error.cause instanceof NewerFileFault;
  }
}
