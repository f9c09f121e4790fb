import type { Playthrough } from '../../engine/chronicle.js';
import type { History } from '../history.js';

export function playthroughOf({ opening, steps }: History): Playthrough {
  const latest = steps.at(-1)?.after ?? opening;
  return {
    opening,
    steps,
    latest,
    won: latest.status === 'won',
    stepsWith: (type) => steps.filter(({ after }) => after.events.some((event) => event.type === type)),
  };
}
