// npm run bench [-- PART...]. Each figure is a ratio to a peer that is measured in the same run.
import { execSync } from 'node:child_process';
import { cpus } from 'node:os';
import { arenaScaling, jobs } from './arena.js';
import { botSpeed } from './bot-speed.js';
import { execBots, serving } from './conversing.js';
import { longHistory } from './history.js';
import { keys } from './keys.js';
import { row } from './measure.js';
import { piping, scaling } from './piping.js';
import { simulating } from './simulating.js';
import { startUp } from './start-up.js';

function size() {
  const [{ unpackedSize }] = JSON.parse(
    execSync('npm pack --dry-run --json --ignore-scripts', { encoding: 'utf8' }),
  );
  return [
    row('size, without its dependencies', `${Math.round(unpackedSize / 1000)} kB`, '', '', '', undefined),
  ];
}

const PARTS = {
  startUp,
  keys,
  piping,
  simulating,
  botSpeed,
  scaling,
  jobs,
  serving,
  execBots,
  arenaScaling,
  longHistory,
  size,
};
const asked = process.argv.slice(2);

console.log(`Node ${process.versions.node}, ${process.platform}, ${cpus().length} x ${cpus()[0]?.model}\n`);
console.log('| Measure | Ours | Compared with | Ratio | Target |\n|---|---|---|---|---|');
for (const [name, part] of Object.entries(PARTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  for (const { holds, ...cells } of await part()) {
    console.log(`| ${Object.values(cells).join(' | ')}${holds === false ? ' MISSED' : ''} |`);
    if (holds === false) process.exitCode = 1;
  }
}
