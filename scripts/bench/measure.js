import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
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

export function scratchFolder(name) {
  mkdirSync(join(scratch, name), { recursive: true });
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

/** Runs a program to its end, reading `inputFile` and writing to a pipe. Only the last piece is kept. */
export async function timed(file, args, inputFile, env = {}) {
  const input = inputFile ? openSync(inputFile, 'r') : 'ignore';
  const began = performance.now();
  const child = spawn(file, args, { env: { ...ENV, ...env }, stdio: [input, 'pipe', 'pipe'] });
  const last = { stdout: '', stderr: '' };
  for (const name of Object.keys(last)) {
    child[name].on('data', (chunk) => {
      last[name] = chunk;
    });
  }
  const [status] = await once(child, 'close');
  const milliseconds = performance.now() - began;
  if (inputFile) closeSync(input);
  if (status !== 0) throw new Error(`${file} ${args.join(' ')} failed: ${last.stderr}`);
  return { milliseconds, ...last };
}

export const row = (measure, ours, theirs, ratio, target, holds) => ({
  measure,
  ours,
  theirs,
  ratio,
  target,
  holds,
});

/** A ratio that has no limit to keep. */
export const reported = (measure, ours, theirs, unit) =>
  row(
    measure,
    figure(ours, unit),
    figure(theirs, unit),
    `${ours / theirs < 0.1 ? (ours / theirs).toPrecision(1) : (ours / theirs).toFixed(2)}x`,
    '',
    undefined,
  );

function ratioRow(bound, holds) {
  return (measure, ours, theirs, unit, limit) => ({
    ...reported(measure, ours, theirs, unit),
    target: `${bound} ${limit}x`,
    holds: holds(ours / theirs, limit),
  });
}

export const atMost = ratioRow('at most', (ratio, limit) => ratio <= limit);
export const atLeast = ratioRow('at least', (ratio, limit) => ratio >= limit);

export const skipped = (measure, why) => row(measure, '', why, '', '', undefined);

const figure = (value, unit) => `${Number(value.toPrecision(3)).toLocaleString('en')} ${unit}`;
