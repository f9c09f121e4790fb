import { setTimeout } from 'node:timers/promises';
import { isWalking } from '../../src/engine/choices.js';
import { Palette } from '../../src/text/palette.js';
import { commandOf, keyFor, rulesetOf, stepsOf } from '../../test/support/playing.js';
import { PtySession } from '../../test/support/pty.js';
import { atMost, BIN, ENV, percentile, row, scratchFile, scratchFolder } from './measure.js';

const SEED = 'bench';
/** Long enough for a paint to have arrived whole, and about as fast as a held key repeats. */
const PAUSE_MILLISECONDS = 25;
const MOST_MILLISECONDS = 16;
/** Only the start of a game is played, where the code is coldest. The peer is slow in the large window. */
const TRIALS = [
  { window: { columns: 80, rows: 24 }, mostKeys: 200 },
  { window: { columns: 200, rows: 60 }, mostKeys: 60 },
];

let programsStarted = 0;

/** As in a player's first game: no saves, and no compiled code from an earlier run. */
function firstRunEnvironment() {
  const name = `keys-${programsStarted++}`;
  return {
    ...ENV,
    MONSTER_QUEST_HOME: scratchFolder(name),
    NODE_COMPILE_CACHE: scratchFolder(`${name}-code`),
  };
}

/** A program in a terminal. For each key it keeps the time until the last byte of its answer, and how many bytes that was. */
class Timed {
  samples = [];
  #lastByte = 0;

  constructor(args, window) {
    this.game = new PtySession(process.execPath, args, { env: firstRunEnvironment(), ...window });
    this.game.process.onData(() => {
      this.#lastByte = performance.now();
    });
  }

  async press(key) {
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
  await setTimeout(PAUSE_MILLISECONDS);
  for (const step of steps) {
    await programs[0].press(keyFor(step));
    await programs[1].press('\r');
  }
  return Promise.all(programs.map((program) => program.quit()));
}

async function keysOf(ruleset, steps, window) {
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
  const [ours, stock] = await playBoth(ruleset, steps, maps, window);
  const slow = (samples) =>
    percentile(
      samples.map(({ milliseconds }) => milliseconds),
      0.95,
    );
  const isOnFoot = ({ before, after }) => isWalking(before) && isWalking(after);
  const walked = ours.filter((_, key) => isOnFoot(steps[key]));
  const bytes = Math.round(walked.reduce((total, sample) => total + sample.bytes, 0) / walked.length);
  const where = `${ruleset.title}, ${window.columns} x ${window.rows}`;
  return [
    atMost(
      `${where}: key to screen (p95), compared with stock inquirer and boxen`,
      slow(ours),
      slow(stock),
      'ms',
      0.7,
    ),
    row(
      `${where}: key to screen (p95)`,
      `${slow(ours).toFixed(1)} ms`,
      '',
      '',
      `at most ${MOST_MILLISECONDS} ms`,
      slow(ours) <= MOST_MILLISECONDS,
    ),
    row(`${where}: bytes painted a step (mean)`, `${bytes} B`, '', '', '', undefined),
  ];
}

export async function keys() {
  const rows = [];
  for (const mode of ['hero-quest', 'dungeon'])
    for (const rules of ['classic', 'deep']) {
      const ruleset = rulesetOf(mode, { rules });
      // The last step brings up the end screen, which is no answer to a key of play.
      const steps = stepsOf(ruleset, SEED, 'best').slice(0, -1);
      for (const { window, mostKeys } of TRIALS)
        rows.push(...(await keysOf(ruleset, steps.slice(0, mostKeys), window)));
    }
  return rows;
}
