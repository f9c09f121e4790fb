// A Monster Run bot that looks ahead honestly. It tries each choice in some imagined games, has `greedy`
// play them out, and takes the choice that scored most. It plays by the classic rules or the deep ones.
//
//   monster-quest arena monster-run examples/monte-carlo-bot.mjs greedy --rules deep --games 100
import { builtInBot, imagineGame } from 'monster-quest';

const TRIES = 30;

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
  const totals = open.map((choice) => seeds.reduce((total, seed) => total + playOut(choice, seed), 0));
  return open[totals.indexOf(Math.max(...totals))];
}
