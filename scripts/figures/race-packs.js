// Prints a row of figures for the built-in deep Monster Run, and one for each of its shipped packs:
//   node scripts/run.js scripts/figures/race-packs.js GAMES [SEED_PREFIX] [PACK_ID...]
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parse } from 'yaml';
import { measureRace } from '../../test/games/monster-run/deep/figures.js';
import { deep, withPack } from '../../test/games/monster-run/deep/night.js';

const FOLDER = 'examples/packs';

const [games = 500, prefix = 'figures', ...ids] = process.argv.slice(2);
const seeds = Array.from({ length: games }, (_, index) => `${prefix}-${index + 1}`);

const readPack = (id) => parse(readFileSync(`${FOLDER}/${id}.yaml`, 'utf8'));
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function shippedIds() {
  return readdirSync(FOLDER)
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => basename(name, '.yaml'))
    .filter((id) => readPack(id).game === 'monster-run' && readPack(id).rules === 'deep');
}

function printRace(name, ruleset) {
  const { best, greedy, weighty, asked, unobvious } = measureRace(ruleset, seeds);
  const results = [best, greedy].flatMap(({ score, home }) => [
    score.toFixed(2),
    `${(100 * home).toFixed(1)}%`,
  ]);
  const counts = [weighty, asked, unobvious].map(({ mean, median }) => `${mean.toFixed(1)}, ${median}`);
  row(name, ...results, (best.score / greedy.score).toFixed(2), ...counts);
}

const headings = [
  'Race',
  '`best` scores',
  '`best` gets home',
  '`greedy` scores',
  '`greedy` gets home',
  'Ratio of the scores',
  'Choices worth half a point (mean, median)',
  'Those that the screen asks (mean, median)',
  'Those of them that `greedy` gets wrong (mean, median)',
];
row(...headings);
row(...headings.map(() => '---'));
if (ids.length === 0) printRace('built-in', deep);
for (const id of ids.length > 0 ? ids : shippedIds()) printRace(`\`${id}\``, withPack(readPack(id)));
