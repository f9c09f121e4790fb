import type { PhaseName } from '../schema.js';

/** A state that waits for the player, or for nothing more. Only these are ever shown or saved. */
export type RestingState = PhaseName | 'over';

/** A state that needs no decision, and so passes by itself. */
export type PassingState = 'moving' | 'fighting' | 'retreating';

export type State = RestingState | PassingState;

/** A trigger that the player pulls. Each is the id of a choice. */
export type Decision = 'roll' | 'take' | 'ignore' | 'boost' | 'fight' | 'run';

/** A trigger that a passing state ends with. */
export type Result = 'on-empty' | 'on-treat' | 'on-monster' | 'on-finish' | 'win' | 'lose' | 'stop';

type Transition =
  | { readonly from: PhaseName; readonly on: Decision; readonly to: State }
  | { readonly from: PassingState; readonly on: Result; readonly to: State };

/** The whole flow of the game. */
export const TRANSITIONS: readonly Transition[] = [
  { from: 'idle', on: 'roll', to: 'moving' },
  { from: 'moving', on: 'on-empty', to: 'idle' },
  { from: 'moving', on: 'on-treat', to: 'treat' },
  { from: 'moving', on: 'on-monster', to: 'monster' },
  { from: 'moving', on: 'on-finish', to: 'over' },
  { from: 'treat', on: 'take', to: 'idle' },
  { from: 'treat', on: 'ignore', to: 'idle' },
  { from: 'monster', on: 'boost', to: 'fighting' },
  { from: 'monster', on: 'fight', to: 'fighting' },
  { from: 'monster', on: 'run', to: 'retreating' },
  { from: 'fighting', on: 'win', to: 'idle' },
  { from: 'fighting', on: 'lose', to: 'retreating' },
  { from: 'retreating', on: 'stop', to: 'idle' },
];

/** What each passing state does, and the trigger that it ends with. */
export type PassingStates = Readonly<Record<PassingState, () => Result>>;

/** Follows the table. What happens in each state is the game's business. */
export class StateMachine {
  constructor(private readonly passing: PassingStates) {}

  /** Takes a decision, then runs through the passing states until one needs the player again. */
  decide(phase: PhaseName, decision: Decision): RestingState {
    let state = this.follow(phase, decision);
    while (this.isPassing(state)) state = this.follow(state, this.passing[state]());
    return state;
  }

  private follow(from: State, trigger: Decision | Result): State {
    const transition = TRANSITIONS.find((row) => row.from === from && row.on === trigger);
    if (!transition) throw new RangeError(`Nothing leads from ${from} on ${trigger}.`);
    return transition.to;
  }

  private isPassing(state: State): state is PassingState {
    return state in this.passing;
  }
}
