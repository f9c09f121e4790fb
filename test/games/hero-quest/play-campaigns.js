// Plays many whole games, and prints how they went for advice.test.ts to judge.
import { chooseAtRandom } from '../../../src/engine/choices.js';
import { botOf, seeds } from '../../support/playing.js';
import { lastFrame, measurePace } from './pace.js';
import { best, listener } from './players.js';
import { heroQuest } from './scenes.js';

const statusesOf = (games, player, limit) =>
  seeds(games).map((seed) => lastFrame(heroQuest.start({ seed }), player, limit).status);

/** How a game stands once the hints have taken over from careless play. */
function rescue(seed) {
  const game = heroQuest.start({ seed });
  const { status } = lastFrame(game, botOf(heroQuest, 'erratic'), 150);
  return status === 'playing' ? lastFrame(game, best, 1200).status : status;
}

console.log(
  JSON.stringify({
    pace: measurePace(best, 200),
    atRandom: statusesOf(40, chooseAtRandom, 1000),
    rescued: seeds(12).map(rescue),
    byEar: statusesOf(6, listener, 1500),
  }),
);
