import type { GameDefinition } from '../engine/definition.js';
import { InputError } from '../engine/errors.js';
import { canonical, listed, quoted } from '../engine/words.js';
import { GAME_IDS, loadGame } from '../games/index.js';
import { suggestion } from '../ui/text/suggest.js';

export async function findGame(typed: string): Promise<GameDefinition> {
  const game = await loadGame(canonical(typed));
  if (game) return game;
  const advice = suggestion(typed, GAME_IDS) || ` Choose ${listed(GAME_IDS, 'or')}.`;
  throw new InputError(`${quoted(typed)} is not a game.${advice}`);
}
