import { inTheCaseOf } from '../../../../content/shapes/common.js';
import { capitalised } from '../../../../engine/words.js';
import type { Content, Table } from './shape.js';
import type { Tale } from './tale-shape.js';
import { GROUND, MARKS, PEOPLE } from './terms.js';

/** Makes the changes that follow from a pack's own. */
export function settled<C extends Content>(content: C, builtIn: C): C {
  const map = content.map && inTheCaseOf([GROUND.wild, ...Object.values(MARKS)], content.map);
  const size = map?.[0] ? { width: map[0].length, height: map.length } : {};
  const ids = Object.keys(content.tales);
  const first = content.setting ?? ids.find((id) => !builtIn.tales[id]);
  const tales = Object.entries(content.tales)
    .sort(([a], [b]) => Number(b === first) - Number(a === first))
    .map(([id, tale]) => [id, withBossesRenamed(renamed(tale, content, builtIn), builtIn)]);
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

/** The townspeople's built-in lines call each boss by the name that it has now. A pack's own lines stand as written. */
function withBossesRenamed(tale: Tale, builtIn: Content): Tale {
  const updated = (line: string) => {
    const source = Object.values(builtIn.tales).find((told) => townLinesOf(told).includes(line));
    return builtIn.bosses.reduce(
      (text, id) => withNewName(text, source?.foes[id]?.name, tale.foes[id]?.name),
      line,
    );
  };
  const people = { ...tale.people };
  for (const id of PEOPLE) {
    const {
      news,
      asides: [first, ...others],
    } = people[id];
    people[id] = { ...people[id], news: news.map(updated), asides: [updated(first), ...others.map(updated)] };
  }
  return {
    ...tale,
    people,
    questions: mapped(tale.questions, updated),
    shortages: mapped(tale.shortages, updated),
  };
}

function townLinesOf({ people, questions, shortages }: Tale): string[] {
  const talk = Object.values(people).flatMap(({ news, asides }) => [...news, ...asides]);
  return [...talk, ...Object.values(questions), ...Object.values(shortages)];
}

/** A name may be said without its first word, as "Aldous" is for "Sir Aldous". */
function withNewName(line: string, old: string | undefined, name: string | undefined): string {
  if (old === undefined || name === undefined || old === name) return line;
  const mention = new RegExp(`\\b(?:${old}|${capitalised(old)}|${old.split(' ').at(-1)})\\b`, 'g');
  return line.replace(mention, (_, index: number) =>
    /(^|[.!?] )$/.test(line.slice(0, index)) ? capitalised(name) : name,
  );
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
