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

/** A program in a terminal. For each key it keeps the time until the last byte of its answer, and how many bytes that was. */
class Timed {
  samples = [];
  #lastByte = 0;

  constructor(args, window) {
    this.game = new PtySession(process.execPath, args, { env: ENV, ...window });
    this.game.process.onData(() => {
      this.#lastByte = performance.now();
    });
  }

  async press(key) {
    await setTimeout(PAUSE_MILLISECONDS);
    const { game, samples } = this;
    const [began, seen] = [performance.now(), game.raw.length];
    await game.press(key, `Turn ${samples.length + 1} `);
    await setTimeout(PAUSE_MILLISECONDS);
    samples.push({ milliseconds: this.#lastByte - began, bytes: Buffer.byteLength(game.raw.slice(seen)) });
  }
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
  const programs = [
    new Timed([BIN, ...commandOf(ruleset), '--seed', SEED, '--no-animation'], window),
    new Timed(['scripts/bench/stock-prompt.js', maps], window),
  ];
  for (const { game } of programs) await game.until('Turn 0 ');
  // By turns, so that a busy moment hits both alike.
  for (const step of steps) {
    await programs[0].press(keyFor(step));
    await programs[1].press('\r');
  }
  for (const { game } of programs) game.kill();
  const [ours, stock] = programs.map(({ samples }) => samples);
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
