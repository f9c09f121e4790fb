import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '../support/command.js';

/** A valid game of three rolls. */
export const COUNT = `import { defineGame, Dice, Game } from 'monster-quest/kit';

class Count extends Game {
  actions() {
    return [{ id: 'roll', label: 'Roll', take: () => this.roll() }, { id: 'pass', label: 'Pass', take: () => this.pass() }];
  }
  roll() {
    const face: number = this.luck.roll(new Dice(1, 6));
    this.state.total += face;
    this.say(\`You roll \${face}.\`);
    this.pass();
  }
  pass() { this.state.left -= 1; }
  draw() { return [\`Total \${this.state.total}\`]; }
  score() { return this.state.total; }
  ending() { return this.state.left > 0 ? undefined : { status: 'won', cause: 'done' }; }
}

export default defineGame({ title: 'Count', goal: 'Roll high.', game: Count, setUp: () => ({ total: 0, left: 3 }) });
`;

/** Writes the game with each pair of `changes`, old and new, made in it. Gives its path. */
export function gameFile(changes = [], folder = tempFolder(), name = 'count.ts') {
  let text = COUNT;
  for (let index = 0; index < changes.length; index += 2) {
    if (!text.includes(changes[index])) throw new Error(`The game has no ${changes[index]}`);
    text = text.replace(changes[index], () => changes[index + 1]);
  }
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}
