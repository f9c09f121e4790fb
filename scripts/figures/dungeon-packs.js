// Prints a row of figures for each shipped deep Dungeon pack:
//   node scripts/run.js scripts/figures/dungeon-packs.js GAMES [SEED_PREFIX] [PACK_ID...]
// `--players best,fighter,ignorer` runs only those, `--difficulty N` plays at that level, and `--details`
// adds what `best` evolved, took and fought, and the seeds that it lost.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { parse } from 'yaml';
import { validPack } from '../../src/content/pack.js';
import { canChoose } from '../../src/engine/choices.js';
import { DeepDungeonAdvisor } from '../../src/games/dungeon/deep/advice/advisor.js';
import format from '../../src/games/dungeon/deep/pack.js';
import { DeepDungeonRulebook } from '../../src/games/dungeon/deep/rules/rulebook.js';
import { turnsOf } from '../../test/support/playing.js';

/**
 * For each pack, a competent player who ignores its twist. An entry is given the pack's `content`, its `best`
 * player, and `bestWith`, which makes the `best` of other content. It returns a function from Frame to choice.
 */
const IGNORERS = {
  // It evolves as soon as it has three of a kind.
  'the-quintet':
    ({ best }) =>
    (frame) =>
      canChoose(frame, 'evolve') ? 'evolve' : best(frame),
  // Outside battle it prepares for the built-in boss, whichever aunt is announced.
  'four-aunts': ({ content, best, bestWith }) => {
    const bosses = Object.fromEntries(Object.keys(content.bosses).map((id) => [id, content.boss]));
    const unwarned = bestWith({ ...content, bosses });
    return (frame) => (frame.phase === 'battle' ? best : unwarned)(frame);
  },
  // It sneaks, waits and flees as `best` does, but believes that no foe would come to a whistle.
  'sleeping-dogs': ({ content }) => {
    const rulebook = new DeepDungeonRulebook(content, Number(difficulty));
    rulebook.canAnyHear = () => false;
    return new DeepDungeonAdvisor(rulebook).botNamed('best').choose;
  },
  // It fights as `best` does, but on foot it saves oil for the boss, as the built-in darkness teaches.
  'lights-out': ({ content, best, bestWith }) => {
    const wary = bestWith({ ...content, darkness: format.game.content.darkness });
    return (frame) => (frame.phase === 'explore' ? wary(frame) : best(frame));
  },
  // Always makes for the first stair, as if it were the only one.
  'closing-time':
    ({ best }) =>
    (frame) => {
      const [, second] = frame.view.things.filter(({ type }) => type === 'stair');
      return best(withoutThings(frame, (thing) => thing === second));
    },
  // Walks past every stall, and lives on what it catches and finds.
  'the-undermarket': ({ content, bestWith }) => {
    const best = bestWith({ ...content, floors: content.floors.map(({ dilemmas, ...floor }) => floor) });
    return (frame) =>
      frame.phase === 'dilemma' ? 'leave' : best(withoutThings(frame, ({ type }) => type === 'dilemma'));
  },
};

function withoutThings(frame, isIgnored) {
  return {
    ...frame,
    view: { ...frame.view, things: frame.view.things.filter((thing) => !isIgnored(thing)) },
  };
}

const FOLDER = 'examples/packs';
const LONGEST_GAME = 3000;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    players: { type: 'string', default: 'best,fighter,ignorer' },
    difficulty: { type: 'string', default: '1' },
    details: { type: 'boolean' },
  },
});
const [games = 500, prefix = 'figures', ...asked] = positionals;
const { difficulty } = flags;

const readPack = (id) => parse(readFileSync(`${FOLDER}/${id}.yaml`, 'utf8'));
const rulesetWith = (content) => format.game.withContent(content).configure({ difficulty });
const bestWith = (content) => rulesetWith(content).advisor.botNamed('best').choose;
const share = (part, whole) => (whole > 0 ? `${((100 * part) / whole).toFixed(1)}%` : '-');
const winsIn = (results) => results.filter(({ isWon }) => isWon);
const winRate = (results) => (results ? share(winsIn(results).length, results.length) : '-');

