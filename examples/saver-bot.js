// A Monster Run bot that saves its treat for the fights where it earns most: the easy ones.
//
//   node examples/saver-bot.mjs                                   compares it with the built-in bots
//   monster-quest simulate monster-run --bot examples/saver-bot.mjs
import { existsSync, realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { simulate } from 'monster-quest';

const TREAT_WORTH = { c: 1, p: 2 };

/** @type {import('monster-quest').Bot<import('monster-quest').FrameOf<'monster-run'>>} */
export default function saver({ phase, view, choices }) {
  if (phase === 'idle') return 'roll';
  if (phase === 'treat') return TREAT_WORTH[view.board[view.position]] > view.treat ? 'take' : 'ignore';

  const [boost, fight] = choices;
  if (boost.unavailable) return 'fight';
  const ghostInReach = view.board.slice(view.position + 1, view.position + 7).includes('1');
  return fight.chance <= 0.5 && ghostInReach ? 'fight' : 'boost';
}

// Under `node -e` there is no script, and the first argument may be anything.
const [, script = ''] = process.argv;
const isProgram = existsSync(script) && realpathSync(script) === fileURLToPath(import.meta.url);
if (isProgram) {
  // One seed gives every bot the same boards.
  for (const bot of ['random', 'greedy', saver, 'best']) {
    const report = simulate('monster-run', { bot, games: 1000, seed: 'example' });
    const [low, high] = report.meanScoreInterval.map((score) => score.toFixed(2));
    console.log(`${report.bot.padEnd(7)} ${report.meanScore.toFixed(2)} points (${low} to ${high})`);
  }
}
