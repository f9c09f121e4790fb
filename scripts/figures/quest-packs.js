// Prints a row for each deep Hero Quest pack. Arguments: the number of seeds, their prefix, then the packs' ids.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import format from '../../src/games/hero-quest/deep/pack.js';
import { campaign, playersOf } from '../../test/games/hero-quest/deep/players.js';

/** For each pack, whether an effect of an item is its twist. */
const TWISTS = {
  'bad-moon': ({ on, when }) => on === 'attack' && when === 'wounded',
  'hard-cash': ({ on }) => on === 'heft',
};

const [count = '500', prefix = 'figures', ...asked] = process.argv.slice(2);
const SEEDS = Array.from({ length: Number(count) }, (_, index) => `${prefix}-${index + 1}`);

const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const wins = (games) => games.filter(({ isWon }) => isWon);
const won = (games) =>
  games.length > 0 ? `${((100 * wins(games).length) / games.length).toFixed(1)}%` : 'none';

function rulesetOf(pack) {
  return format.game.configure({ pack: format.read(pack).text });
}

/** It fights as `best` does, but heals, shops and chooses as `best` would if no item had the twist. */
function ignoringTwist(pack, isTwist, best) {
  const plain = structuredClone(pack);
  for (const item of Object.values(plain.items))
    if (item?.effects) item.effects = item.effects.filter((effect) => !isTwist(effect));
  const planner = playersOf(rulesetOf(plain)).best;
  return (frame) => (frame.phase === 'battle' ? best(frame) : planner(frame));
}

function measure(id) {
  const pack = parse(readFileSync(`examples/packs/${id}.yaml`, 'utf8'));
  const ruleset = rulesetOf(pack);
  const play = (player) => SEEDS.map((seed) => campaign(ruleset, seed, player));
  const { best, fighter } = playersOf(ruleset);
  const games = play(best);
  const lengths = wins(games)
    .map(({ frame }) => frame.turn)
    .sort((a, b) => a - b);
  const callings = Object.keys(format.read(pack).content.callings).map((calling) => {
    const own = games.filter(({ frame }) => frame.view.hero.calling === calling);
    return `${calling} ${won(own)} of ${own.length}`;
  });
  row(
    `\`${id}\``,
    won(games),
    won(play(fighter)),
    won(play(ignoringTwist(pack, TWISTS[id], best))),
    lengths[lengths.length >> 1] ?? 'none',
    callings.join(', '),
  );
}

row(
  'Pack',
  '`best` wins',
  'Always Fights',
  'Ignores the twist',
  'Median choices in a win',
  '`best` by calling',
);
row(...Array(6).fill('---'));
for (const id of asked.length > 0 ? asked : Object.keys(TWISTS)) measure(id);
