// Plays one game's pinned choices on the built package: node check-pinned.js FILE MODE. Outside jest it is far quicker.
import { readFileSync } from 'node:fs';
import { startGame } from '../../dist/index.mjs';
import { digestOf, factsOf, MARK_LENGTH, unpackChoices } from './pinning.js';

const [file, mode] = process.argv.slice(2);
const { release, games } = JSON.parse(readFileSync(file, 'utf8')).find((pinned) => pinned.mode === mode);

for (const { options, choices, marks, digest } of games) {
  const game = startGame(mode, options);
  const facts = [undefined, ...unpackChoices(choices, release)].map((choice, turn) => {
    const text = factsOf(choice ? game.play(choice) : game.frame(), release);
    if (marks.startsWith(digestOf(text, MARK_LENGTH), turn * MARK_LENGTH)) return text;
    throw new Error(`Seed ${options.seed} differs at turn ${turn}, which is now ${text}`);
  });
  if (digestOf(facts.join()) !== digest) throw new Error(`Seed ${options.seed} differs.`);
}
console.log(`${games.length} games are the same.`);
