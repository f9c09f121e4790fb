import type { Presenter } from '../../../core/presenter.js';
import type { HeroQuestFrame } from '../frame.js';

export const presenter: Presenter<HeroQuestFrame> = {
  rules: () => ['Beat three bosses.'],
  prompt: ({ phase }) =>
    phase === 'explore' ? 'Move (ASDW)' : phase === 'battle' ? '(Fight || Bomb || Potion || Run)' : 'Choose',
  transcript: ({ view }) => view.map,
  describe: ({ view }) => [view.goal],
  scene: ({ view }) => ({
    accent: 'leaf',
    goal: view.goal,
    boardTitle: 'Map',
    boardWidth: 34,
    board: view.map,
    status: [],
    picture: [],
    facts: [],
  }),
  narrate: (event) => event.text,
  animate: () => [],
  pages: () => [],
  shortcuts: () => [],
};
