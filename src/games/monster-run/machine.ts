import type { MonsterRunPhase } from './frame.js';

/** A state that waits for the player, or for nothing more. Only these are ever shown or saved. */
export type RestingState = MonsterRunPhase | 'over';

/** A state that needs no decision, and so passes by itself. */
export type PassingState = 'moving' | 'fighting' | 'retreating';

export type State = RestingState | PassingState;

/** A trigger that the player pulls. Each is the id of a choice. */
export type Decision = 'roll' | 'take' | 'ignore' | 'boost' | 'fight' | 'run';

/** A trigger that a passing state ends with. */
export type Result = 'on-empty' | 'on-treat' | 'on-monster' | 'on-finish' | 'win' | 'lose' | 'stop';

type Transition =
  | { readonly from: MonsterRunPhase; readonly on: Decision; readonly to: State }
  | { readonly from: PassingState; readonly on: Result; readonly to: State };

/** The whole flow of the game. A phase's rows are also its menu, in order. */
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

/** Follows the table. What happens in each state is the game's business. */
export class StateMachine {
  constructor(
    private resting: RestingState,
    private readonly pass: (state: PassingState) => Result,
  ) {}

  get state(): RestingState {
    return this.resting;
  }

  get decisions(): Decision[] {
    const decisions: Decision[] = [];
    for (const row of TRANSITIONS) if (row.from === this.resting) decisions.push(row.on);
    return decisions;
  }

  /** Takes a decision, then runs through the passing states until one needs the player again. */
  decide(decision: Decision): void {
    let state = this.follow(this.resting, decision);
    while (isPassing(state)) state = this.follow(state, this.pass(state));
    this.resting = state;
  }

  private follow(from: State, trigger: Decision | Result): State {
    const transition = TRANSITIONS.find((row) => row.from === from && row.on === trigger);
    if (!transition) throw new RangeError(`Nothing leads from ${from} on ${trigger}.`);
    return transition.to;
  }
}

function isPassing(state: State): state is PassingState {
  return state === 'moving' || state === 'fighting' || state === 'retreating';
}
