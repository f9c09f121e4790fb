import { inTheCaseOf } from '../../../../content/shapes/common.js';
import type { Content, Table } from './shape.js';
import type { Tale } from './tale-shape.js';
import { GROUND, MARKS } from './terms.js';

/** Makes the changes that follow from a pack's own. */
export function settled<C extends Content>(content: C, builtIn: C): C {
  const map = content.map && inTheCaseOf([GROUND.wild, ...Object.values(MARKS)], content.map);
  const size = map?.[0] ? { width: map[0].length, height: map.length } : {};
  const ids = Object.keys(content.tales);
  const first = content.setting ?? ids.find((id) => !builtIn.tales[id]);
  const tales = Object.entries(content.tales)
    .sort(([a], [b]) => Number(b === first) - Number(a === first))
    .map(([id, tale]) => [id, renamed(tale, content, builtIn)]);
  return { ...content, map, land: { ...content.land, ...size }, tales: Object.fromEntries(tales) };
}

/** A tale's names come before a row's own, which would leave a pack that renames a row with nothing to show for it. */
function renamed(tale: Tale, content: Content, builtIn: Content): Tale {
  const told = Object.values(builtIn.tales);
  const foes = overruled(content.foes, builtIn.foes, 'name', (id) =>
    told.some(({ foes }) => foes[id]?.name === tale.foes[id]?.name),
  );
  const portraits = Object.entries(content.foes).flatMap(([id, { portrait }]) =>
    portrait ? [[id, portrait]] : [],
  );
  const answers = overruled(content.decisions, builtIn.decisions, 'name', (id) =>
    told.some(({ answers }) => answers[id]?.label === tale.answers[id]?.label),
  );
  return {
    ...tale,
    // The rest of a part speaks of the foe by its old name.
    foes: {
      ...tale.foes,
      ...mapped(foes, (name, id) =>
        told.some((old) => old.foes[id] === tale.foes[id]) ? { name } : { ...tale.foes[id], name },
      ),
    },
    items: {
      ...tale.items,
      ...overruled(content.items, builtIn.items, 'name', (id) =>
        told.some(({ items }) => items[id] === tale.items[id]),
      ),
    },
    tells: {
      ...tale.tells,
      ...overruled(content.moves, builtIn.moves, 'tell', (id) =>
        told.some(({ tells }) => tells[id] === tale.tells[id]),
      ),
    },
    answers: {
      ...tale.answers,
      ...mapped(answers, (label, id) => ({ reply: 'So be it.', ...tale.answers[id], label })),
    },
    portraits: { ...tale.portraits, ...Object.fromEntries(portraits) },
  };
}

/** The words that a pack has changed under `key`, of the rows for which it has left the tale's own as they were. */
export function overruled<Key extends string>(
  rows: Table<{ readonly [K in Key]?: string }>,
  builtIn: Table<{ readonly [K in Key]?: string }>,
  key: Key,
  isLeft: (id: string) => boolean,
): Table<string> {
  return Object.fromEntries(
    Object.entries(rows).flatMap(([id, row]) => {
      const words = row[key];
      return words !== undefined && builtIn[id] && words !== builtIn[id][key] && isLeft(id)
        ? [[id, words]]
        : [];
    }),
  );
}

function mapped<T>(rows: Table<string>, change: (words: string, id: string) => T): Table<T> {
  return Object.fromEntries(Object.entries(rows).map(([id, words]) => [id, change(words, id)]));
}
