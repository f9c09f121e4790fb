import { canChoose } from '../engine/choices.js';
import type { Frame } from '../engine/frame.js';
import type { TurnBasedGame } from '../engine/game.js';
import type { Step } from '../engine/review.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { Settings } from '../engine/settings.js';
import { Session } from './session.js';

/** A game from its first Frame on. */
export interface History {
  readonly opening: Frame;
  readonly steps: readonly Step[];
}

export function latestOf({ opening, steps }: History): Frame {
  return steps.at(-1)?.after ?? opening;
}

/** All that it takes to show a game again. */
export interface PastGame extends History {
  readonly ruleset: Ruleset;
  readonly settings: Settings;
}

/**
 * Plays a session's choices again from its seed, which is cheaper than keeping every Frame.
 * Undefined if they don't lead to where it is now, as in a game too long to record.
 */
export function historyOf(session: Session): History | undefined {
  const game = session.ruleset.start(session.game.settings);
  const opening = game.frame(session.reveals);
  const steps: Step[] = [];
  let before = opening;
  for (const choice of session.choices) {
    if (!canChoose(before, choice)) return undefined;
    game.play(choice);
    const after = game.frame(session.reveals);
    steps.push({ before, choice, after });
    before = after;
  }
  const arrived = before.turn === session.frame.turn && haveSameDice(game, session.game);
  return arrived ? { opening, steps } : undefined;
}

function haveSameDice(one: TurnBasedGame, other: TurnBasedGame): boolean {
  return one.snapshot().rng.join() === other.snapshot().rng.join();
}

export interface AnotherTry {
  /** The moment it goes back to, in the game's words. */
  readonly moment: string;
  readonly turn: number;
  start(): Session;
}

/** After a loss, a new game that begins with the same choices and stops at the last safe moment. */
export function anotherTry(lost: Session, history = historyOf(lost)): AnotherTry | undefined {
  if (lost.frame.status !== 'lost') return undefined;
  for (const { after } of history?.steps.toReversed() ?? []) {
    const moment = after.status === 'playing' ? lost.ruleset.advisor.safeMoment(after) : undefined;
    if (moment) return { moment, turn: after.turn, start: () => retraced(lost, after.turn) };
  }
  return undefined;
}

function retraced(lost: Session, turns: number): Session {
  const session = Session.start(lost.ruleset, lost.game.settings, [...lost.marks, 'retry']);
  session.retriedAt = turns;
  return session.retrace(lost.choices.slice(0, turns));
}
