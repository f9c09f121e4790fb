import { describeWay, type Point, samePoint } from '../../../../engine/grid.js';
import { symbolAt } from '../../../../engine/map.js';
import { capitalised } from '../../../../engine/words.js';
import { bossIn } from '../../shared/rules/places.js';
import { labelOf } from '../../shared/view/prose.js';
import { unmetMapmaker } from '../advice/routes.js';
import type { DeepView } from '../schema.js';
import { timeOf } from './status.js';

export interface Destination extends Point {
  readonly label: string;
  /** The name with its mark on the map, for a narrow menu. */
  readonly short: string;
  /** Whether it is the goal, and so comes first however far it is. */
  readonly isGoal: boolean;
  readonly way: string;
  /** What to know before setting out. */
  readonly note: string | undefined;
  /** The time at which it will burn, if it can. */
  readonly deadline?: string;
}

export function destinationsIn(view: DeepView): Destination[] {
  const { hero, tended } = view;
  const goal = unmetMapmaker(view) ?? bossIn(view);
  const to = ({ x, y, name }: Point & { name: string }, label: string, note?: string) => ({
    x,
    y,
    label,
    note,
    isGoal: goal !== undefined && samePoint(goal, { x, y }),
    // A boss's mark is a digit, which would pass for the row's number.
    short: `${symbolAt(view.map, { x, y })} ${capitalised(name)}`.replace(/^\d /, ''),
    way: describeWay(hero, { x, y }),
  });
  return [
    ...view.places.map((place) =>
      place.kind === 'person' && !tended.includes(place.id)
        ? to(place, labelOf(view, place), 'can heal')
        : to(place, labelOf(view, place)),
    ),
    ...view.sites.map((site) => ({
      ...to(site, capitalised(site.name), `burns at ${timeOf(site.burnsAt)}`),
      deadline: timeOf(site.burnsAt),
    })),
  ];
}
