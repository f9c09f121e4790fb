import type { Chronicle, Collection, Species, StoryEnding } from '../../engine/chronicle.js';
import type { GameDefinition } from '../../engine/definition.js';
import { required } from '../../engine/errors.js';
import { once } from '../../engine/memo.js';
import { hasRuleSet, type ShippedPack } from '../adventures.js';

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
  return games.flatMap((game) => {
    const { chronicle } = game;
    if (!chronicle) return [];
    const ofPacks = packs
      .filter((pack) => hasRuleSet(pack, game))
      .map((pack) => ({ game, chronicle: chronicleOfPack(pack), pack: pack.id }));
    return [{ game, chronicle }, ...ofPacks];
  });
}

/**
 * A pack may give a built-in id to a creature or an ending of its own, so its own get ids such as `the-hive/wasp`.
 * Those that it leaves as they were count as the built-in ones. It has no feats, which were set for other content.
 */
function chronicleOfPack(pack: ShippedPack): Chronicle {
  const { bestiary, endings } = pack.collection;
  // Only to judge a game is the pack's content needed.
  const whole = once(() => required(pack.game.chronicle, 'chronicle'));
  const idAmong = (own: readonly { readonly id: string }[], id: string) =>
    own.some((row) => row.id === id) ? `${pack.id}/${id}` : id;
  return {
    feats: [],
    bestiary: bestiary.map((species) => ({
      ...species,
      id: idAmong(bestiary, species.id),
      isBeatenIn: (result) =>
        whole().bestiary.some((each) => each.id === species.id && each.isBeatenIn?.(result)),
    })),
    endings: endings.map((ending) => ({ ...ending, id: idAmong(endings, ending.id) })),
    findingsOf(game) {
      const { met, beaten, ending, ...rest } = whole().findingsOf(game);
      return {
        ...rest,
        met: met.map((id) => idAmong(bestiary, id)),
        beaten: beaten.map((id) => idAmong(bestiary, id)),
        ending: ending && idAmong(endings, ending),
      };
    },
  };
}

/** What a game made of a pack has to be found that the `builtIn` game lacks, as plain data. */
export function collectionAdded(packed: GameDefinition, builtIn: GameDefinition): Collection {
  const { bestiary, endings } = required(packed.chronicle, 'chronicle');
  const old = required(builtIn.chronicle, 'chronicle');
  return {
    bestiary: bestiary
      .filter((species) => !old.bestiary.some((other) => isSameSpecies(species, other)))
      .map(({ isBeatenIn: _, ...data }) => data),
    endings: endings.filter((ending) => !old.endings.some((other) => isSameEnding(ending, other))),
  };
}

function isSameSpecies(own: Species, old: Species): boolean {
  const isNamedAlike = (own.names ?? []).every(({ setting, name }) =>
    old.names?.some((other) => other.setting === setting && other.name === name),
  );
  return own.id === old.id && own.name === old.name && own.facts === old.facts && isNamedAlike;
}

function isSameEnding(own: StoryEnding, old: StoryEnding): boolean {
  return own.id === old.id && own.name === old.name;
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
