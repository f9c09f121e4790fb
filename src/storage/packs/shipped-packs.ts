import { readFileSync } from 'node:fs';
import { levelsOf, type ShippedPack } from '../../app/adventures.js';
import { collectionAdded } from '../../app/records/chronicles.js';
import { withRules } from '../../engine/definition.js';
import { messageOf, required } from '../../engine/errors.js';
import { once } from '../../engine/memo.js';
import { ruleSetsOf } from '../../games/index.js';
import { digest } from '../disk/documents.js';
import { ifPossible } from '../disk/faults.js';
import { readPack } from './open-pack.js';
import { shippedFiles } from './shipped-files.js';

// Reading every pack's YAML would hold up the title menu for about a second, so the build reads them, and
// leaves an index beside the code. An entry is found by the digest of its file, and so can't be out of date.

/** All that is needed of a pack's file, as plain data. */
interface IndexEntry extends Omit<ShippedPack, 'id' | 'path' | 'game'> {
  /** The value of the option `pack`. */
  readonly text: string;
}

type PackIndex = Readonly<Record<string, IndexEntry>>;

/** In the order of their ids, with a message for each that has a mistake. */
export const readShippedPacks = once(() => {
  const index = builtIndex();
  const packs: ShippedPack[] = [];
  const problems: string[] = [];
  for (const [id, path] of shippedFiles()) {
    try {
      packs.push(shippedPack(id, path, index[digestOf(path)] ?? indexEntry(path)));
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  return { packs, problems };
});

/** One that someone has broken is left out, so that the rest of the program still works. */
export function shippedPacks(): readonly ShippedPack[] {
  return readShippedPacks().packs;
}

/** What the build writes to `packs.json`. */
export function packIndex(): PackIndex {
  const entries = [...shippedFiles().values()].map((path) =>
    ifPossible(() => [digestOf(path), indexEntry(path)]),
  );
  return Object.fromEntries(entries.filter((entry) => entry !== undefined));
}

/** Source that is run without being built has none. */
function builtIndex(): PackIndex {
  return ifPossible(() => JSON.parse(readFileSync(new URL('packs.json', import.meta.url), 'utf8'))) ?? {};
}

function digestOf(path: string): string {
  return digest(readFileSync(path));
}

function indexEntry(path: string): IndexEntry {
  const { game, name, summary } = readPack(path);
  const { id: mode, rules } = game;
  const { title, variant, options } = game.configure();
  const pack = required(variant.pack, 'label of a pack');
  const text = required(options.pack, 'text of a pack');
  const collection = collectionAdded(game, withRules(ruleSetsOf(mode), rules));
  return { mode, rules, pack, title, name, summary, levels: levelsOf(game), collection, text };
}

function shippedPack(id: string, path: string, { text, ...entry }: IndexEntry): ShippedPack {
  return {
    ...entry,
    id,
    path,
    get game() {
      return withRules(ruleSetsOf(entry.mode), entry.rules).withPack(text);
    },
  };
}
