import type { Choice } from '../../../core/frame.js';
import type { Action } from '../../../core/game.js';

/** An action that is on the menu either way, but can't be taken if there is a `refusal`. */
export function offer(choice: Choice, refusal: string | undefined, take: () => void): Action {
  return { choice: refusal === undefined ? choice : { ...choice, unavailable: refusal }, take };
}
