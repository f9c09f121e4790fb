import type { Chronicle } from '../../../engine/chronicle.js';
import { bestiaryOf, bossesProved, endingsOf, storyOf } from '../shared/records.js';
import type { CLASSIC } from './content/classic.js';
import type { QuestFrame } from './schema.js';

export default (content: typeof CLASSIC): Chronicle<QuestFrame> => ({
  feats: [
    {
      id: 'local-hero',
      name: 'Local Hero',
      asks: 'Beat three bosses, and reach an ending.',
      isProvedBy: ({ won }) => won,
    },
    {
      id: 'quick-study',
      name: 'Quick Study',
      asks: 'Beat the first boss within 100 turns.',
      isEarnedIn: ({ steps }) => steps.some(({ after }) => after.turn <= 100 && after.view.bossesBeaten > 0),
    },
    {
      id: 'night-owl',
      name: 'Night Owl',
      asks: 'Stay up when everyone else has gone to bed, and win.',
      isProvedBy: (result) => bossesProved(content, result) === content.bosses.length,
      isEarnedIn: ({ latest }) => latest.view.ending === 'dawn',
    },
  ],
  endings: endingsOf(content),
  bestiary: bestiaryOf(content),
  findingsOf: (quest) => ({
    met: quest.steps.flatMap(({ after }) =>
      after.events.flatMap((event) => (event.type === 'encounter' ? event.kind : [])),
    ),
    beaten: quest.stepsWith('victory').flatMap(({ before }) => before.view.foe?.kind ?? []),
    ...storyOf(quest.latest.view),
  }),
});
