import type { PhaseName } from '../schema.js';

/** One arrow of the state machine. A trigger that the player pulls is the id of a choice. */
export interface Transition<State extends string> {
  readonly from: State;
  readonly on: string;
  readonly to: State | 'over';
}

/** The states that need no decision, and so pass by themselves. They are never shown or saved. */
export type PassingState = 'moving' | 'fighting' | 'retreating';

/** What a passing state ends with. */
export type PassingTrigger = 'on-empty' | 'on-treat' | 'on-monster' | 'on-finish' | 'win' | 'lose' | 'stop';

/** The whole flow of the classic game. */
export const TRANSITIONS: readonly Transition<PhaseName | PassingState>[] = [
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

/** Follows a table. What each passing state does, and which trigger it ends with, is the game's business. */
export class StateMachine<Resting extends string, Passing extends string = string> {
  constructor(
    private readonly transitions: readonly Transition<Resting | Passing>[],
    private readonly passing: Readonly<Record<Passing, () => string>>,
  ) {}

  /** Takes a decision, then runs through the passing states until one needs the player again. */
  decide(phase: string, decision: string): Resting | 'over' {
    let state = this.follow(phase, decision);
    while (this.isPassing(state)) state = this.follow(state, this.passing[state]());
    return state;
  }

  private follow(from: string, trigger: string): Resting | Passing | 'over' {
    const transition = this.transitions.find((row) => row.from === from && row.on === trigger);
    if (!transition) throw new RangeError(`Nothing leads from ${from} on ${trigger}.`);
    return transition.to;
  }

  private isPassing(state: string): state is Passing {
    return state in this.passing;
  }
}
