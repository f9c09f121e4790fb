// Moves a second, one at a time, compared with a process that only echoes a line the size of a mean Frame.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { firstOpen } from './answerer.cjs';
import { atLeast, BIN, ENV, sideBySide, timed } from './measure.js';

const ANSWERER = 'scripts/bench/answerer.cjs';
const MOVES = 30_000;
/** Not timed, on either side, so that neither is a process's start or its compiler. */
const WARM_UP = 15_000;
const MODES = ['monster-run', 'dungeon'];

/** Sends a process `first`, then whatever `next` makes of each answer. */
async function converse(args, first, next, moves = MOVES) {
  const child = spawn(process.execPath, args, { env: ENV, stdio: ['pipe', 'pipe', 'inherit'] });
  let [answers, characters, began, milliseconds] = [0, 0, 0, 0];
  createInterface({ input: child.stdout }).on('line', (line) => {
    characters += line.length;
    if (answers++ === WARM_UP) began = performance.now();
    if (answers <= WARM_UP + moves) return child.stdin.write(`${next(line)}\n`);
    milliseconds = performance.now() - began;
    return child.stdin.end();
  });
  child.stdin.write(`${first}\n`);
  await once(child, 'close');
  return { rate: (1000 * moves) / milliseconds, size: Math.round(characters / answers) };
}

function served(mode, moves) {
  let games = 0;
  const start = () => JSON.stringify({ start: mode, options: { seed: `1-${++games}` } });
  const next = (line) => {
    const choice = firstOpen(line);
    return choice ? `{"play":"${choice}"}` : start();
  };
  return converse([BIN, 'serve'], start(), next, moves);
}

async function comparedWithEcho(what, rateOf) {
  const rows = [];
  for (const mode of MODES) {
    const line = 'x'.repeat((await served(mode, 1)).size);
    const echoed = async () => (await converse([ANSWERER, 'echo'], line, () => line)).rate;
    const rates = await sideBySide(3, () => rateOf(mode), echoed);
    rows.push(
      atLeast(`${mode} moves ${what}, compared with an echo of ${line.length} bytes`, ...rates, '/s', 0.6),
    );
  }
  return rows;
}

export const serving = () => comparedWithEcho('through serve', async (mode) => (await served(mode)).rate);

/** A shorter run stands for the warm-up, and is taken off. */
export function execBots() {
  const GAMES = { 'monster-run': [750, 3750], dungeon: [2, 8] };
  const simulate = async (mode, games) => {
    const bot = ['--bot', `exec:"${process.execPath}" ${ANSWERER}`, '--move-time', '2000'];
    const args = [BIN, 'simulate', mode, ...bot, '--games', `${games}`, '--seed', '1', '--json'];
    const { stdout, milliseconds } = await timed(process.execPath, args);
    return { moves: JSON.parse(stdout).moves, milliseconds };
  };
  return comparedWithEcho('by an exec: bot', async (mode) => {
    const [few, many] = [await simulate(mode, GAMES[mode][0]), await simulate(mode, GAMES[mode][1])];
    return (1000 * (many.moves - few.moves)) / (many.milliseconds - few.milliseconds);
  });
}
