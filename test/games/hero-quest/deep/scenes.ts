import { DEEP } from '../../../../src/games/hero-quest/deep/content/deep.js';
import definition from '../../../../src/games/hero-quest/deep/index.js';
import { viaJson } from '../../../support/playing.js';

export const RULESET = definition.configure();

/** A game just after the choice of a calling, with its state changed by `edit`. */
export function staged(
  edit = (_state) => {},
  { ruleset = RULESET, seed = 'staged', calling = 'warden' } = {},
) {
  const game = ruleset.start({ seed });
  game.play(calling);
  const snapshot = viaJson(game.snapshot());
  edit(snapshot.state);
  return ruleset.restore(snapshot);
}

/** A foe's record: 100 health and an attack of 20, unless it says otherwise. */
export const foe = (kind, move, rest = {}) => ({
  kind,
  move,
  health: 100,
  maxHealth: 100,
  usualAttack: [20, 20],
  deck: [],
  stage: 1,
  poison: 0,
  fury: 0,
  quirk: null,
  ...rest,
});

/** A battle against these foes. A hero of level 1 deals 12. */
export function battle(foes, hero = {}, options = {}) {
  return staged((state) => {
    Object.assign(state.hero, hero);
    state.phase = {
      name: 'battle',
      battle: { target: 0, round: 1, fury: 0, edge: 0, isTired: false, facing: 'toward', foes },
    };
  }, options);
}

/** The hero before the boss of this number, as a campaign of `best` might have left them. */
export function atLair(rank, hero, options = {}) {
  const game = staged((state) => {
    const lair = state.world.lairs[DEEP.bosses[rank - 1]];
    Object.assign(state.hero, hero, { x: lair.x === 0 ? 1 : lair.x - 1, y: lair.y });
    Object.assign(state.plot, { bossesBeaten: rank - 1, continued: rank > 3 });
    Object.assign(state.world, { minutes: 120 * rank, sites: [] });
  }, options);
  const { x } = game.snapshot().state.world.lairs[DEEP.bosses[rank - 1]];
  game.play(x === 0 ? 'left' : 'right');
  return game;
}

/** A step to the right lands on this side site. */
export function besideSite(id, edit = (_state) => {}, options = {}) {
  return staged((state) => {
    const free = (x, y) =>
      ![...Object.values(state.world.people), ...Object.values(state.world.lairs)].some(
        (at) => at.x === x && at.y === y,
      );
    const y = [14, 13, 12].find((row) => free(14, row) && free(13, row));
    Object.assign(state.hero, { x: 13, y });
    state.world.sites = [{ id, x: 14, y, known: true }];
    edit(state);
  }, options);
}

export function after(game, ...choices) {
  for (const choice of choices) game.play(choice);
  return game.frame();
}

export const choiceOf = (frame, id) => frame.choices.find((choice) => choice.id === id);
export const textOf = (frame) => frame.events.map(({ text }) => text).join('\n');
