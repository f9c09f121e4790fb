import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { callInThread, stopThread } from './warm-thread.js';

export const BIN = resolve('bin/monster-quest.js');

const scratch = mkdtempSync(join(tmpdir(), 'monster-quest-'));
afterAll(stopThread);
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A new empty folder, removed when the test file ends. */
export const tempFolder = () => mkdtempSync(join(scratch, 'case-'));

/** An environment free of the tester's own colour settings, locale and saved games. */
export function environment({ home = tempFolder(), env = {} } = {}) {
  const { NO_COLOR, FORCE_COLOR, COLORTERM, NODE_EXTRA_CA_CERTS, NODE_OPTIONS, npm_command, ...inherited } =
    process.env;
  const terminal = { TERM: 'xterm-256color', TERM_PROGRAM: '', LC_ALL: 'C.UTF-8' };
  return { ...inherited, ...terminal, MONSTER_QUEST_HOME: home, ...env };
}

/** Runs the real command to its end. Options: `input`, `home`, `env`, `cwd`. */
export function run(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    input: options.input ?? '',
    cwd: options.cwd,
    env: environment(options),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 120_000,
  });
  return { status, stdout, stderr };
}

/** As `run`, for a test that is not about the process: quicker, but with no `cwd`, no signals and no user's code. */
export function call(args, options = {}) {
  return { ...callInThread({ args, input: options.input ?? '', env: environment(options) }) };
}

export const jsonLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Starts the real command and leaves it running, to converse with. */
export function start(args, options = {}) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd: options.cwd, env: environment(options) });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  // A command that has ended stops reading, which some tests bring about on purpose.
  child.stdin.on('error', () => {});
  return {
    child,
    send: (line) => child.stdin.write(`${line}\n`),
    /** The next line of output, or undefined at its end. */
    nextLine: async () => (await lines.next()).value,
    ended: once(child, 'close').then(([status, signal]) => ({ status, signal, stderr })),
  };
}
