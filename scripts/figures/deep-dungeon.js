// Prints the deep Dungeon's figures: node scripts/run.js scripts/figures/deep-dungeon.js [GAMES] [PLAYER[:DIFFICULTY]...]
import dungeon from '../../src/games/dungeon/deep/index.js';
import { playersAt } from '../../test/games/dungeon/deep/players.js';
import { turnsOf } from '../../test/support/playing.js';

const EVERY_ROW = [
  'best',
  'best:2',
  'best:3',
  'best:4',
  'best:5',
  'random',
  'fighter',
  'catcher',
  'collector',
  'masher',
];
const [games = 1000, ...asked] = process.argv.slice(2);

const share = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;
const sum = (counts) => Object.values(counts).reduce((total, count) => total + count, 0);
const shares = (counts) =>
  Object.entries(counts)
    .sort(([, a], [, b]) => b - a)
    .map(([key, count]) => `${key} ${share(count, sum(counts))}`)
    .join(', ');

function measure(player, difficulty) {
  const ruleset = dungeon.configure({ difficulty });
  const choose = playersAt(Number(difficulty))[player];
  const tally = { endings: {}, plays: {}, lengths: {}, relics: {}, wins: [] };
  const count = (table, key) => {
    table[key] = (table[key] ?? 0) + 1;
  };
  for (let game = 1; game <= games; game++) {
    let length = 0;
    for (const { before, choice, after } of turnsOf(
      ruleset.start({ seed: `figures-${game}` }),
      choose,
      20_000,
    )) {
      if (before.phase === 'relic') count(tally.relics, choice.replace('take:', ''));
      if (before.phase === 'battle')
        count(tally.plays, before.view.party[choice.split(':')[1] - 1]?.kind ?? choice);
      length = before.phase === 'battle' ? length + 1 : 0;
      if (after.view.beaten > before.view.beaten)
        count(tally.lengths, length < 2 ? '1' : length > 5 ? '6+' : '2-5');
      if (after.outcome) count(tally.endings, after.outcome.cause);
      if (after.status === 'won') tally.wins.push(after.turn);
    }
  }
  return tally;
}

console.log('| Player | Difficulty | Won | Median choices in a win | Unfinished |');
const notes = [];
for (const row of asked.length > 0 ? asked : EVERY_ROW) {
  const [player, difficulty = '1'] = row.split(':');
  const { endings, plays, lengths, relics, wins } = measure(player, difficulty);
  const median = wins.sort((a, b) => a - b)[wins.length >> 1] ?? '-';
  console.log(
    `| \`${player}\` | ${difficulty} | ${share(wins.length, games)} | ${median} | ${games - sum(endings)} |`,
  );
  if (row !== 'best') continue;
  const taken = Object.keys(dungeon.content.relics).map((id) => `${id} ${relics[id] ?? 0}`);
  notes.push(
    `Battle choices: ${shares(plays)}`,
    `Turns to beat an Octopod: ${shares(lengths)}`,
    `Relics taken: ${taken.join(', ')}`,
    `Endings: ${shares(endings)}`,
  );
}
for (const note of notes) console.log(note);
