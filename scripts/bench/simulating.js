import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { atLeast, BIN, sideBySide, skipped, timed } from './measure.js';

const BOARD = 'S.c.1.p.2..c3.1.p..2.c.3..1p.2..3.c.1.2F';

/** Kept out of package.json, since nothing but this benchmark needs it. */
function installPeer() {
  const folder = resolve('node_modules/.cache/bench-peers');
  const isThere = () => existsSync(join(folder, 'node_modules/boardgame.io'));
  if (isThere()) return folder;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{}');
  spawnSync('npm install --prefix . --ignore-scripts --silent boardgame.io@0.50.2', {
    cwd: folder,
    shell: true,
  });
  return isThere() ? folder : undefined;
}

export async function simulating() {
  const measure = 'simulated Monster Run moves, compared with boardgame.io';
  const peers = installPeer();
  if (!peers) return [skipped(measure, 'boardgame.io did not install')];
  const rate = (args) => async () => {
    const { stdout, milliseconds } = await timed(process.execPath, args);
    return (1000 * JSON.parse(stdout).moves) / milliseconds;
  };
  const ours = [
    BIN,
    'simulate',
    'monster-run',
    '--bot',
    'greedy',
    '--board',
    BOARD,
    '--games',
    '100000',
    '--json',
  ];
  const theirs = ['scripts/bench/boardgame-race.cjs', peers, BOARD, '2000'];
  return [atLeast(measure, ...(await sideBySide(3, rate(ours), rate(theirs))), '/s', 20)];
}
