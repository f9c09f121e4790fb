import { chooseAtRandom, isAvailable } from '../../../../src/engine/choices.js';
import { Rng } from '../../../../src/engine/rng.js';

const isDrink = (id) => id.endsWith('potion');

/** The players that the figures compare. Each sees only the normal Frame. */
export function playersOf({ advisor }) {
  const best = (frame) => advisor.advise(frame).choice;
  return {
    best,
    random: chooseAtRandom,
    /** Follows the hints, but in battle always Fights, unless they say to drink. */
    fighter(frame) {
      const choice = best(frame);
      return frame.phase === 'battle' && !isDrink(choice) ? 'fight' : choice;
    },
    /** Follows the hints, but whenever they say to buy, buys anything that it can afford. */
    spendthrift(frame, random) {
      const choice = best(frame);
      if (frame.phase !== 'shop' || choice === 'exit') return choice;
      const wares = frame.choices.filter(
        (row) => isAvailable(row) && frame.view.shelf.some(({ item }) => item === row.id),
      );
      return wares[Math.floor(random() * wares.length)].id;
    },
    /** Follows the hints, but stays up after the third boss. */
    curious: (frame) => (frame.choices.some(({ id }) => id === 'continue') ? 'continue' : best(frame)),
    following: (calling) => (frame) => (frame.phase === 'calling' ? calling : best(frame)),
  };
}

/** One game, in which beating the third boss is a win. `watch` is shown each Frame with the choice made. */
export function campaign(ruleset, seed, player, watch = (_frame, _choice) => {}) {
  const game = ruleset.start({ seed });
  const rng = Rng.fromSeed(seed, 'bot');
  let frame = game.frame();
  while (frame.status === 'playing' && frame.turn < 3000) {
    const choice = player(frame, () => rng.fraction());
    watch(frame, choice);
    game.play(choice);
    frame = game.frame();
  }
  return { frame, isWon: frame.view.bossesBeaten >= 3 };
}
