import type { Entries } from './lobby.js';

export const raceEntry: Entries = (lobby) => {
  const game = lobby.games.find(({ takesRivals }) => takesRivals);
  if (!game) return [];
  const open = async () => (await import('./race-menu.js')).pickRace(lobby, game);
  return {
    id: 'race',
    hotkey: 'v',
    label: 'Race a rival',
    detail: `${game.title} against a bot or a replay`,
    open,
  };
};
