import type { Chronicle, Findings, Playthrough, Species } from '../../../engine/chronicle.js';
import { samePoint } from '../../../engine/grid.js';
import { withArticle } from '../../../engine/words.js';
import type { DeepContent, FoeRow } from './content/shape.js';
import type { DeepDungeonFrame, Member } from './schema.js';

type Descent = Playthrough<DeepDungeonFrame>;

/** A wild monster goes by its kind, and an evolved one by its kind and how many made it, as `emoo-5`. */
function formId(kind: string, rank: number, evolveAt: readonly number[]): string {
  return rank === 0 ? kind : `${kind}-${evolveAt[rank - 1]}`;
}

function wildUnder({ view }: DeepDungeonFrame): string[] {
  return view.things.flatMap((thing) =>
    thing.type === 'wild' && samePoint(thing, view.player) ? thing.kind : [],
  );
}

function foeIn({ view }: DeepDungeonFrame): string[] {
  return view.battle ? [view.battle.breed] : [];
}

/** A monster that has just evolved stands in front. */
function evolvedIn(descent: Descent): Member[] {
  return descent.stepsWith('evolved').flatMap(({ after: { view } }) => view.party[view.front] ?? []);
}

/** The kind of each monster that a dilemma gave. It joins the end of the party, unless it evolves at once. */
function recruitsIn(descent: Descent): string[] {
  const trades = descent.stepsWith('caught').filter(({ before }) => before.phase === 'dilemma');
  return trades.flatMap(({ after: { events, view } }) => {
    const hasEvolved = events.some(({ type }) => type === 'evolved');
    return view.party.at(hasEvolved ? view.front : -1)?.kind ?? [];
  });
}

function findingsOf(descent: Descent, evolveAt: readonly number[]): Findings {
  const raised = [...descent.opening.view.party, ...evolvedIn(descent)].map(({ kind, rank }) =>
    formId(kind, rank, evolveAt),
  );
  const battlesWon = [...descent.stepsWith('victory'), ...descent.stepsWith('escaped')];
  return {
    met: [
      ...raised,
      ...recruitsIn(descent),
      ...descent.stepsWith('met').flatMap(({ after }) => wildUnder(after)),
      ...descent.stepsWith('engaged').flatMap(({ after }) => foeIn(after)),
    ],
    beaten: [
      ...raised,
      ...recruitsIn(descent),
      ...descent.stepsWith('caught').flatMap(({ before }) => wildUnder(before)),
      ...battlesWon.flatMap(({ before }) => foeIn(before)),
    ],
  };
}

function bestiaryOf(content: DeepContent): Species[] {
  const { kinds, evolveAt, breeds, floors, guardians, boss, bosses, words } = content;
  const forms = Object.entries(kinds).flatMap(([kind, { forms }]) =>
    forms.map(({ name, health, power, move }, rank) => ({
      id: formId(kind, rank, evolveAt),
      name,
      facts: `health ${health}, power ${power}; ${move.name}: ${move.summary}`,
      isFriendly: true,
    })),
  );
  const foes = Object.entries(breeds)
    .filter(([id]) => floors.some(({ map, octopods }) => map || octopods.includes(id)))
    .map(([id, { name, summary }]) => ({ id, name, facts: `${withArticle(words.foe)} that ${summary}` }));
  const byFigures = (id: string, { name, health, power }: FoeRow) => ({
    id,
    name,
    facts: `health ${health}, power ${power}`,
  });
  const pool = Object.entries(bosses).map(([id, row]) => byFigures(id, row));
  // A win doesn't say which boss of a pool it beat.
  const onlyBoss: Species = { ...byFigures(boss.id, boss), isBeatenIn: ({ won }) => won };
  return [
    ...forms,
    ...foes,
    ...Object.entries(guardians).map(([id, row]) => byFigures(id, row)),
    ...(pool.length > 0 ? pool : [onlyBoss]),
  ];
}

export default (content: DeepContent): Chronicle<DeepDungeonFrame> => ({
  feats: [
    {
      id: 'full-house',
      name: 'Full House',
      asks: 'Hold out for five of a kind, and see what they make.',
      isEarnedIn: (descent) => evolvedIn(descent).some(({ rank }) => rank === 2),
    },
    {
      id: 'nobody-left-behind',
      name: 'Nobody Left Behind',
      asks: 'Escape without losing a monster.',
      isEarnedIn: ({ won, latest }) => won && latest.view.fallen.length === 0,
    },
    {
      id: 'tiptoe',
      name: 'Tiptoe',
      asks: 'Reach the last floor without beating an Octopod.',
      isEarnedIn: ({ steps }) =>
        steps.some(({ after: { view } }) => view.floor === content.floors.length && view.beaten === 0),
    },
    {
      id: 'grudge-match',
      name: 'Grudge Match',
      asks: `Escape at difficulty ${content.handicaps.length + 1}.`,
      isProvedBy: ({ won, difficulty }) => won && difficulty > content.handicaps.length,
    },
  ],
  endings: [],
  bestiary: bestiaryOf(content),
  findingsOf: (descent) => findingsOf(descent, content.evolveAt),
});
