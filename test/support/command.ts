import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { callInThread, stopThread } from './warm-thread.js';

export const BIN = resolve('bin/monster-quest.js');

const scratch = mkdtempSync(join(tmpdir(), 'monster-quest-'));
const children = [];
// A test that fails leaves its command running. Tests may run side by side, so this waits for them all.
afterAll(() => Promise.all(children.map(killChild)));
afterAll(stopThread);
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

async function killChild(child) {
  if (child.kill('SIGKILL')) await once(child, 'exit');
  for (const stream of child.stdio) stream?.destroy();
}

/** A new empty folder, removed when the test file ends. */
export const tempFolder = () => mkdtempSync(join(scratch, 'case-'));

/** An environment free of the tester's own colour settings, locale and saved games. */
export function environment({ home = tempFolder(), env = {} } = {}) {
  const { NO_COLOR, FORCE_COLOR, COLORTERM, NODE_EXTRA_CA_CERTS, NODE_OPTIONS, npm_command, ...inherited } =
    process.env;
  const terminal = { TERM: 'xterm-256color', TERM_PROGRAM: '', LC_ALL: 'C.UTF-8' };
  return { ...inherited, ...terminal, MONSTER_QUEST_HOME: home, ...env };
}

/** The `env` with which each of the command's threads runs this CommonJS first. `call` ignores it. */
export function preloading(source) {
  const file = join(tempFolder(), 'preload.cjs');
  writeFileSync(file, source);
  return { NODE_OPTIONS: `--require ${JSON.stringify(file)}` };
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

/** The real command as a child process, which lasts no longer than the test file. Options: also `stdio`. */
export function spawnCommand(args, options = {}) {
  const { cwd, stdio } = options;
  const child = spawn(process.execPath, [BIN, ...args], { cwd, stdio, env: environment(options) });
  children.push(child);
  return child;
}

/** Starts the real command and leaves it running, to converse with. */
export function start(args, options = {}) {
  const child = spawnCommand(args, options);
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
