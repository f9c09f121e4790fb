import { setTimeout } from 'node:timers/promises';
import { isWalking } from '../../src/engine/choices.js';
import { Palette } from '../../src/ui/text/palette.js';
import { commandOf, keyFor, rulesetOf, stepsOf } from '../../test/support/playing.js';
import { PtySession } from '../../test/support/pty.js';
import { atMost, BIN, ENV, percentile, row, scratchFile } from './measure.js';

const SEED = 'bench';
/** Long enough for a paint to have arrived whole, and about as fast as a held key repeats. */
const PAUSE_MILLISECONDS = 25;
const WINDOWS = [
  { columns: 80, rows: 24 },
  { columns: 200, rows: 60 },
];

/** For each key, the time until the last byte of its answer, and how many bytes that was. */
async function press(args, keys, window) {
  const game = new PtySession(process.execPath, args, { env: ENV, ...window });
  let lastByte = 0;
  game.process.onData(() => {
    lastByte = performance.now();
  });
  await game.until('Turn 0 ');
  const samples = [];
  for (const [turn, key] of keys.entries()) {
    await setTimeout(PAUSE_MILLISECONDS);
    const [began, seen] = [performance.now(), game.raw.length];
    await game.press(key, `Turn ${turn + 1} `);
    await setTimeout(PAUSE_MILLISECONDS);
    samples.push({ milliseconds: lastByte - began, bytes: Buffer.byteLength(game.raw.slice(seen)) });
  }
  game.kill();
  return samples;
}

async function keysOf(ruleset, window) {
  const steps = stepsOf(ruleset, SEED, 'best').slice(0, -1);
  const palette = new Palette(2);
  const map = (frame) =>
    ruleset.presenter
      .scene(frame, window)
      .board.map((line) => palette.paintLine(line))
      .join('\n');
  const maps = scratchFile(
    'maps.json',
    JSON.stringify([steps[0].before, ...steps.map(({ after }) => after)].map(map)),
  );
  const ours = await press(
    [BIN, ...commandOf(ruleset), '--seed', SEED, '--no-animation'],
    steps.map(keyFor),
    window,
  );
  const stock = await press(
    ['scripts/bench/stock-prompt.js', maps],
    steps.map(() => '\r'),
    window,
  );
  const slow = (samples) =>
    percentile(
      samples.map(({ milliseconds }) => milliseconds),
      0.95,
    );
  const walked = ours.filter((_, turn) => isWalking(steps[turn].before) && isWalking(steps[turn].after));
  const bytes = Math.round(walked.reduce((total, sample) => total + sample.bytes, 0) / walked.length);
  const where = `${ruleset.title}, ${window.columns} x ${window.rows}`;
  return [
    atMost(
      `${where}: key to screen (p95), beside stock inquirer and boxen`,
      slow(ours),
      slow(stock),
      'ms',
      0.4,
    ),
    row(`${where}: bytes painted a step (mean)`, `${bytes} B`, '', '', '', undefined),
  ];
}

export async function keys() {
  const rows = [];
  for (const mode of ['hero-quest', 'dungeon'])
    for (const rules of ['classic', 'deep'])
      for (const window of WINDOWS) rows.push(...(await keysOf(rulesetOf(mode, { rules }), window)));
  return rows;
}
