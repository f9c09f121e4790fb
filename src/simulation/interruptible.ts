import { setImmediate as nextTurnOfEventLoop } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import type { PlayedGame, Simulation } from './simulation.js';

const BATCH_MILLISECONDS = 100;

/** Plays until `games` are recorded or Ctrl-C is pressed, calling `progressed` after each batch. */
export async function runUntilInterrupted(
  simulation: Simulation,
  games: number,
  progressed: () => void,
): Promise<void> {
  let interrupted = false;
  // Never removed: npx passes Ctrl-C on, so a second one arrives while the report is being printed.
  process.on('SIGINT', () => {
    interrupted = true;
  });
  while (!interrupted && simulation.games < games) {
    if (simulation.bot.isBuiltIn) playBatch(simulation, games, (played) => simulation.record(played));
    else interrupted = isBatchCutShort(simulation, games);
    progressed();
    await nextTurnOfEventLoop();
  }
}

function playBatch(simulation: Simulation, games: number, keep: (played: PlayedGame) => void): void {
  const deadline = performance.now() + BATCH_MILLISECONDS;
  let number = simulation.games;
  do keep(simulation.play(++number));
  while (number < games && performance.now() < deadline);
}

/**
 * A listener can't run while a user's bot is stuck in a loop, but `breakOnSigint` stops it even then.
 * That may be at any instruction, so the games are recorded only afterwards.
 */
function isBatchCutShort(simulation: Simulation, games: number): boolean {
  const batch: PlayedGame[] = [];
  const work = () => playBatch(simulation, games, (played) => batch.push(played));
  try {
    runInNewContext('work()', { work }, { breakOnSigint: true, displayErrors: false });
    return false;
  } catch (error) {
    if (Object(error).code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') return true;
    throw error;
  } finally {
    for (const played of batch) simulation.record(played);
  }
}
