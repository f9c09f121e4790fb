import type { Choice } from '../engine/frame.js';
import type { Phase } from '../engine/phase.js';

/** An action of a game that keeps its own phase. */
export interface Step {
  readonly choice: Choice;
  take(): void;
}

export function offer(choice: Choice, refusal: string | undefined, take: () => void): Step {
  return { choice: refusal === undefined ? choice : { ...choice, unavailable: refusal }, take };
}

export function phaseOf<P extends string>(steps: () => readonly Step[], next: () => P | 'over'): Phase<P> {
  const taking = (step: Step) => () => {
    step.take();
    return next();
  };
  return { actions: () => steps().map((step) => ({ choice: step.choice, take: taking(step) })) };
}
