import { ScriptedLuck } from '../../../src/authoring/scripted-luck.js';
import { rulesetOf } from '../../support/playing.js';

export const monsterRun = rulesetOf('monster-run');

export const solve = (board) => monsterRun.advisor.solutionOf(board);

/** A game on `board`, in any state, whose dice are given with each choice. */
export function race(board, state = {}) {
  const luck = new ScriptedLuck();
  const fresh = rulesetOf('monster-run', { board }).start({ seed: 'race' }).snapshot();
  const game = monsterRun.restore({ ...fresh, state: { ...fresh.state, ...state } }, luck);
  return {
    game,
    frame: () => game.frame(),
    /** Fails unless the choice rolls exactly `dice`. */
    play(choice, ...dice) {
      luck.add(...dice);
      game.play(choice);
      expect(luck.script).toEqual([]);
      return game.frame();
    },
  };
}

/** A game at a monster of this type, on tile 6. */
export const facing = (type, treat = 0) => race(`S.....${type}..F`, { position: 6, phase: 'monster', treat });

export const texts = (frame) => frame.events.map(({ text }) => text);
