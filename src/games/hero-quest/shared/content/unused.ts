import type { Location } from '../../../../content/location.js';
import { adviceOnRow } from '../../../../content/row-names.js';
import { warnOfUnused } from '../../../../content/shapes/common.js';
import type { Content, ItemRow, Table } from './shape.js';
import type { Tale } from './tale-shape.js';
import { GUIDES, PEOPLE } from './terms.js';

// The parts of finding unused content that both rule sets share.

/** Beating the last boss ends the game, so nothing that comes after it is ever seen. */
export function isEverOnSale({ bosses }: Content, { price, after = 0 }: ItemRow): boolean {
  return price !== undefined && after < bosses.length;
}

/** `obtainable` are the items that the rule set sells or gives away. */
export function warnOfUnusedItems(content: Content, obtainable: readonly string[], location: Location): void {
  const { hero, bosses, foes } = content;
  const drops = bosses.slice(0, -1).flatMap((id) => foes[id]?.drops ?? []);
  const advice =
    "Put it on sale with a price, give it to the hero, or add it to a boss's drops. Nothing comes after the last boss.";
  warnOfUnused(
    content,
    'items',
    [hero.weapon, ...hero.gear, ...hero.items, ...drops, ...obtainable],
    advice,
    location,
  );
}

/** The `first` rows, and all that they lead to, however indirectly. */
export function withAllThatFollow(
  first: readonly string[],
  following: (id: string) => readonly (string | undefined)[],
): string[] {
  const found = new Set(first);
  for (const id of found) for (const next of following(id)) if (next) found.add(next);
  return [...found];
}

/** For each of a tale's tables, the ids that its words can be for. */
export function subjectsOfTales({ items, foes, moves, decisions, bosses }: Content) {
  return {
    items: Object.keys(items),
    foes: Object.keys(foes),
    portraits: Object.keys(foes),
    landmarks: [...PEOPLE, ...bosses],
    tells: [...Object.keys(moves), 'feed'],
    questions: [...GUIDES, ...Object.values(decisions).map(({ asker }) => asker)],
    answers: Object.keys(decisions),
    legacies: Object.keys(decisions),
  } satisfies Partial<Record<keyof Tale, string[]>>;
}

/** Warns of words that a tale has for a row that isn't there. A built-in tale's may outlast their row. */
export function warnOfUnusedWords<Key extends string>(
  tales: Table<Readonly<Record<NoInfer<Key>, object>>>,
  subjects: Readonly<Record<Key, readonly string[]>>,
  location: Location,
): void {
  const builtInTales: typeof tales = Reflect.get(location.builtIn, 'tales');
  for (const key in subjects) {
    const known = [
      ...subjects[key],
      ...Object.values(builtInTales).flatMap((tale) => Object.keys(tale[key])),
    ];
    for (const [setting, tale] of Object.entries(tales)) {
      for (const id of Object.keys(tale[key]).filter((each) => !known.includes(each))) {
        const advice = adviceOnRow(id, [...new Set(subjects[key])], location.builtIn);
        location
          .at('tales', setting, key, id)
          .warn('unused', `can never appear, since nothing that it could be for has that id.${advice}`);
      }
    }
  }
}
