import type { Playthrough } from '../../engine/chronicle.js';
import type { History } from '../history.js';
import { latestOf } from '../history.js';

export function playthroughOf({ opening, steps }: History): Playthrough {
  const latest = latestOf({ opening, steps });
  return {
    opening,
    steps,
    latest,
    won: latest.status === 'won',
    stepsWith: (type) => steps.filter(({ after }) => after.events.some((event) => event.type === type)),
  };
}
