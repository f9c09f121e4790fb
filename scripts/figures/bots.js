// Prints the manual's tables of the bots' results and of Hero Quest's pace.
import { simulate } from '../../src/index.js';
import { measurePace } from '../../test/games/hero-quest/pace.js';
import { best, plainPlayer } from '../../test/games/hero-quest/players.js';
import { RULESETS } from '../../test/support/playing.js';

const GAMES = 2000;

const percent = (share) => (100 * share).toFixed(1);
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

row('Game', 'Bot', 'Won', 'Mean score', 'Mean turns');
// The other two deep games have scripts of their own.
const measured = RULESETS.filter(({ id, options }) => !options.rules || id === 'monster-run');
for (const { id, title, options, advisor } of measured) {
  for (const bot of advisor.bots().map(({ name }) => name)) {
    const report = simulate(id, { ...options, bot, games: GAMES, seed: 'figures' });
    const won = `${percent(report.winRate)}% (${report.winRateInterval.map(percent).join(' to ')})`;
    const margin = report.meanScoreInterval[1] - report.meanScore;
    row(
      title,
      `\`${bot}\``,
      won,
      `${report.meanScore.toFixed(2)} ± ${margin.toFixed(2)}`,
      Math.round(report.meanTurns),
    );
  }
}

console.log();
const paces = [best, plainPlayer].map((player) => measurePace(player, 1000));
for (const figure of Object.keys(paces[0])) row(figure, ...paces.map((pace) => pace[figure]));
