import type { Chronicle } from '../../engine/chronicle.js';
import type { GameDefinition } from '../../engine/definition.js';

/** A rule set that has records. */
export interface Chronicled {
  readonly game: GameDefinition;
  readonly chronicle: Chronicle;
}

export function withChronicles(games: readonly GameDefinition[]): Chronicled[] {
  return games.flatMap((game) => (game.chronicle ? { game, chronicle: game.chronicle } : []));
}

export function isOf({ id, rules }: GameDefinition, played: { mode: string; rules: string }): boolean {
  return played.mode === id && played.rules === rules;
}

/** Each game's rows, with those that its rule sets share given once. */
export function rowsByGame<Row extends { readonly id: string }>(
  ruleSets: readonly Chronicled[],
  rowsOf: (chronicle: Chronicle) => readonly Row[],
): { mode: string; row: Row }[] {
  const all = ruleSets.flatMap(({ game, chronicle }) =>
    rowsOf(chronicle).map((row) => ({ mode: game.id, row })),
  );
  return all.filter((one) => one === all.find(({ mode, row }) => mode === one.mode && row.id === one.row.id));
}
