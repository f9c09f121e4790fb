// The property tests again, with fifty times the cases.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

const files = readdirSync('test', { recursive: true })
  .map((path) => `test/${path.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.test.ts') && readFileSync(path, 'utf8').includes('fuzzing('));
const env = { FUZZ_SCALE: '50', ...process.env };
const command = `npm test -- --testTimeout=3600000 ${files.join(' ')}`;
process.exitCode = spawnSync(command, { shell: true, stdio: 'inherit', env }).status ?? 1;
