import { homedir, userInfo } from 'node:os';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import type { ShippedPack } from '../app/adventures.js';
import type { Attempt, Preference } from '../app/store.js';
import { type WalkingKeys, walkingKeysNamed } from '../app/walking-keys.js';
import type { GameDefinition } from '../engine/definition.js';
import { InputError } from '../engine/errors.js';
import { checkedName } from '../engine/settings.js';
import { ifPossible } from './disk/faults.js';
import { readWrittenText } from './disk/reading.js';
import { makeFolder, writeAtomically } from './disk/writing.js';
import { PrivateNote } from './private-note.js';
import { RecordFolder } from './record-folder.js';
import { ReplayFolder } from './replays/replay-folder.js';
import { ReviewCache } from './review-cache.js';
import { SaveFolder } from './saves/save-folder.js';
import { ScoreFolder } from './score-folder.js';
import { SeedFolder } from './seed-folder.js';
import { SourceFolder } from './source-folder.js';

const NAME = 'monster-quest';
const PREFERENCE_BYTES = 1024;

/** What is where in the data folder. Nothing is touched until a method of one of its parts is called. */
export class DataFolder {
  readonly playerName: Preference<string>;
  readonly walkingKeys: Preference<WalkingKeys>;
  readonly saves: SaveFolder;
  readonly replays: ReplayFolder;
  readonly seeds: SeedFolder;
  readonly scores: ScoreFolder;
  readonly records: RecordFolder;
  readonly reviews: ReviewCache;
  readonly sources: SourceFolder;

  /** It can read the saves of `games`, and keeps records for `packs`. */
  constructor(
    private readonly root: string,
    readonly games: readonly GameDefinition[],
    readonly packs: readonly ShippedPack[] = [],
  ) {
    const at = (...names: string[]) => resolve(root, ...names);
    this.playerName = new PreferenceFile(at('name.txt'), checkedName);
    this.walkingKeys = new PreferenceFile(at('keys.txt'), (text) => walkingKeysNamed(text.trim()));
    this.saves = new SaveFolder(at('saves'), at('locks'), games);
    this.replays = new ReplayFolder(at('replays'), at('cache', 'replays'));
    this.seeds = new SeedFolder(at('seeds'), at('dailies'));
    this.scores = new ScoreFolder(at('scores'), at('cache'), this.seeds);
    this.records = new RecordFolder(at('records'), at('cache', 'records'));
    this.reviews = new ReviewCache(at('cache', 'reviews'));
    this.sources = new SourceFolder(at('games'));
  }

  privateNote(gameId: string): PrivateNote {
    return new PrivateNote(resolve(this.root, 'private', `${gameId}.json`));
  }

  /** The saves and scores that may share a seed with a game of `mode`. None of its code is needed. */
  attemptsIn(mode: string): Attempt[] {
    const saved = this.saves.previews().map(({ gameId, savedAt, snapshot }) => {
      const { seed, options } = snapshot.settings;
      return { gameId, mode: snapshot.mode, rules: options.rules ?? 'classic', seed, date: savedAt };
    });
    return [...saved, ...this.scores.table(mode).entries];
  }
}

/** Something set at the title menu, as one line of text. It is a convenience, so it may be missing or damaged. */
class PreferenceFile<Value extends string> implements Preference<Value> {
  constructor(
    private readonly path: string,
    private readonly parse: (text: string) => Value | undefined,
  ) {}

  recall(): Value | undefined {
    return ifPossible(() => this.parse(readWrittenText(this.path, PREFERENCE_BYTES)));
  }

  remember(value: Value): void {
    ifPossible(() => {
      makeFolder(dirname(this.path));
      writeAtomically(this.path, `${value}\n`);
    });
  }
}

/** Where the platform keeps a program's data. The home folder is asked for last, as there may be none. */
export function dataFolderPath(env = process.env, platform = process.platform): string {
  if (env.MONSTER_QUEST_HOME) return env.MONSTER_QUEST_HOME;
  if (platform === 'win32') return join(env.LOCALAPPDATA || inHome('AppData', 'Local'), NAME, 'Data');
  if (platform === 'darwin') return inHome('Library', 'Application Support', NAME);
  // The XDG specification has a relative path ignored.
  const { XDG_DATA_HOME: shared = '' } = env;
  return isAbsolute(shared) ? join(shared, NAME) : inHome('.local', 'share', NAME);
}

function inHome(...names: string[]): string {
  const home = ifPossible(homedir) || ifPossible(() => userInfo().homedir);
  if (home) return join(home, ...names);
  throw new InputError('There is no home folder to keep games in. Set MONSTER_QUEST_HOME to a folder.');
}
