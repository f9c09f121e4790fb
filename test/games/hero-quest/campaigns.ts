import { chooseAtRandom } from '../../../src/engine/choices.js';
import { botOf, rulesetOf, turnsOf } from '../../support/playing.js';

/** `best`, except that this share of its choices in battle and at the store are made at random. */
const careless = (ruleset, share) => (frame, random) =>
  ['battle', 'shop'].includes(frame.phase) && random() < share
    ? chooseAtRandom(frame, random)
    : botOf(ruleset, 'best')(frame, random);

function campaign(options, seed, share = 0) {
  const ruleset = rulesetOf('hero-quest', options);
  const game = ruleset.start({ seed });
  const first = game.frame();
  return {
    ruleset,
    frames: [first, ...[...turnsOf(game, careless(ruleset, share), 400)].map(({ after }) => after)],
  };
}

/** Every Frame of a few real games: each setting played well, and then under both rule sets with slips. */
export const CAMPAIGNS = [
  ...['fantasy', 'space', 'zombie'].map((setting) => campaign({ setting }, setting)),
  ...['a', 'b'].map((seed) => campaign({}, seed, 0.3)),
  ...['fantasy', 'space', 'zombie'].map((setting) => campaign({ rules: 'deep', setting }, setting, 0.15)),
];
