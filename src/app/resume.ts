import { loadUserGame } from '../authoring/games/load.js';
import type { Launcher } from './launcher.js';
import type { Session } from './session.js';

/** Takes up a saved game, by default the latest. `source` is the module of the user's game that the save is of. */
export async function resumeGame(
  launcher: Launcher,
  slot: string | undefined,
  source?: string,
): Promise<Session> {
  const game = source === undefined ? undefined : await loadUserGame(source);
  const found = launcher.openStore().resume(slot, { autosave: launcher.isByKeyboard, game });
  return 'source' in found ? resumeGame(launcher, found.slot, found.source) : found;
}
