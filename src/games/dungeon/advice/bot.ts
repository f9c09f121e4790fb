import { chooseAtRandom } from '../../../engine/choices.js';
import { samePoint } from '../../../engine/grid.js';
import { isFriendly, skeletorSquare } from '../content.js';
import type { DungeonFrame, DungeonView } from '../frame.js';
import { type Destination, listeningPost, routeTo, unseenSquare } from '../routes.js';
import { type Plan, planFor, weighCatch } from './plan.js';

export function bestChoice(frame: DungeonFrame): string {
  const { view } = frame;
  if (!view.foe)
    return routeTo(view, destinationOf(planFor(view), view))?.[0] ?? chooseAtRandom(frame, () => 0);
  if (!isFriendly(view.foe)) return 'fight';
  return weighCatch(view.foe, view).shouldCatch ? 'catch' : 'leave';
}

export function destinationOf(plan: Plan, view: DungeonView): Destination {
  if (plan.aim === 'explore') return unseenSquare(view);
  if (plan.aim === 'fetch') {
    return { isAt: (square) => plan.wanted.some((monster) => samePoint(monster, square)), throughFog: true };
  }
  if (view.exitRow === null) return listeningPost(view);
  const skeletor = skeletorSquare(view.exitRow);
  return { isAt: (square) => samePoint(square, skeletor), throughFog: true };
}
