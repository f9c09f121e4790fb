// Prints how often `best` earns each feat: node scripts/run.js scripts/figures/feats.js [GAMES]
import { featsOf, sessionOf } from '../../test/records/support.js';
import { GAMES, stepsOf } from '../../test/support/playing.js';

const count = Number(process.argv[2] ?? 200);
const seeds = Array.from({ length: count }, (_, index) => `figures-${index + 1}`);

for (const game of GAMES) {
  const chronicle = await game.loadChronicle();
  const earned = seeds.flatMap((seed) => {
    const choices = stepsOf(game.configure(), seed, 'best').map(({ choice }) => choice);
    const played = { mode: game.id, options: { rules: game.rules }, seed, choices: choices.join(' ') };
    return featsOf(chronicle, sessionOf(played));
  });
  for (const { id, name } of chronicle.feats) {
    const share = earned.filter((other) => other === id).length / count;
    console.log(`| ${game.title} | ${name} | ${(100 * share).toFixed(1)}% |`);
  }
}
