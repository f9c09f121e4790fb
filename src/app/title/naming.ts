import { titleOf } from '../../authoring/games/mode.js';
import { titleWith, type Variant } from '../../engine/variant.js';
import type { Lobby } from './lobby.js';

/** The full title of the game that a save or a replay is of. */
export function titleIn({ games }: Lobby, played: Variant & { readonly mode: string }): string {
  const { mode, rules } = played;
  const { title = titleOf(mode) } = games.find((game) => game.id === mode && game.rules === rules) ?? {};
  return titleWith(title, played);
}
