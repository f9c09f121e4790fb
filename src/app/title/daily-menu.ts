import { dailySeed } from '../seeds.js';
import type { Session } from '../session.js';
import { resumable } from './continue.js';
import type { Entries, Lobby } from './lobby.js';
import { begin, gameEntries, pickRules } from './new-game.js';

export const dailyEntry: Entries = (lobby) => ({
  id: 'daily',
  hotkey: 't',
  label: 'Daily game',
  detail: `The same for everyone today, ${dailySeed()}`,
  open: () => pickDaily(lobby),
});

/** Today's game is taken up where it was left, rather than begun twice. */
async function pickDaily(lobby: Lobby): Promise<Session | undefined> {
  const id = await lobby.dialogs.pick({ title: `Daily game, ${dailySeed()}`, rows: gameEntries(lobby) });
  const game = id === undefined ? undefined : await pickRules(lobby, id);
  if (!game) return undefined;
  const begun = resumable(lobby, lobby.store.slots()).find(
    ({ mode, rules, pack, seed }) => !pack && mode === id && rules === game.rules && seed === dailySeed(),
  );
  return begun ? lobby.launcher.resume(begun.name) : begin(lobby, game, { daily: true, seed: undefined });
}
