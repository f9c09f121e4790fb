import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { commandOf, RULESETS, stepsOf } from '../../test/support/playing.js';
import { atLeast, atMost, BIN, ENV, reported, scratchFile, sideBySide, skipped, timed } from './measure.js';

const COMMANDS = 200_000;

/** Two empty squares of this dungeon, so every command is accepted and prints the map. */
const PACED_GAME = ['dungeon', '--seed', '7', '--strict'];
const DUNGEON = [BIN, ...PACED_GAME];
const pacing = (commands) => scratchFile(`pacing-${commands}.txt`, 'd\na\n'.repeat(commands / 2));

/** Commands a second in a whole game by `best`, from its first prompt to its exit. Only Dungeon can be paced for ever. */
function wholeGameOf(ruleset) {
  const choices = stepsOf(ruleset, 'bench', 'best').map(({ choice }) => `${choice}\n`);
  const args = [BIN, ...commandOf(ruleset), '--seed', 'bench', '--strict'];
  return async () => {
    const child = spawn(process.execPath, args, { env: ENV });
    await once(child.stdout, 'data');
    const began = performance.now();
    child.stdout.resume();
    child.stdin.end(choices.join(''));
    const [status] = await once(child, 'close');
    if (status !== 0) throw new Error(`${ruleset.title} refused its script.`);
    return (1000 * choices.length) / (performance.now() - began);
  };
}

export async function piping() {
  const measure = 'Dungeon: piped commands, compared with Open Adventure';
  const folders = [...process.env.PATH.split(delimiter), '/usr/games'];
  const advent = folders.map((folder) => join(folder, 'advent')).find(existsSync);
  if (!advent) return [skipped(measure, 'install open-adventure')];
  const [ours, theirs] = [
    pacing(COMMANDS),
    scratchFile('advent.txt', `n\n${'in\nout\n'.repeat(COMMANDS / 2)}`),
  ];
  const rate =
    (...run) =>
    async () =>
      (1000 * COMMANDS) / (await timed(...run)).milliseconds;
  const [paced, peer, ...wholeGames] = await sideBySide(
    7,
    rate(process.execPath, DUNGEON, ours),
    rate(advent, [], theirs),
    ...RULESETS.map(wholeGameOf),
  );
  return [
    atLeast(measure, paced, peer, '/s', 1.2),
    ...RULESETS.map(({ title }, index) =>
      reported(`${title}: the same, over one whole game`, wholeGames[index], peer, '/s'),
    ),
  ];
}

export async function scaling() {
  const meter = './scripts/bench/peak-memory.cjs';
  const script = (commands) => timed(process.execPath, ['-r', meter, ...DUNGEON], pacing(commands));
  const games = (count) =>
    timed(process.execPath, [
      '-r',
      meter,
      BIN,
      'simulate',
      'monster-run',
      '--seed',
      '1',
      '--games',
      `${count}`,
    ]);
  const rows = [];
  for (const [what, run, usual] of [
    ['the script', script, 50_000],
    ['the games', games, 2000],
  ]) {
    const both = (value) =>
      sideBySide(
        3,
        async () => value(await run(10 * usual)),
        async () => value(await run(usual)),
      );
    rows.push(
      atMost(
        `ten times ${what} (${usual}): time`,
        ...(await both((result) => result.milliseconds)),
        'ms',
        11,
      ),
      atMost(
        `ten times ${what} (${usual}): memory`,
        ...(await both((result) => Number(result.stderr) / 1024)),
        'MB',
        1.5,
      ),
    );
  }
  return rows;
}
