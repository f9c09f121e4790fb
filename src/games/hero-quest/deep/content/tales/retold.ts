import type { Table } from '../../../shared/content/shape.js';
import type { Tale } from '../../../shared/content/tale-shape.js';
import { PEOPLE, type PersonId } from '../../../shared/content/terms.js';
import type { DeepTale } from '../shape.js';

/** What a tale adds or changes for the long night, laid out to be read. */
export interface Retelling {
  readonly focus: string;
  readonly items: Table<string>;
  /** Skills, quirks and moves. */
  readonly names: Table<string>;
  /** Callings and perks. */
  readonly gifts: Table<readonly [name: string, flavour: string]>;
  /** In place of news that names the classic kits. */
  readonly news: Partial<Record<PersonId, readonly string[]>>;
  /** In place of small talk that is untrue on this night. */
  readonly asides?: Partial<Record<PersonId, readonly [string, ...string[]]>>;
  readonly bosses: Table<{ readonly weakness: string; readonly turning: string }>;
  /** Those that the classic rules lack. */
  readonly monsters: Table<{
    readonly name: string;
    readonly entrance: string;
    readonly portrait: string;
    readonly turning?: string;
  }>;
  /** For the bosses' moves that the classic rules lack. */
  readonly tells: Table<string>;
  readonly sites: Table<{
    readonly name: string;
    readonly question: string;
    readonly answers: Table<readonly [label: string, reply: string, legacy: string]>;
  }>;
}

function each<T, U>(table: Table<T>, pick: (row: T, id: string) => U): Table<U> {
  return Object.fromEntries(Object.entries(table).map(([id, row]) => [id, pick(row, id)]));
}

export function retold(
  tale: Tale,
  { focus, items, names, gifts, news, asides, bosses, monsters, tells, sites }: Retelling,
): DeepTale {
  const answers = Object.fromEntries(Object.values(sites).flatMap((site) => Object.entries(site.answers)));
  const people = { ...tale.people };
  for (const id of PEOPLE)
    people[id] = {
      ...people[id],
      news: news[id] ?? people[id].news,
      asides: asides?.[id] ?? people[id].asides,
    };
  return {
    ...tale,
    focus,
    people,
    items: { ...tale.items, ...items },
    names: { ...names, ...each(gifts, ([name]) => name), ...each(sites, ({ name }) => name) },
    flavour: each(gifts, ([, flavour]) => flavour),
    foes: {
      ...each(tale.foes, (part, id) => ({ ...part, weakness: bosses[id]?.weakness })),
      ...each(monsters, ({ name, entrance }) => ({ name, entrance })),
    },
    portraits: { ...tale.portraits, ...each(monsters, ({ portrait }) => portrait.split('\n').slice(1)) },
    tells: { ...tale.tells, ...tells },
    turnings: Object.fromEntries(
      Object.entries({ ...bosses, ...monsters }).flatMap(([id, { turning }]) =>
        turning ? [[id, turning]] : [],
      ),
    ),
    questions: { ...tale.questions, ...each(sites, ({ question }) => question) },
    answers: { ...tale.answers, ...each(answers, ([label, reply]) => ({ label, reply })) },
    legacies: { ...tale.legacies, ...each(answers, ([, , legacy]) => legacy) },
  };
}
