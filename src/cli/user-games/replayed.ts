import { codeNeeded, isStandIn, refuseOtherGame } from '../../authoring/games/stand-in.js';
import { gameRecordedIn } from '../../storage/replays/format.js';
import type { Replay } from '../../storage/replays/reader.js';
import { openArchive } from '../assemble.js';
import { findOwnGame } from '../find-game.js';

/** The path that was typed to start the game of this replay, if that was on this machine. */
async function sourceOfReplay(path: string): Promise<string | undefined> {
  const gameId = gameRecordedIn(path);
  const archive = await openArchive().catch(() => undefined);
  return gameId && archive?.sources.recall(gameId);
}

/** The replay with rules that can be played, which for a user's game means its code. `typed` is `--game`. */
export async function withRules(replay: Replay, path: string, typed: string | undefined): Promise<Replay> {
  if (typed === undefined && !isStandIn(replay.ruleset)) return replay;
  const source = typed ?? (await sourceOfReplay(path));
  if (source === undefined) throw codeNeeded(replay.ruleset.title);
  const game = await findOwnGame(source);
  refuseOtherGame(game, replay.ruleset);
  return { ...replay, ruleset: game.configure() };
}

/** The MODE that starts the replay's game again. */
export async function modeToType({ ruleset }: Replay, path: string): Promise<string> {
  if (!isStandIn(ruleset)) return ruleset.source ?? ruleset.id;
  return (await sourceOfReplay(path)) ?? './GAME.ts';
}
