import { botOf } from '../../src/authoring/conformance/exploration.js';
import { isWalking } from '../../src/engine/choices.js';
import { Rng } from '../../src/engine/rng.js';
import { GAMES } from '../../src/games/index.js';

export { GAMES };

/** Each rule set of each game, with no options. */
export const RULESETS = GAMES.map((game) => game.configure());

export const gameNamed = (id, rules = 'classic') =>
  GAMES.find((game) => game.id === id && game.rules === rules);

export const rulesetOf = (id, options = {}) => gameNamed(id, options.rules).configure(options);

/** The words that start a Ruleset's game on the command line. */
export const commandOf = ({ id, options }) => [
  id,
  ...Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]),
];

export const seeds = (count) => Array.from({ length: count }, (_, index) => `seed-${index}`);

export const viaJson = (data) => JSON.parse(JSON.stringify(data));

export { botOf };

/** Has a bot play `game`, yielding each turn as `{ before, choice, after }`. */
export function* turnsOf(game, bot, limit = 3000) {
  const rng = Rng.fromSeed(game.settings.seed, 'bot');
  let before = game.frame();
  while (before.status === 'playing' && before.turn < limit) {
    const choice = bot(before, () => rng.fraction());
    game.play(choice);
    const after = game.frame();
    yield { before, choice, after };
    before = after;
  }
}

/** Every turn of a bot's game. */
export const stepsOf = (ruleset, seed, bot) => [...turnsOf(ruleset.start({ seed }), botOf(ruleset, bot))];

/** The keys that make a step's choice on the screen. */
export function keyFor({ before, choice }) {
  const ids = before.choices.map(({ id }) => id);
  const { hotkey } = before.choices[ids.indexOf(choice)];
  if (hotkey) return hotkey;
  if (isWalking(before)) return `i${ids.filter((id) => id.startsWith('drop:')).indexOf(choice) + 1}`;
  return ids.indexOf(choice) === 0 ? '1\r' : String(ids.indexOf(choice) + 1);
}
