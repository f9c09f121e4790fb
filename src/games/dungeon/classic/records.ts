import type { Chronicle, Playthrough } from '../../../engine/chronicle.js';
import type { CLASSIC } from './content/classic.js';
import type { DungeonEvent, DungeonFrame } from './schema.js';

function figuresOf({ skill, health }: Record<'skill' | 'health', readonly number[]>): string {
  return `skill ${skill.join('-')}, health ${health.join('-')}`;
}

/** The kind of monster in each event that `counts`. */
function kindsIn({ steps }: Playthrough<DungeonFrame>, counts: (event: DungeonEvent) => boolean): string[] {
  return steps.flatMap(({ after }) =>
    after.events.flatMap((event) => ('kind' in event && counts(event) ? event.kind : [])),
  );
}

export default ({ friendly, hostile, boss }: typeof CLASSIC): Chronicle<DungeonFrame> => ({
  feats: [
    { id: 'daylight', name: 'Daylight', asks: 'Beat Skeletor, and escape.', isProvedBy: ({ won }) => won },
    {
      id: 'underbear',
      name: 'Underbear',
      asks: 'Escape with an evolved Bugbear, the weakest kind.',
      isEarnedIn: ({ won, latest }) => won && latest.view.evolved?.kind === 'bugbear',
    },
    {
      id: 'menagerie',
      name: 'Menagerie',
      asks: 'Evolve all three kinds, and still escape.',
      isEarnedIn: (game) =>
        game.won &&
        new Set(kindsIn(game, ({ type }) => type === 'evolved')).size === Object.keys(friendly).length,
    },
    {
      id: 'flying-visit',
      name: 'Flying Visit',
      asks: 'Escape in 100 turns or fewer.',
      isProvedBy: ({ won, turns }) => won && turns <= 100,
    },
  ],
  endings: [],
  bestiary: [
    ...Object.entries(friendly).map(([id, row]) => ({
      id,
      name: row.name,
      facts: `${figuresOf(row)}, and +${row.modifier} once evolved`,
      isFriendly: true,
    })),
    ...Object.entries(hostile).map(([id, row]) => ({ id, name: row.name, facts: figuresOf(row) })),
    {
      id: boss.id,
      name: boss.name,
      facts: `skill ${boss.skill} +${boss.modifier}, health ${boss.health}`,
      isBeatenIn: ({ won }) => won,
    },
  ],
  findingsOf: (game) => ({
    // The boss is on the map before he is met, and so is never new.
    met: kindsIn(game, (event) => event.type === 'met' && (event.isNew || event.kind === boss.id)),
    beaten: kindsIn(game, ({ type }) => type === 'caught' || type === 'victory'),
  }),
});
