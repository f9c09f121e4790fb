import { setTimeout } from 'node:timers/promises';
import { isWalking } from '../../src/engine/choices.js';
import { Palette } from '../../src/text/palette.js';
import { commandOf, keyFor, rulesetOf, stepsOf } from '../../test/support/playing.js';
import { PtySession } from '../../test/support/pty.js';
import { atMost, BIN, ENV, percentile, row, scratchFile } from './measure.js';

const SEED = 'bench';
/** Long enough for a paint to have arrived whole, and about as fast as a held key repeats. */
const PAUSE_MILLISECONDS = 25;
/** One game's 95th percentile rests on ten keys. The large window is far from its limit, and its peer is slow. */
const TRIALS = [
  { window: { columns: 80, rows: 24 }, games: 5 },
  { window: { columns: 200, rows: 60 }, games: 1 },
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

  async quit() {
    this.game.type('\x03');
    await this.game.exited;
    return this.samples;
  }
}

/** By turns, so that a busy moment hits both alike. */
async function playBoth(ruleset, steps, maps, window) {
  const programs = [
    new Timed([BIN, ...commandOf(ruleset), '--seed', SEED, '--no-animation'], window),
    new Timed(['scripts/bench/stock-prompt.js', maps], window),
  ];
  for (const { game } of programs) await game.until('Turn 0 ');
  for (const step of steps) {
    await programs[0].press(keyFor(step));
    await programs[1].press('\r');
  }
  return Promise.all(programs.map((program) => program.quit()));
}

async function keysOf(ruleset, { window, games }) {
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
  const played = [];
  while (played.length < games) played.push(await playBoth(ruleset, steps, maps, window));
  const [ours, stock] = [0, 1].map((side) => played.flatMap((samples) => samples[side]));
  const slow = (samples) =>
    percentile(
      samples.map(({ milliseconds }) => milliseconds),
      0.95,
    );
  const isOnFoot = ({ before, after }) => isWalking(before) && isWalking(after);
  const walked = ours.filter((_, key) => isOnFoot(steps[key % steps.length]));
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
      for (const trial of TRIALS) rows.push(...(await keysOf(rulesetOf(mode, { rules }), trial)));
  return rows;
}
