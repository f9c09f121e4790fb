import type { Chronicle, Findings, Playthrough } from '../../../engine/chronicle.js';
import { samePoint } from '../../../engine/grid.js';
import { DEEP } from './content/deep.js';
import type { DeepDungeonFrame, Member } from './schema.js';

type Descent = Playthrough<DeepDungeonFrame>;

const { kinds, breeds, boss, floors, handicaps } = DEEP;

/** A wild monster goes by its kind, and an evolved one by its kind and how many made it, as `emoo-5`. */
function formId(kind: string, rank: number): string {
  return rank === 0 ? kind : `${kind}-${DEEP.evolveAt[rank - 1]}`;
}

const formOf = ({ kind, rank }: Member) => formId(kind, rank);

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

function findingsOf(descent: Descent): Findings {
  const raised = [...descent.opening.view.party, ...evolvedIn(descent)].map(formOf);
  const battlesWon = [...descent.stepsWith('victory'), ...descent.stepsWith('escaped')];
  return {
    met: [
      ...raised,
      ...descent.stepsWith('met').flatMap(({ after }) => wildUnder(after)),
      ...descent.stepsWith('engaged').flatMap(({ after }) => foeIn(after)),
    ],
    beaten: [
      ...raised,
      ...descent.stepsWith('caught').flatMap(({ before }) => wildUnder(before)),
      ...battlesWon.flatMap(({ before }) => foeIn(before)),
    ],
  };
}

export default {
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
        steps.some(({ after: { view } }) => view.floor === floors.length && view.beaten === 0),
    },
    {
      id: 'grudge-match',
      name: 'Grudge Match',
      asks: `Escape at difficulty ${handicaps.length + 1}.`,
      isProvedBy: ({ won, difficulty }) => won && difficulty > handicaps.length,
    },
  ],
  endings: [],
  bestiary: [
    ...Object.entries(kinds).flatMap(([kind, { forms }]) =>
      forms.map(({ name, health, power, move }, rank) => ({
        id: formId(kind, rank),
        name,
        facts: `health ${health}, power ${power}; ${move.name}: ${move.summary}`,
        isFriendly: true,
      })),
    ),
    ...Object.entries(breeds).map(([id, { name, summary }]) => ({
      id,
      name,
      facts: `an Octopod that ${summary}`,
    })),
    {
      id: boss.id,
      name: boss.name,
      facts: `health ${boss.health}, power ${boss.power}`,
      isBeatenIn: ({ won }) => won,
    },
  ],
  findingsOf,
} satisfies Chronicle<DeepDungeonFrame>;
