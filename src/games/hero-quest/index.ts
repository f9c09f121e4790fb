import { Advisor } from '../../engine/advisor.js';
import { defineGame } from '../../engine/definition.js';
import { advise } from './advice/advise.js';
import { review } from './advice/review.js';
import { placeHere } from './advice/routes.js';
import type { HeroQuestFrame } from './frame.js';
import { heroQuestFrameSchema } from './frame-schema.js';
import { HeroQuest } from './game.js';
import { type State, stateSchema } from './state.js';
import { settingOption } from './story/settings.js';
import { presenter } from './view/presenter.js';

class QuestAdvisor extends Advisor<HeroQuestFrame> {
  override advise = advise;
  override review = review;

  override safeMoment({ events, view }: HeroQuestFrame) {
    const isTalking = events.some(({ type }) => type === 'said');
    const place = isTalking ? placeHere(view) : undefined;
    return place && `your talk with ${place.name}`;
  }
}

export default defineGame<HeroQuestFrame, null, State>({
  id: 'hero-quest',
  title: 'Hero Quest',
  summary: 'A small RPG: explore, gear up and beat three bosses',
  content: null,
  options: () => [settingOption],
  assemble: () => ({
    setUp: HeroQuest.setUp,
    createGame: (saved, luck) => new HeroQuest(saved, luck),
    schemas: () => ({ ...heroQuestFrameSchema, state: stateSchema }),
    presenter,
    advisor: new QuestAdvisor(),
  }),
});
