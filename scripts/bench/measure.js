import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const BIN = resolve('bin/monster-quest.js');

const scratch = mkdtempSync(join(tmpdir(), 'monster-quest-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

// NODE_EXTRA_CA_CERTS slows Node's own start, which would flatter every ratio.
const { NODE_EXTRA_CA_CERTS, NO_COLOR, FORCE_COLOR, CI, ...inherited } = process.env;
export const ENV = { ...inherited, TERM: 'xterm-256color', MONSTER_QUEST_HOME: join(scratch, 'data') };

export function scratchFile(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

/** The median of each measure. They take turns, so that a busy moment hits them all alike. */
export async function sideBySide(rounds, ...measures) {
  const samples = measures.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) samples[index].push(await measure());
  }
  return samples.map((values) => percentile(values, 0.5));
}

/** Runs a program to its end, reading `inputFile` and writing to a pipe. */
export function timed(file, args, inputFile) {
  const input = inputFile ? openSync(inputFile, 'r') : 'ignore';
  const began = performance.now();
  const result = spawnSync(file, args, { env: ENV, stdio: [input, 'pipe', 'pipe'], maxBuffer: 2 ** 31 });
  const milliseconds = performance.now() - began;
  if (inputFile) closeSync(input);
  if (result.status !== 0)
    throw new Error(`${file} ${args.join(' ')} failed: ${result.error ?? result.stderr}`);
  return { milliseconds, stdout: result.stdout, stderr: result.stderr };
}

export const row = (measure, ours, beside, ratio, reach, holds) => ({
  measure,
  ours,
  beside,
  ratio,
  reach,
  holds,
});

export const atMost = (measure, ours, beside, unit, limit) =>
  row(
    measure,
    figure(ours, unit),
    figure(beside, unit),
    `${(ours / beside).toFixed(2)}x`,
    `at most ${limit}x`,
    ours / beside <= limit,
  );

export const atLeast = (measure, ours, beside, unit, limit) =>
  row(
    measure,
    figure(ours, unit),
    figure(beside, unit),
    `${(ours / beside).toFixed(2)}x`,
    `at least ${limit}x`,
    ours / beside >= limit,
  );

export const skipped = (measure, why) => row(measure, '', why, '', '', undefined);

const figure = (value, unit) => `${Number(value.toPrecision(3)).toLocaleString('en')} ${unit}`;
