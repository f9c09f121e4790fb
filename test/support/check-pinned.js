// Plays one game's pinned choices on the built package: node check-pinned.js FILE MODE. Outside jest it is far quicker.
import { readFileSync } from 'node:fs';
import { startGame } from '../../dist/index.mjs';
import { digestOf, factsOf, MARK_LENGTH, unpackChoices, withShippedPack } from './pinning.js';

const [file, mode] = process.argv.slice(2);
const { release, games } = JSON.parse(readFileSync(file, 'utf8')).find((pinned) => pinned.mode === mode);

for (const { options, choices, marks, digest } of games) {
  const game = startGame(mode, withShippedPack(options));
  const facts = [factsOf(game.frame(), release)];
  let refusal;
  try {
    for (const choice of unpackChoices(choices, release)) facts.push(factsOf(game.play(choice), release));
  } catch (error) {
    refusal = error;
  }
  if (digestOf(facts.join()) === digest) continue;
  const turn = facts.findIndex(
    (text, at) => !marks.startsWith(digestOf(text, MARK_LENGTH), at * MARK_LENGTH),
  );
  const where = turn < 0 ? '' : ` at turn ${turn}, which is now ${facts[turn]}`;
  throw new Error(`Seed ${options.seed} differs${where}`, { cause: refusal });
}
console.log(`${games.length} games are the same.`);
