import type { Luck } from './dice.js';
import type { Choice, GameEvent } from './frame.js';

/** What the rules have while a choice is played out: the dice, and a way to say what happened. */
export interface Turn<E extends GameEvent = GameEvent> {
  readonly luck: Luck;
  emit(event: E): void;
}

/** A choice together with what taking it does. `P` names the game's phases. */
export interface Action<P extends string = string> {
  readonly choice: Choice;
  /** Gives the phase that comes next, by name, so that no phase needs to know another. */
  take(): P | 'over';
}

/** One kind of prompt, such as a store or a battle. What it works on belongs to the game, which saves it. */
export interface Phase<P extends string = string> {
  /** Everything on the menu now, in order. It changes nothing, and rolls no dice. */
  actions(): readonly Action<P>[];
}

/** An action that is on the menu either way, but can't be taken if there is a `refusal`. */
export function offer<P extends string>(
  choice: Choice,
  refusal: string | undefined,
  take: () => P | 'over',
): Action<P> {
  return {
    choice: refusal === undefined ? choice : Object.assign({}, choice, { unavailable: refusal }),
    take,
  };
}
