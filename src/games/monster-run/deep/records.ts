import type { Chronicle } from '../../../engine/chronicle.js';
import type { Content } from '../shared/content/shape.js';
import { bestiaryOf, findingsOf } from '../shared/records.js';
import type { DeepRaceFrame } from './schema.js';

export default (content: Content): Chronicle<DeepRaceFrame> => ({
  feats: [
    {
      id: 'early-night',
      name: 'Early Night',
      asks: 'Get home with 3 rounds to spare.',
      // The count includes the round in which the last move is made.
      isEarnedIn: ({ won, steps }) => won && (steps.at(-1)?.before.view.roundsLeft ?? 0) > 3,
    },
    {
      id: 'all-trick-no-treat',
      name: 'All Trick, No Treat',
      asks: 'Bring home 12 or more, taking no treat.',
      isEarnedIn: (race) => race.won && race.latest.view.score >= 12 && race.stepsWith('took').length === 0,
    },
    {
      id: 'witching-hour',
      name: 'Witching Hour',
      asks: 'Bring home 18 or more.',
      isProvedBy: ({ won, score }) => won && score >= 18,
    },
  ],
  endings: [],
  bestiary: bestiaryOf(content),
  findingsOf: (race) => findingsOf(race, content),
});
