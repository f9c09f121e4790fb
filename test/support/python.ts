import { spawnSync } from 'node:child_process';

/** The command for Python 3, if it is installed. */
export const python = ['python3', 'python'].find((name) =>
  /^Python 3/.test(spawnSync(name, ['--version'], { encoding: 'utf8' }).stdout ?? ''),
);
