import { ScriptedLuck } from '../../../../src/authoring/scripted-luck.js';
import { rulesetOf } from '../../../support/playing.js';

export const deep = rulesetOf('monster-run', { rules: 'deep' });

export const onBoard = (board) => rulesetOf('monster-run', { rules: 'deep', board });

/** A game on `board`, in any state, whose next round's dice are given with each choice. */
export function night(board, state = {}) {
  const luck = new ScriptedLuck();
  const fresh = onBoard(board).start({ seed: 'night' }).snapshot();
  const game = deep.restore({ ...fresh, state: { ...fresh.state, ...state } }, luck);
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
