import type { Chronicle, Species, StoryEnding } from '../../engine/chronicle.js';
import type { GameDefinition } from '../../engine/definition.js';
import type { ShippedPack } from '../adventures.js';

/** A rule set that has records, or what a shipped pack adds to those of its rule set. */
export interface Chronicled {
  readonly game: GameDefinition;
  readonly chronicle: Chronicle;
  /** The id of that pack. */
  readonly pack?: string;
}

export function withChronicles(
  games: readonly GameDefinition[],
  packs: readonly ShippedPack[] = [],
): Chronicled[] {
  const ruleSets = games.flatMap((game) => {
    const { chronicle } = game;
    return chronicle ? { game, chronicle } : [];
  });
  const ofPacks = packs.flatMap((pack) => {
    const builtIn = ruleSets.find(({ game }) => isOf(game, pack));
    const whole = pack.game.chronicle;
    if (!builtIn || !whole) return [];
    return { game: builtIn.game, chronicle: additionsOf(pack.id, whole, builtIn.chronicle), pack: pack.id };
  });
  return [...ruleSets, ...ofPacks];
}

/**
 * A pack may give a built-in id to a creature or an ending of its own, so its own get ids such as `the-hive/wasp`.
 * Those that it leaves as they were count as the built-in ones. It has no feats, which were set for other content.
 */
function additionsOf(pack: string, whole: Chronicle, builtIn: Chronicle): Chronicle {
  const bestiary = whole.bestiary.filter((own) => !builtIn.bestiary.some((old) => isSameSpecies(own, old)));
  const endings = whole.endings.filter((own) => !builtIn.endings.some((old) => isSameEnding(own, old)));
  const idAmong = (own: readonly { readonly id: string }[], id: string) =>
    own.some((row) => row.id === id) ? `${pack}/${id}` : id;
  return {
    feats: [],
    bestiary: bestiary.map((species) => ({ ...species, id: idAmong(bestiary, species.id) })),
    endings: endings.map((ending) => ({ ...ending, id: idAmong(endings, ending.id) })),
    findingsOf(game) {
      const { met, beaten, ending, ...rest } = whole.findingsOf(game);
      return {
        ...rest,
        met: met.map((id) => idAmong(bestiary, id)),
        beaten: beaten.map((id) => idAmong(bestiary, id)),
        ending: ending && idAmong(endings, ending),
      };
    },
  };
}

function isSameSpecies(own: Species, old: Species): boolean {
  const isNamedAlike = [...(own.names ?? [])].every(([setting, name]) => name === old.names?.get(setting));
  return own.id === old.id && own.name === old.name && own.facts === old.facts && isNamedAlike;
}

function isSameEnding(own: StoryEnding, old: StoryEnding): boolean {
  return own.id === old.id && own.name === old.name;
}

/** Whether it was played under this rule set, with any pack or none. */
export function isOf({ id, rules }: GameDefinition, played: { mode: string; rules: string }): boolean {
  return played.mode === id && played.rules === rules;
}

/** Each game's rows, with those that its rule sets share given once. */
export function rowsByGame<Row extends { readonly id: string }>(
  ruleSets: readonly Chronicled[],
  rowsOf: (chronicle: Chronicle) => readonly Row[],
): { mode: string; pack: string | undefined; row: Row }[] {
  const all = ruleSets.flatMap(({ game, chronicle, pack }) =>
    rowsOf(chronicle).map((row) => ({ mode: game.id, pack, row })),
  );
  return all.filter((one) => one === all.find(({ mode, row }) => mode === one.mode && row.id === one.row.id));
}
