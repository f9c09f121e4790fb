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

/**
 * Follows a table. What each passing state does to a `Subject`, and which trigger it ends with, is the
 * game's business. It holds no state, so one serves every game.
 */
export class StateMachine<Subject, Resting extends string, Passing extends string = string> {
  private readonly passing: readonly { readonly state: string; pass(subject: Subject): string }[];

  constructor(
    private readonly transitions: readonly Transition<Resting | Passing>[],
    passing: Readonly<Record<Passing, (subject: Subject) => string>>,
  ) {
    this.passing = Object.entries<(subject: Subject) => string>(passing).map(([state, pass]) => ({
      state,
      pass,
    }));
  }

  /** Takes a decision, then runs through the passing states until one needs the player again. */
  decide(subject: Subject, phase: string, decision: string): Resting | 'over' {
    const next = this.follow(phase, decision);
    for (const { state, pass } of this.passing)
      if (state === next) return this.decide(subject, next, pass(subject));
    // Any state that doesn't pass is at rest.
    return next as Resting | 'over';
  }

  private follow(from: string, trigger: string): Resting | Passing | 'over' {
    for (const row of this.transitions) if (row.from === from && row.on === trigger) return row.to;
    throw new RangeError(`Nothing leads from ${from} on ${trigger}.`);
  }
}
