import { setImmediate as nextTurnOfEventLoop } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import type { PlayedGame, Simulation } from './simulation.js';

const BATCH_MILLISECONDS = 100;
/** Keeps a batch small in memory however quick its games are. */
const BATCH_GAMES = 500;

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
    const batch: PlayedGame[] = [];
    const play = () => fill(batch, simulation, games);
    if (simulation.bot.isBuiltIn) play();
    else interrupted = isCutShort(play);
    for (const played of batch) simulation.record(played);
    progressed();
    await nextTurnOfEventLoop();
  }
}

function fill(batch: PlayedGame[], simulation: Simulation, games: number): void {
  const deadline = performance.now() + BATCH_MILLISECONDS;
  const size = Math.min(BATCH_GAMES, games - simulation.games);
  do batch.push(simulation.play(simulation.games + batch.length + 1));
  while (batch.length < size && performance.now() < deadline);
}

/** A listener can't run while a user's bot is stuck in a loop, but this stops it at Ctrl-C even then. */
function isCutShort(work: () => void): boolean {
  try {
    runInNewContext('work()', { work }, { breakOnSigint: true, displayErrors: false });
    return false;
  } catch (error) {
    if (Object(error).code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') return true;
    throw error;
  }
}
