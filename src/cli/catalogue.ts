import type { Catalogue } from '../app/adventures.js';
import { GAMES } from '../games/index.js';
import { shippedPacks } from '../storage/packs/shipped-packs.js';

/** Importing this loads every rule set, which a plain game puts off until it ends. */
export function catalogue(): Catalogue {
  return { games: GAMES, packs: shippedPacks() };
}
