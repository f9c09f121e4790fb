// A made-up game whose true win chance is on show, so that the statistics can be checked against it.
import { Advisor } from '../../src/engine/advisor.js';
import { Rng } from '../../src/engine/rng.js';

/** What each choice leaves of the chance. A `gamble` may also lose at once. The advice is always `good`. */
const KEEPS = {
  inspired: 3,
  good: 1,
  harmless: 1,
  slip: 0.95,
  wobble: 0.8,
  blunder: 0.4,
  fatal: 0,
  gamble: 1,
  stake: 0.3,
};
const CHOICES = Object.keys(KEEPS).map((id) => ({ id, label: id }));

export const LENGTH = 40;

/** Luck strikes on these turns: the chance is halved, or else it rises by as much on average. */
const LUCKY_TURNS = [10, 25];

class Climb {
  constructor(saved) {
    this.state = { ...saved.state };
    this.rng = new Rng(saved.rng);
  }

  play(choice) {
    const { state, rng } = this;
    state.turn++;
    state.chance *= KEEPS[choice];
    if (LUCKY_TURNS.includes(state.turn)) {
      const [low, high] = [state.chance / 2, (1 + state.chance) / 2];
      state.chance = rng.happens(state.chance) ? high : low;
    }
    if (choice === 'fatal' || (choice === 'gamble' && rng.happens(0.5))) state.status = 'lost';
    else if (state.turn === state.length) state.status = rng.happens(state.chance) ? 'won' : 'lost';
  }

  frame() {
    const { turn, status, chance } = this.state;
    const view = { score: Math.round(100 * chance), chance };
    return { mode: 'climb', turn, status, phase: 'climb', events: [], view, choices: CHOICES };
  }

  snapshot() {
    return { state: this.state, rng: this.rng.save() };
  }
}

/** It guesses every cost alike, so the analysis gets no help from it. */
class ClimbAdvisor extends Advisor {
  advise() {
    return { choice: 'good' };
  }

  stakesWin(_frame, choice) {
    return choice === 'stake';
  }
}

export function climbing(firstChance, length = LENGTH) {
  const gameAt = (turn, chance, seed) =>
    new Climb({ state: { turn, chance, length, status: 'playing' }, rng: Rng.fromSeed(seed, 'play').save() });
  return {
    canImagine: true,
    advisor: new ClimbAdvisor(),
    start: ({ seed }) => gameAt(0, firstChance, seed),
    imagine: ({ turn, view }, { seed }) => gameAt(turn, view.chance, seed),
    restore: (saved) => new Climb(saved),
  };
}
