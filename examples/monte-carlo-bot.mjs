// A bot that looks ahead honestly. It tries each choice in some imagined games, has a built-in bot play
// them on, and leaves that bot's own choice only for one that clearly scored more. It plays any of the
// three games, under any rules, difficulty and pack, and gains most in Monster Run.
//
//   monster-quest arena monster-run examples/monte-carlo-bot.mjs greedy --rules deep --games 100
import { builtInBot, imagineGame } from 'monster-quest';

// A race can be played to its end many times within a move. The longer games can be played only a few turns ahead.
const RACE = { guide: 'greedy', tries: 60, turns: 100 };
const QUEST = { guide: 'best', tries: 3, turns: 3 };

/** Only a game's first Frame has its options, so they are kept. */
let options;

/** @type {import('monster-quest').Bot} */
export default function monteCarlo(frame, random) {
  options = frame.options ?? options;
  const plan = frame.mode === 'monster-run' ? RACE : QUEST;
  const guide = builtInBot(frame.mode, plan.guide, options);
  const usual = guide(frame);
  const open = frame.choices.filter((choice) => !choice.unavailable).map((choice) => choice.id);
  if (open.length === 1 || (plan === QUEST && frame.phase !== 'battle')) return usual;

  const playOut = (choice, seed) => {
    const game = imagineGame(frame, { ...options, seed });
    let next = game.play(choice);
    while (next.status === 'playing' && next.turn < frame.turn + plan.turns) next = game.play(guide(next));
    return next.view.score;
  };

  // Every choice meets the same dice, so that luck cancels out.
  const seeds = Array.from({ length: plan.tries }, () => random());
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
