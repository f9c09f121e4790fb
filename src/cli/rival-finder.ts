import { type CheckedReplay, RivalFinder } from '../app/rivals/rival-finder.js';
import type { Store } from '../app/store.js';
import { isFolder } from '../authoring/modules/sources.js';
import type { RunFlags } from '../bots/jobs/planning.js';
import type { PlayedGame } from '../bots/match.js';
import type { Ruleset } from '../engine/ruleset.js';
import { GAMES } from '../games/index.js';
import { isPresent } from '../storage/disk/reading.js';
import { findRuleset, rulesetAgain } from '../storage/find-game.js';
import { gameRecordedIn } from '../storage/replays/format.js';
import { readReplay } from '../storage/replays/reader.js';
import { verifyReplay } from '../storage/replays/verifier.js';
import { playOneGame } from './run-bots.js';

/** Connects a RivalFinder to the files and bots of this machine. */
export class LocalRivalFinder extends RivalFinder {
  override readonly findRuleset = findRuleset;
  override readonly recordedRuleset = rulesetAgain;

  constructor(
    openStore: () => Store,
    private readonly flags: RunFlags = {},
  ) {
    super(openStore);
  }

  override playBot(ruleset: Ruleset, bot: string, seed: string): Promise<PlayedGame> {
    return playOneGame(ruleset, { bot, seed, showsLogs: false }, this.flags);
  }

  protected override isFile(path: string): boolean {
    return isPresent(path) && !isFolder(path);
  }

  protected override hasReplayHeader(path: string): boolean {
    return gameRecordedIn(path) !== undefined;
  }

  protected override loadReplay(path: string): CheckedReplay {
    const replay = readReplay(path, GAMES);
    return { ...replay, differsAt: verifyReplay(replay)?.turn };
  }
}
