import { type PassingState, TRANSITIONS, type Transition } from '../../classic/rules/machine.js';
import type { DeepPhaseName } from '../schema.js';

export type DeepPassingState = PassingState | 'waning';

/** The classic flow, except that a round opens with a choice of die, and ends with a look at the sky. */
export const DEEP_TRANSITIONS: readonly Transition<DeepPhaseName | DeepPassingState>[] = [
  { from: 'move', on: 'low', to: 'moving' },
  { from: 'move', on: 'high', to: 'moving' },
  ...TRANSITIONS.flatMap(({ from, on, to }) =>
    from === 'idle' ? [] : [{ from, on, to: to === 'idle' ? 'waning' : to } as const],
  ),
  { from: 'waning', on: 'still-dark', to: 'move' },
  { from: 'waning', on: 'dawn', to: 'over' },
];
