import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { atLeast, BIN, sideBySide, skipped, timed } from './measure.js';

const RELEASE = '8c2e335';
const GAMES = 3000;

const succeeds = (command, cwd) => spawnSync(command, { cwd, shell: true, stdio: 'ignore' }).status === 0;

/** The first release's command, built once from this repository's history, or else why it can't be had. */
function release() {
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
function onOneCore(args) {
  return succeeds('taskset -c 0 true')
    ? timed('taskset', ['-c', '0', process.execPath, ...args])
    : timed(process.execPath, ['--single-threaded', ...args]);
}

export async function best() {
  const { bin, why } = release();
  const rows = [];
  for (const [mode, title] of [
    ['dungeon', 'Dungeon'],
    ['hero-quest', 'Hero Quest'],
  ]) {
    const measure = `\`best\` games of ${title} on one core, beside commit ${RELEASE}`;
    const results = new Set();
    const rate = (program) => async () => {
      const { stdout, milliseconds } = await onOneCore([
        program,
        'simulate',
        mode,
        '--bot',
        'best',
        '--games',
        `${GAMES}`,
        '--seed',
        'bench',
        '--json',
      ]);
      const { won, moves, meanScore } = JSON.parse(stdout);
      if (results.add(`${won} ${moves} ${meanScore}`).size > 1)
        throw new Error(`${title} no longer plays as commit ${RELEASE} did.`);
      return (1000 * GAMES) / milliseconds;
    };
    rows.push(
      bin
        ? atLeast(measure, ...(await sideBySide(3, rate(BIN), rate(bin))), '/s', 1.5)
        : skipped(measure, why),
    );
  }
  return rows;
}
