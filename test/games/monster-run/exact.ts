import { rulesetOf } from '../../support/playing.js';
import { monsterRun } from './race.js';

const FACES = [1, 2, 3, 4, 5, 6];

/** The Frames that a choice can lead to, all equally likely, found by playing the real game. */
export function outcomes(snapshot, choice) {
  return FACES.map((die) => {
    const game = monsterRun.restore(snapshot, { roll: (dice) => (dice.sides === 1 ? dice.low : die) });
    game.play(choice);
    return { frame: game.frame(), snapshot: game.snapshot() };
  });
}

/**
 * The expected final score of whichever of `choicesIn(frame)` does best in each state. It explores
 * the real game and shares no code with the solver, so each checks the other.
 */
export function exactScore(board, choicesIn) {
  const states = new Map();
  function visit({ frame, snapshot }) {
    const key = `${frame.phase} ${frame.view.position} ${frame.view.treat}`;
    if (states.has(key)) return states.get(key);
    const state = { value: 0, options: [] };
    states.set(key, state);
    if (frame.status !== 'playing') return state;
    state.options = choicesIn(frame).map((choice) =>
      outcomes(snapshot, choice).map((next) => ({
        gain: next.frame.view.score - frame.view.score,
        to: visit(next),
      })),
    );
    return state;
  }
  const game = rulesetOf('monster-run', { board }).start({ seed: 'exact' });
  const start = visit({ frame: game.frame(), snapshot: game.snapshot() });
  for (let change = 1; change > 1e-12; ) {
    change = 0;
    for (const state of states.values()) {
      const means = state.options.map(
        (ends) => ends.reduce((sum, { gain, to }) => sum + gain + to.value, 0) / 6,
      );
      const value = Math.max(0, ...means);
      change = Math.max(change, value - state.value);
      state.value = value;
    }
  }
  return start.value;
}
