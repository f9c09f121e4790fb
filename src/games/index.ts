import type { GameDefinition } from '../engine/definition.js';

/** Every game, in the order of the title menu. A new game is its folder and a line here. */
const REGISTRY = new Map<string, () => Promise<{ default: GameDefinition }>>([
  ['monster-run', () => import('./monster-run/index.js')],
  ['hero-quest', () => import('./hero-quest/index.js')],
  ['dungeon', () => import('./dungeon/index.js')],
]);

export const GAME_IDS: readonly string[] = [...REGISTRY.keys()];

/** Reads one game's code and no other's. Undefined if no game has this id. */
export async function loadGame(id: string): Promise<GameDefinition | undefined> {
  return (await REGISTRY.get(id)?.())?.default;
}

export function loadGames(): Promise<GameDefinition[]> {
  return Promise.all([...REGISTRY.values()].map(async (load) => (await load()).default));
}
