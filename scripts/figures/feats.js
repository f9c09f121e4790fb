// Prints how often `best` earns each feat: node scripts/run.js scripts/figures/feats.js [GAMES]
import { recordOf } from '../../test/records/support.js';
import { GAMES, stepsOf } from '../../test/support/playing.js';

const count = Number(process.argv[2] ?? 100);
const seeds = Array.from({ length: count }, (_, index) => `figures-${index + 1}`);

for (const game of GAMES) {
  const chronicle = game.chronicle;
  const ruleset = game.configure();
  const earned = seeds.flatMap((seed) => recordOf(chronicle, ruleset, stepsOf(ruleset, seed, 'best')).feats);
  for (const { id, name } of chronicle.feats) {
    const share = earned.filter((other) => other === id).length / count;
    console.log(`| ${game.title} | ${name} | ${Math.round(100 * share)}% |`);
  }
}
