import { ScriptedLuck } from '../../../../src/authoring/scripted-luck.js';
import { validPack } from '../../../../src/content/pack.js';
import format from '../../../../src/games/monster-run/deep/pack.js';
import { rulesetOf } from '../../../support/playing.js';

export const deep = rulesetOf('monster-run', { rules: 'deep' });

/** A pack with a monster of each sort of reward, and one with both. */
export const REWARDS = {
  monsters: { ghost: { prize: 1, ride: 2 }, werewolf: { ride: 5 }, vampire: { prize: 7 } },
};

export const withPack = (pack, options = {}) =>
  format.game.configure({ ...options, pack: validPack(format.read(pack)).text });

export const onBoard = (board, pack) =>
  pack ? withPack(pack, { board }) : rulesetOf('monster-run', { rules: 'deep', board });

/** A game on `board`, in any state, whose next round's dice are given with each choice. */
export function night(board, state = {}, pack = undefined) {
  const luck = new ScriptedLuck();
  const ruleset = onBoard(board, pack);
  const fresh = ruleset.start({ seed: 'night' }).snapshot();
  const game = ruleset.restore({ ...fresh, state: { ...fresh.state, ...state } }, luck);
  return {
    frame: () => game.frame(),
    details: () => game.frame().choices.map(({ detail, unavailable }) => unavailable ?? detail),
    /** Fails unless the choice rolls exactly `dice`. */
    play(choice, ...dice) {
      luck.add(...dice);
      game.play(choice);
      expect(luck.script).toEqual([]);
      return game.frame();
    },
  };
}
