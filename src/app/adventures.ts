import type { Collection } from '../engine/chronicle.js';
import type { GameDefinition } from '../engine/definition.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { PackLabel, RulesName } from '../engine/variant.js';

/** What a score, a save or a record says that its game was. */
export interface Played {
  readonly mode: string;
  readonly rules: string;
  readonly pack?: PackLabel | undefined;
}

/** A rule set with its built-in content, or with a shipped pack. Each has its own records. */
export interface Adventure extends Played {
  readonly rules: RulesName;
  /** Such as "Dungeon", or "Dungeon: The Hive". */
  readonly title: string;
  readonly summary: string;
  /** How many difficulties it has. */
  readonly levels: number;
  /** A pack's content is put together when this is first read, so a list of packs should leave it alone. */
  readonly game: GameDefinition;
}

/** A pack that comes with the games. */
export interface ShippedPack extends Adventure {
  /** What `--pack` calls it. The id in its `pack` label is made from its content. */
  readonly id: string;
  readonly pack: PackLabel;
  readonly name: string;
  readonly path: string;
  /** The creatures and endings that it adds or changes. */
  readonly collection: Collection;
}

/** Everything that comes with the package. */
export interface Catalogue {
  readonly games: readonly GameDefinition[];
  readonly packs: readonly ShippedPack[];
}

export function playedOf({ id, variant }: Ruleset): Played {
  return { mode: id, rules: variant.rules, pack: variant.pack };
}

export function builtInAdventure(game: GameDefinition): Adventure {
  const { id: mode, rules, title, summary } = game;
  return { mode, rules, title, summary, levels: levelsOf(game), game };
}

export function levelsOf({ options }: GameDefinition): number {
  return options.find(({ name }) => name === 'difficulty')?.values?.length ?? 1;
}

/** Whether it is played under this rule set, with any pack or none. */
export function hasRuleSet(played: Played, { id, rules }: GameDefinition): boolean {
  return played.mode === id && played.rules === rules;
}

export function isSameAdventure(a: Played, b: Played): boolean {
  return a.mode === b.mode && a.rules === b.rules && a.pack?.id === b.pack?.id;
}

/** It goes by content, so it finds the pack for an exact copy, and none for an edited one. */
export function shippedPackOf(packs: readonly ShippedPack[], played: Played): ShippedPack | undefined {
  return packs.find((pack) => isSameAdventure(pack, played));
}
