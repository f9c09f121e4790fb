// Prints the manual's table for the deep Hero Quest. Arguments: the number of seeds, then the parts to measure.
import { DEEP } from '../../src/games/hero-quest/deep/content/deep.js';
import definition from '../../src/games/hero-quest/deep/index.js';
import { listener, spoken } from '../../test/games/hero-quest/deep/listener.js';
import { campaign, playersOf } from '../../test/games/hero-quest/deep/players.js';

const [count = '1000', ...asked] = process.argv.slice(2);
const SEEDS = Array.from({ length: Number(count) }, (_, index) => `figures-${index + 1}`);
const CALLINGS = Object.keys(DEEP.callings);

const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const percent = (part, whole) => (whole > 0 ? `${((100 * part) / whole).toFixed(1)}%` : 'none');
const won = (games) => percent(games.filter(({ isWon }) => isWon).length, games.length);

function play(difficulty, playerOf) {
  const ruleset = definition.configure({ difficulty: `${difficulty}` });
  return SEEDS.map((seed, index) => {
    const battleChoices = [];
    const watch = ({ phase }, choice) => phase === 'battle' && battleChoices.push(choice);
    const { isWon, frame } = campaign(ruleset, seed, playerOf(playersOf(ruleset), ruleset, index), watch);
    return {
      seed,
      isWon,
      bosses: frame.view.bossesBeaten,
      battleChoices,
      slayer: frame.status === 'lost' ? frame.view.battle.foes[0].boss : 0,
      turns: frame.turn,
      hero: frame.view.hero,
      isOver: frame.status !== 'playing',
    };
  });
}

const PARTS = {
  best() {
    const games = play(1, ({ best }) => best);
    const choices = games.flatMap(({ battleChoices }) => battleChoices);
    const [[commonest, times]] = [...new Set(choices)]
      .map((id) => [id, choices.filter((other) => other === id).length])
      .sort((a, b) => b[1] - a[1]);
    const lengths = games.filter(({ isWon }) => isWon).map(({ turns }) => turns);
    const takers = Object.keys(DEEP.perks).map(
      (perk) => games.filter(({ hero }) => hero.perks.includes(perk)).length,
    );
    row('`best` wins at difficulty 1', won(games));
    for (const calling of CALLINGS) {
      const own = games.filter(({ hero }) => hero.calling === calling);
      row(`the ${own.length} of those games that it plays as \`${calling}\``, won(own));
    }
    row('Commonest battle choice of `best`', `\`${commonest}\`, ${percent(times, choices.length)}`);
    row('Median choices in a won game', lengths.sort((a, b) => a - b)[lengths.length >> 1]);
    row(
      'Games with the rarest perk, and with the commonest',
      `${percent(Math.min(...takers), games.length)}, ${percent(Math.max(...takers), games.length)}`,
    );
    row('Games that `best` left unfinished', games.filter(({ isOver }) => !isOver).length);
  },
  ...Object.fromEntries(
    DEEP.handicaps.map((_, index) => {
      const level = index + 2;
      return [
        `difficulty-${level}`,
        () => row(`\`best\` wins at difficulty ${level}`, won(play(level, ({ best }) => best))),
      ];
    }),
  ),
  others() {
    row('`random` wins', won(play(1, ({ random }) => random)));
    row('Follows the hints, but always Fights or drinks', won(play(1, ({ fighter }) => fighter)));
    row('Follows the hints, but buys at random', won(play(1, ({ spendthrift }) => spendthrift)));
  },
  secret() {
    const games = play(1, ({ curious }) => curious);
    for (let rank = 1; rank <= DEEP.bosses.length; rank++) {
      const met = games.filter(({ bosses, slayer }) => bosses >= rank || slayer === rank);
      const beaten = met.filter(({ bosses }) => bosses >= rank);
      row(
        `\`best\`, staying up, beats boss ${rank}, of the ${met.length} that fight it`,
        percent(beaten.length, met.length),
      );
    }
  },
  listener() {
    const games = play(1, (_, { presenter }, index) => {
      const listen = listener(CALLINGS[index % CALLINGS.length]);
      return (frame) => listen(spoken(presenter, frame));
    });
    row("Has only a screen reader's words, and never looks ahead", won(games));
    for (const calling of CALLINGS) {
      const first = games.find(({ isWon, hero }) => isWon && hero.calling === calling);
      row(`its first win as \`${calling}\`, for the tests to pin`, first?.seed ?? 'none');
    }
  },
};

row('Figure', `Over ${SEEDS.length} seeds`);
row('---', '---');
for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) PARTS[part]();
