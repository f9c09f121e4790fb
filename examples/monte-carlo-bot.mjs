// A Monster Run bot that looks ahead honestly. It tries each choice in some imagined games, has `greedy`
// play them out, and leaves `greedy`'s own choice only for one that clearly scored more. It plays
// by the classic rules or the deep ones.
//
//   monster-quest arena monster-run examples/monte-carlo-bot.mjs greedy --rules deep --games 100
import { builtInBot, imagineGame } from 'monster-quest';

const TRIES = 60;

/** @type {import('monster-quest').Bot} */
export default function monteCarlo(frame, random) {
  const open = frame.choices.filter((choice) => !choice.unavailable).map((choice) => choice.id);
  if (open.length === 1) return open[0];

  const rules = 'roundsLeft' in frame.view ? 'deep' : 'classic';
  const greedy = builtInBot('monster-run', 'greedy', { rules });
  const playOut = (choice, seed) => {
    const game = imagineGame(frame, { rules, seed });
    let next = game.play(choice);
    while (next.status === 'playing') next = game.play(greedy(next));
    return next.view.score;
  };

  // Every choice meets the same dice, so that luck cancels out.
  const seeds = Array.from({ length: TRIES }, () => random());
  const usual = greedy(frame);
  const baseline = seeds.map((seed) => playOut(usual, seed));
  const gains = open.map((choice) =>
    choice === usual ? 0 : cautiousMean(seeds.map((seed, index) => playOut(choice, seed) - baseline[index])),
  );
  const most = Math.max(...gains);
  return most > 0 ? open[gains.indexOf(most)] : usual;
}

/** The mean, less its standard error. Without that, the bot would often chase a lucky sample. */
function cautiousMean(samples) {
  const mean = samples.reduce((total, sample) => total + sample, 0) / samples.length;
  const squares = samples.reduce((total, sample) => total + (sample - mean) ** 2, 0);
  return mean - Math.sqrt(squares) / samples.length;
}
