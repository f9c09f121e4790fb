import { execFileSync } from 'node:child_process';

/** The JSON that a script in this folder prints. Bundled, it runs about three times as fast as it would in jest. */
export function resultsOf(script) {
  const command = ['scripts/run.js', `test/games/hero-quest/${script}`];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' }));
}
