import { execFileSync } from 'node:child_process';

/** Many tests run the real command, so it must match the source. */
export default function buildFirst() {
  execFileSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit' });
}
