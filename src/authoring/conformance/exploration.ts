import { chooseAtRandom, isAvailable } from '../../engine/choices.js';
import type { Bot, Frame } from '../../engine/frame.js';
import type { SavedGame } from '../../engine/game.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Observation } from './rule.js';

// How the suite explores a game: who plays it, which turns are looked at, and when there is no more to find.

export const TEST_BOTS = ['best', 'erratic', 'random'] as const;

const MISTAKE_CHANCE = 0.15;

/** A bot by name. `erratic` is `best` with mistakes, which reaches deep states that neither would alone. */
export function botOf(ruleset: Ruleset, name: string): Bot {
  if (name === 'erratic') {
    const best = botOf(ruleset, 'best');
    return (frame, random) => (random() < MISTAKE_CHANCE ? chooseAtRandom : best)(frame, random);
  }
  return ruleset.advisor.botNamed(name).choose;
}

const FIRST_OF_A_KIND = 2;
const ONE_IN = 10;

/** Picks the turns worth a close look: the first few with each kind of event in each phase, and a sample of the rest. */
export class TurnSampler {
  private readonly seen = new Map<string, number>();

  isWorthALook({ phase, status, events }: Frame): boolean {
    const turns = this.count(phase);
    const kinds = [...new Set(events.map(({ type }) => type))].map((type) => this.count(`${phase} ${type}`));
    return Math.min(turns, ...kinds) <= FIRST_OF_A_KIND || turns % ONE_IN === 0 || status !== 'playing';
  }

  private count(kind: string): number {
    const count = (this.seen.get(kind) ?? 0) + 1;
    this.seen.set(kind, count);
    return count;
  }
}

/** A bot that wanders needs longer to find something new, the more places there are to go back to. */
const PATIENCE = { turns: 30, perState: 4 };

/** Notices when one game has stopped showing anything new, as when a bot paces between two squares. */
export class RepeatDetector {
  private readonly seen = new Set<string>();
  private repeats = 0;

  get isGoingInCircles(): boolean {
    return this.repeats > PATIENCE.turns + PATIENCE.perState * this.seen.size;
  }

  /** Takes note of `observation`, and says whether it is the first of its kind. */
  isNew({ after, saved }: Observation): boolean {
    const key = JSON.stringify([{ ...after, turn: 0 }, saved().live.state]);
    this.repeats = this.seen.has(key) ? this.repeats + 1 : 0;
    this.seen.add(key);
    return this.repeats === 0;
  }
}

const MOST_STATES = 60;

/** True only if no choices at all can lead from `start` to an end. With too many states to try, it can't tell. */
export function hasNoWayOut(ruleset: Ruleset, start: SavedGame): boolean {
  const keyOf = ({ state, rng }: SavedGame) => JSON.stringify([state, rng]);
  const reached = new Map([[keyOf(start), start]]);
  for (const saved of reached.values()) {
    for (const { id } of ruleset.restore(saved).frame().choices.filter(isAvailable)) {
      const game = ruleset.restore(saved);
      game.play(id);
      if (game.frame().status !== 'playing' || reached.size > MOST_STATES) return false;
      const next = game.snapshot();
      reached.set(keyOf(next), next);
    }
  }
  return true;
}