function shippedIds() {
  return readdirSync(FOLDER)
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => basename(name, '.yaml'))
    .filter((id) => readPack(id).game === 'dungeon' && readPack(id).rules === 'deep');
}

/** Each value with how often it comes, commonest first. */
function tally(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}

const listCounts = (values) =>
  tally(values)
    .map(([value, count]) => `${value} ${count}`)
    .join(', ');

function play(ruleset, player, seed) {
  const evolved = [];
  let last;
  let lastFoe;
  for (const { after } of turnsOf(ruleset.start({ seed }), player, LONGEST_GAME)) {
    if (after.events.some(({ type }) => type === 'evolved')) evolved.push(after.view.party.at(-1));
    lastFoe = after.view.battle?.breed ?? lastFoe;
    last = after;
  }
  return {
    seed,
    isWon: last.status === 'won',
    ending: last.outcome?.cause ?? 'unfinished',
    choices: last.turn,
    relics: last.view.relics,
    kinds: [...new Set(evolved.map(({ kind }) => kind))],
    hasFive: evolved.some(({ rank }) => rank === 2),
    lastFoe,
  };
}

/** The games of each player that was asked for. */
function measure(id) {
  const { content } = validPack(format.read(readPack(id)));
  const ruleset = rulesetWith(content);
  const best = ruleset.advisor.botNamed('best').choose;
  const players = {
    best,
    fighter: (frame) => (frame.phase === 'battle' ? 'fight' : best(frame)),
    ignorer: IGNORERS[id]?.({ content, best, bestWith }),
  };
  const seeds = Array.from({ length: games }, (_, index) => `${prefix}-${index + 1}`);
  const results = {};
  for (const name of flags.players.split(','))
    if (players[name]) results[name] = seeds.map((seed) => play(ruleset, players[name], seed));
  return results;
}

function rowOf(id, { best, fighter, ignorer }) {
  const wins = winsIn(best ?? []);
  const [commonest] = tally(wins.flatMap(({ kinds }) => kinds));
  return [
    `\`${id}\``,
    winRate(best),
    winRate(fighter),
    winRate(ignorer),
    wins.map(({ choices }) => choices).sort((a, b) => a - b)[wins.length >> 1] ?? '-',
    commonest ? `${commonest[0]} (${share(commonest[1], wins.length)})` : '-',
    share(wins.filter(({ hasFive }) => hasFive).length, wins.length),
    listCounts((best ?? []).filter(({ isWon }) => !isWon).map(({ ending }) => ending)) || '-',
  ];
}

function detailsOf(id, results) {
  const { best = [] } = results;
  const lost = best.filter(({ isWon }) => !isWon);
  const lastFoes = tally(best.map(({ lastFoe }) => lastFoe)).map(([foe]) => {
    const against = (all) => all.filter(({ lastFoe }) => lastFoe === foe);
    const rates = Object.entries(results).map(([name, all]) => `${name} ${winRate(against(all))}`);
    const kinds = listCounts(winsIn(against(best)).flatMap(({ kinds }) => kinds));
    return `  Last battle ${foe}, in ${against(best).length} games: ${rates.join(', ')}. Evolved in wins: ${kinds}`;
  });
  return [
    id,
    ...lastFoes,
    `  Relics taken: ${listCounts(best.flatMap(({ relics }) => relics))}`,
    `  Seeds lost: ${lost.map(({ seed }) => seed).join(' ')}`,
  ];
}

console.log(
  '| Pack | `best` | Always Fighting | Ignoring the twist | Median choices in a win | Commonest evolved kind in wins | Wins with five of a kind | How `best` lost |',
);
console.log('|---|---|---|---|---|---|---|---|');
const details = [];
for (const id of asked.length > 0 ? asked : shippedIds()) {
  const results = measure(id);
  console.log(`| ${rowOf(id, results).join(' | ')} |`);
  if (flags.details) details.push(...detailsOf(id, results));
}
for (const line of details) console.log(line);
