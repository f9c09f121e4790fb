import type { Effect } from '../entities/effect.js';

/** How an effect changes its number, for a player: "+7", "2x", "at most 1". */
export function amountOf({ becomes, plus, times, atMost }: Effect): string {
  const steps = [
    becomes !== undefined && `${becomes}`,
    plus !== undefined && `${plus < 0 ? '' : '+'}${plus}`,
    times !== undefined && `${times}x`,
    atMost !== undefined && `at most ${atMost}`,
  ];
  return steps.filter(Boolean).join(', ');
}
