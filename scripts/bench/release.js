// Simulations and piped play, compared with the latest release.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { atLeast, atMost, BIN, sideBySide, skipped, timed } from './measure.js';
import { PACED_GAME, pacing } from './piping.js';

const RELEASE = '8106778';
const CLASSIC_GAMES = { 'monster-run': 5000, 'hero-quest': 1000, dungeon: 2000 };
const DEEP_GAMES = 250;
const COMMANDS = 200_000;

const succeeds = (command, cwd) => spawnSync(command, { cwd, shell: true, stdio: 'ignore' }).status === 0;

/** The release's command, built once from this repository's history, or else why it can't be had. */
function buildRelease() {
  const folder = resolve(`node_modules/.cache/release-${RELEASE}`);
  const bin = join(folder, 'bin/monster-quest.js');
  const stamp = join(folder, 'built');
  if (existsSync(stamp)) return { bin };
  if (!succeeds(`git cat-file -e ${RELEASE}`))
    return { why: `commit ${RELEASE} is not in this checkout's history` };
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const isBuilt =
    succeeds(`git archive --output "${join(folder, 'source.tar')}" ${RELEASE}`) &&
    succeeds('tar -xf source.tar && node scripts/build.js', folder);
  if (isBuilt) writeFileSync(stamp, '');
  return isBuilt ? { bin } : { why: `commit ${RELEASE} did not build` };
}

/** Where there is no taskset, V8's helper threads are switched off instead. */
function onOneCore(args, input) {
  return succeeds('taskset -c 0 true')
    ? timed('taskset', ['-c', '0', process.execPath, ...args], input)
    : timed(process.execPath, ['--single-threaded', ...args], input);
}

const simulation = (mode, rules, games) => [
  'simulate',
  mode,
  '--rules',
  rules,
  '--games',
  `${games}`,
  '--seed',
  'bench',
];

export async function release() {
  const { bin, why } = buildRelease();
  if (!bin) return [skipped(`compared with commit ${RELEASE}`, why)];
  const times = (rounds, args, input) =>
    sideBySide(
      rounds,
      ...[BIN, bin].map((program) => async () => (await onOneCore([program, ...args], input)).milliseconds),
    );
  const named = (measure) => `${measure}, compared with commit ${RELEASE}`;

  const rows = [atMost(named('piped Dungeon'), ...(await times(3, PACED_GAME, pacing(COMMANDS))), 'ms', 1.4)];
  for (const [mode, games] of Object.entries(CLASSIC_GAMES))
    rows.push(
      atMost(named(`simulate ${mode}`), ...(await times(3, simulation(mode, 'classic', games))), 'ms', 1.4),
    );
  for (const mode of ['hero-quest', 'dungeon']) {
    const rates = (await times(1, simulation(mode, 'deep', DEEP_GAMES))).map(
      (time) => (1000 * DEEP_GAMES) / time,
    );
    rows.push(atLeast(named(`deep ${mode} games by \`best\``), ...rates, '/s', 2));
  }
  return rows;
}
