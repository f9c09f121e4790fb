import type { Challenge, OfferedReplay, RaceTerms, RivalFinder } from '../../app/rivals/rival-finder.js';
import type { RunFlags } from '../../bots/jobs/planning.js';
import { InputError } from '../../engine/errors.js';
import { counted, shortened, unmistakable } from '../../engine/words.js';
import type { Archive } from '../../storage/archive.js';
import { isFolder, isPresent } from '../../storage/disk/reading.js';
import { gameRecordedIn } from '../../storage/replays/format.js';
import type { Replay } from '../../storage/replays/reader.js';
import { findRuleset } from '../find-game.js';
import { botRival } from './bot-rival.js';
import { raceableReplay, replayRival } from './replay-rival.js';

const BOT_FILE = /\.([cm]?[jt]s|py)$/i;
const REPLAY_FILE = /\.jsonl?$/i;
/** With the bots and the row to type in they make nine, so each has a key of one digit. */
const REPLAYS_OFFERED = 5;

/** Finds rivals among the bots and files of this machine. */
export class LocalRivalFinder implements RivalFinder {
  constructor(
    private readonly openArchive: () => Promise<Archive>,
    private readonly flags: RunFlags = {},
  ) {}

  /** Only a file that is named as code is ever run, so a friend's replay never is, however damaged. */
  isReplay(rival: string): boolean {
    if (rival.startsWith('exec:')) return false;
    if (REPLAY_FILE.test(rival) || gameRecordedIn(rival) !== undefined) return true;
    return /[./\\]/.test(rival) && !BOT_FILE.test(rival) && isPresent(rival) && !isFolder(rival);
  }

  async replaysOf(mode: string): Promise<OfferedReplay[]> {
    const offered: OfferedReplay[] = [];
    for (const { path, note } of candidatesIn(await this.openArchive(), mode)) {
      const replay = await raceableReplay(path, mode).catch(() => undefined);
      if (!replay) continue;
      const [name, summary] = [shortened(replay.settings.name, 16), summaryOf(replay) + note];
      if (!offered.some((other) => other.name === name && other.summary === summary))
        offered.push({ path, name, summary });
      if (offered.length === REPLAYS_OFFERED) break;
    }
    return offered;
  }

  async arrange(challenge: Challenge): Promise<RaceTerms> {
    const { rival, mode, options } = challenge;
    if (rival.trim() === '') throw new InputError('--rival is empty. Give a bot, such as best, or a replay.');
    if (this.isReplay(rival)) return replayRival(challenge);
    return botRival(await findRuleset(mode, options), challenge, this.flags);
  }
}

function candidatesIn(archive: Archive, mode: string): { path: string; note: string }[] {
  const replays = archive.replays().filter((each) => each.mode === mode);
  const { entries } = archive.scores(mode);
  const ranked = entries.flatMap(({ gameId, marks, pack }) =>
    marks.length > 0 || pack ? [] : replays.filter((replay) => replay.gameId === gameId),
  );
  const top = ranked.filter((one) => one === ranked.find(({ rules }) => rules === one.rules));
  return [...new Set([...top, ...replays])].map((replay) => {
    const isPractice = entries.some(({ gameId, marks }) => gameId === replay.gameId && marks.length > 0);
    return { path: replay.path, note: top.includes(replay) ? ' (top)' : isPractice ? ' (practice)' : '' };
  });
}

function summaryOf({ ruleset, settings, steps }: Replay): string {
  const score = counted(steps.at(-1)?.after.view.score ?? 0, 'point');
  return `${score} in ${ruleset.title}, seed ${shortened(unmistakable(settings.seed), 16)}`;
}
