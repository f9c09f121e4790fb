import { BIN, environment } from './command.js';
import { PtySession } from './pty.js';

export { KEYS } from './pty.js';

const running = [];
afterEach(async () => {
  for (const session of running.splice(0)) {
    session.kill();
    await session.exited;
  }
});

function open(file, args, options) {
  const session = new PtySession(file, args, { ...options, env: environment(options) });
  running.push(session);
  return session;
}

/** The real command in a terminal. Options: `home`, `env`, `columns`, `rows`, `cwd`. */
export const atKeyboard = (args, options = {}) => open(process.execPath, [BIN, ...args], options);

/** An interactive shell in which `$MQ` is the command, for what needs job control or `stty`. */
export async function atShell(options = {}) {
  const env = { PS1: 'ready> ', MQ: `${process.execPath} ${BIN}`, HISTFILE: '', ...options.env };
  const shell = open('bash', ['--norc', '--noprofile', '-i'], { ...options, env });
  await shell.until('ready>');
  return shell;
}

/** Kills the shell's suspended job, and gives the screen once the job is gone and not just stopped again. */
export function killJob(shell) {
  const awaitEnd = 'while kill -0 $job 2>/dev/null; do sleep 0.05; done';
  return shell.press(`job=$(jobs -p); kill %1; ${awaitEnd}; echo ended=$((1+1))\r`, 'ended=2');
}

export const atTurn = (turn) => new RegExp(`Turn ${turn} `);
