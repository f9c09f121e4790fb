import { describeWay, type Point, samePoint } from '../../../engine/grid.js';
import { UNSEEN } from '../../../engine/map.js';
import type { Routine, Shortcut } from '../../../engine/presenter.js';
import { strongestFirst } from '../advice/plan.js';
import { nameOf, skeletorSquare } from '../content.js';
import type { DungeonEvent, DungeonFrame, DungeonView, WaitingMonster } from '../frame.js';
import { besideSkeletor, type Destination, listeningPost, routeTo, unseenSquare } from '../routes.js';

type Trip = Routine<DungeonFrame>;

/** With the other two places, as many as have a digit to pick them. */
const WAITING_OFFERED = 7;

export function shortcuts({ phase, view }: DungeonFrame): Shortcut<DungeonFrame>[] {
  if (phase !== 'explore') return [];
  const hasFog = view.map.some((row) => row.includes(UNSEEN));
  const menu = [
    ...(hasFog ? [TO_UNSEEN_SQUARE] : []),
    ...towardTheExit(view),
    ...strongestFirst(view.waiting)
      .slice(0, WAITING_OFFERED)
      .map((monster) => backTo(monster, view.player)),
  ];
  return [
    ...(hasFog ? [{ hotkey: 'x', label: 'Explore', routine: EXPLORE }] : []),
    ...(menu.length > 0 ? [{ hotkey: 't', label: 'Travel', menu }] : []),
  ];
}

/** Walks, and leaves again any waiting monster on the way, until it has arrived or finds something. */
function walkTo(
  destination: (view: DungeonView) => Destination,
  hasArrived: (frame: DungeonFrame) => boolean = () => false,
): Trip['next'] {
  return (frame, taken) => {
    if (taken > 0 && (frame.events.some(isDiscovery) || hasArrived(frame))) return undefined;
    if (frame.phase === 'friendly') return 'leave';
    return frame.phase === 'explore' ? routeTo(frame.view, destination(frame.view))?.[0] : undefined;
  };
}

function isDiscovery(event: DungeonEvent): boolean {
  return (event.type === 'met' || event.type === 'warning') && event.isNew;
}

function tripTo(destination: Destination): Trip['next'] {
  return walkTo(
    () => destination,
    ({ view }) => destination.isAt(view.player),
  );
}

const EXPLORE: Trip = { label: 'Explore', detail: 'until you find something', next: walkTo(unseenSquare) };

const TO_UNSEEN_SQUARE: Trip = {
  label: 'Nearest unseen square',
  next: walkTo(unseenSquare, ({ events }) => events.some((event) => event.type === 'moved' && event.isNew)),
};

/** The last step, onto Skeletor, is always the player's own. */
function towardTheExit({ exitRow, player }: DungeonView): Trip[] {
  if (exitRow === null) return [{ label: 'Search the right wall', next: walkTo(listeningPost) }];
  const destination = besideSkeletor(exitRow);
  if (destination.isAt(player)) return [];
  return [
    {
      label: 'Next to Skeletor',
      detail: describeWay(player, skeletorSquare(exitRow)),
      next: tripTo(destination),
    },
  ];
}

function backTo(monster: WaitingMonster, player: Point): Trip {
  return {
    label: `${nameOf(monster.kind)}: skill ${monster.skill}, health ${monster.health}`,
    detail: describeWay(player, monster),
    next: tripTo({ isAt: (square) => samePoint(square, monster) }),
  };
}
