import type { PlayedGame } from '../../bots/match.js';
import { InputError } from '../../engine/errors.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Options } from '../../engine/settings.js';
import { counted, shortened, unmistakable } from '../../engine/words.js';
import { latestOf, type PastGame } from '../history.js';
import type { Store } from '../store.js';

const BOT_FILE = /\.([cm]?[jt]s|py)$/i;
const REPLAY_FILE = /\.jsonl?$/i;
/** With the bots and the row to type in they make nine, so each has a key of one digit. */
const REPLAYS_OFFERED = 5;

export interface OfferedReplay {
  readonly path: string;
  readonly name: string;
  readonly summary: string;
}

export interface CheckedReplay extends PastGame {
  /** The first turn that the current rules would play differently, if there is one. */
  readonly differsAt: number | undefined;
}

/** Finds rivals among bots and replays. A subclass reaches the disk and runs bots. A refusal is an InputError. */
export abstract class RivalFinder {
  constructor(private readonly openStore: () => Store) {}

  /** The Ruleset that options ask for as they were typed, when a pack is a path. */
  abstract findRuleset(mode: string, options: Options): Promise<Ruleset>;

  /** The same for options that were recorded, when a pack is its whole text. */
  abstract recordedRuleset(mode: string, options: Options): Promise<Ruleset>;

  /** Has a bot play a whole game, without showing what it logs. */
  abstract playBot(ruleset: Ruleset, bot: string, seed: string): Promise<PlayedGame>;

  protected abstract isFile(path: string): boolean;

  protected abstract hasReplayHeader(path: string): boolean;

  protected abstract loadReplay(path: string): CheckedReplay;

  /** Only a file that is named as code is ever run, so a friend's replay never is, however damaged. */
  isReplay(rival: string): boolean {
    if (rival.startsWith('exec:')) return false;
    if (REPLAY_FILE.test(rival) || this.hasReplayHeader(rival)) return true;
    return /[./\\]/.test(rival) && !BOT_FILE.test(rival) && this.isFile(rival);
  }

  /** A few in the data folder that can be raced: the top score under each rule set, and then the latest. */
  replaysOf(mode: string): OfferedReplay[] {
    const offered: OfferedReplay[] = [];
    for (const { path, note } of candidatesIn(this.openStore(), mode)) {
      let replay: PastGame;
      try {
        replay = this.raceableReplay(path, mode);
      } catch {
        continue;
      }
      const [name, summary] = [shortened(replay.settings.name, 16), summaryOf(replay) + note];
      if (!offered.some((other) => other.name === name && other.summary === summary))
        offered.push({ path, name, summary });
      if (offered.length === REPLAYS_OFFERED) break;
    }
    return offered;
  }

  /** Throws an InputError unless the file holds a whole game of `mode` that the current rules would play alike. */
  raceableReplay(path: string, mode: string): PastGame {
    const replay = this.loadReplay(path);
    const refusal = (fault: string) => new InputError(`The replay ${path} ${fault}. Give another rival.`);
    if (replay.ruleset.id !== mode) throw refusal(`is of ${replay.ruleset.title}, which is another game`);
    if (latestOf(replay).status === 'playing')
      throw refusal('is of an unfinished game, which has no score to beat');
    if (replay.differsAt !== undefined)
      throw refusal(`differs from the current rules at turn ${replay.differsAt}`);
    return replay;
  }
}

function candidatesIn(store: Store, mode: string): { path: string; note: string }[] {
  const replays = store.replays().filter((each) => each.mode === mode);
  const { entries } = store.scores(mode);
  const byGameId = new Map(replays.map((replay) => [replay.gameId, replay]));
  const practice = new Set(entries.filter(({ marks }) => marks.length > 0).map(({ gameId }) => gameId));
  const ranked = entries.flatMap(({ gameId, marks, pack }) =>
    marks.length > 0 || pack ? [] : (byGameId.get(gameId) ?? []),
  );
  const ruleSets = new Set(ranked.map(({ rules }) => rules));
  const top = [...ruleSets].flatMap((name) => ranked.find(({ rules }) => rules === name) ?? []);
  return [...new Set([...top, ...replays])].map((replay) => ({
    path: replay.path,
    note: top.includes(replay) ? ' (top)' : practice.has(replay.gameId) ? ' (practice)' : '',
  }));
}

function summaryOf({ ruleset, settings, steps }: PastGame): string {
  const score = counted(steps.at(-1)?.after.view.score ?? 0, 'point');
  return `${score} in ${ruleset.title}, seed ${shortened(unmistakable(settings.seed), 16)}`;
}
