import { execFileSync } from 'node:child_process';

/** The JSON that a script in this folder prints. Bundled, it runs faster than it would in jest. */
export function resultsOf(script) {
  const command = [...process.execArgv, 'scripts/run.js', `test/games/hero-quest/${script}`];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' }));
}
