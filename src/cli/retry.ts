import { anotherTry } from '../app/history.js';
import { Session } from '../app/session.js';
import { InputError } from '../engine/errors.js';
import { loadGames } from '../games/index.js';
import { readReplay } from '../storage/replays/reader.js';
import { verifyReplay } from '../storage/replays/verifier.js';
import type { GameFlags } from './flags.js';
import { playThrough } from './frontend.js';
import { keep } from './launcher.js';

/** The end screen's "another try", for those who play by lines or have left that screen. */
export async function retryCommand(file: string, flags: GameFlags): Promise<void> {
  const replay = readReplay(file, await loadGames());
  const mismatch = verifyReplay(replay);
  if (mismatch)
    throw new InputError(`${file} differs from today's rules at turn ${mismatch.turn}. Start a new game.`);
  const lost = Session.start(replay.ruleset, replay.settings, replay.marks);
  for (const { choice } of replay.steps) lost.play(choice);
  const retry = anotherTry(lost);
  if (!retry)
    throw new InputError(`${file} is not a lost game with a safe moment to go back to. Start a new game.`);
  const sitting = await keep(retry.start(), flags);
  await playThrough(sitting, flags);
}
