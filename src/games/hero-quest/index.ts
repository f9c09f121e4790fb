import type { Mode } from '../../engine/ruleset.js';
import { advise } from './advice/advise.js';
import { review } from './advice/review.js';
import { placeHere } from './advice/routes.js';
import type { HeroQuestFrame } from './frame.js';
import { heroQuestFrameSchema } from './frame-schema.js';
import { HeroQuest } from './game.js';
import { settingOption } from './story/settings.js';
import { presenter } from './view/presenter.js';

export const heroQuest: Mode<HeroQuestFrame> = {
  id: 'hero-quest',
  title: 'Hero Quest',
  summary: 'A small RPG: explore, gear up and beat three bosses',
  options: [settingOption],
  presenter,
  frameSchema: heroQuestFrameSchema,
  bots: [{ name: 'best', choose: (frame) => advise(frame).choice }],
  start: HeroQuest.start,
  restore: HeroQuest.restore,
  review,

  hint(frame) {
    const { choice, reason } = advise(frame);
    return { choice, reason: reason() };
  },

  safeMoment({ events, view }) {
    const isTalking = events.some(({ type }) => type === 'said');
    const place = isTalking ? placeHere(view) : undefined;
    return place && `your talk with ${place.name}`;
  },
};
