import type { GameDefinition } from '../engine/definition.js';
import type { Settings } from '../engine/settings.js';
import type { RulesName } from '../engine/variant.js';

type Loader = () => Promise<{ default: GameDefinition }>;

/** Every game, in the order of the title menu. A new game is its folder and an entry here. */
const REGISTRY = new Map<string, { classic: Loader; deep?: Loader }>([
  [
    'monster-run',
    {
      classic: () => import('./monster-run/classic/index.js'),
      deep: () => import('./monster-run/deep/index.js'),
    },
  ],
  [
    'hero-quest',
    {
      classic: () => import('./hero-quest/classic/index.js'),
      deep: () => import('./hero-quest/deep/index.js'),
    },
  ],
  [
    'dungeon',
    { classic: () => import('./dungeon/classic/index.js'), deep: () => import('./dungeon/deep/index.js') },
  ],
]);

export const GAME_IDS: readonly string[] = [...REGISTRY.keys()];

/** Reads the code of one game's rule set, and no other. Undefined if there is no such thing. */
export async function loadGame(
  id: string,
  rules: RulesName = 'classic',
): Promise<GameDefinition | undefined> {
  return (await REGISTRY.get(id)?.[rules]?.())?.default;
}

/** Every rule set of every game, each game's classic one first. */
export async function loadPlainGames(): Promise<GameDefinition[]> {
  const games = [];
  // One at a time, since jest fails to load two modules at once that import the same third.
  for (const load of [...REGISTRY.values()].flatMap((ruleSets) => Object.values(ruleSets)))
    games.push((await load()).default);
  return games;
}

/** The same, able to open files that hold a pack. */
export async function loadGamesWithPacks(): Promise<GameDefinition[]> {
  const games = await loadPlainGames();
  const { SHELF } = await import('./packs.js');
  return games.map((game) => SHELF.equip(game));
}

/** Just the rule sets that open these saves or replays, unless one holds a pack. */
export async function loadGamesFor(
  files: readonly { readonly mode: string; readonly settings: Settings }[],
): Promise<GameDefinition[]> {
  if (files.some(({ settings }) => settings.options.pack !== undefined)) return loadGamesWithPacks();
  const games = new Set<GameDefinition>();
  for (const { mode, settings } of files) {
    // For rules that don't exist, the classic ones say so.
    const game = await loadGame(mode, settings.options.rules === 'deep' ? 'deep' : 'classic');
    if (game) games.add(game);
  }
  return [...games];
}
