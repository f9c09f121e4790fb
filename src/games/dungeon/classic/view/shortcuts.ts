import { describeWay, samePoint } from '../../../../engine/grid.js';
import { UNSEEN } from '../../../../engine/map.js';
import type { Routine, Shortcut } from '../../../../engine/presenter.js';
import { counted } from '../../../../engine/words.js';
import { strongestFirst } from '../advice/plan.js';
import { beside, type Destination, listeningPost, routeTo, unseenSquare } from '../advice/routes.js';
import type { DungeonRulebook } from '../rules/rulebook.js';
import { DungeonWording, statsText } from '../rules/wording.js';
import {
  type DungeonEvent,
  type DungeonFrame,
  type DungeonView,
  exitSquare,
  type WaitingMonster,
} from '../schema.js';

type Trip = Routine<DungeonFrame>;

/** With the other two places, as many as have a digit to pick them. */
const WAITING_OFFERED = 7;

/** With a better chance against the boss than this, no other monster is worth stopping for. */
const ALL_BUT_SURE = 0.99;

/** Offers the walks that save typing. */
export class DungeonShortcuts {
  private readonly words: DungeonWording;

  constructor(private readonly rulebook: DungeonRulebook) {
    this.words = new DungeonWording(rulebook);
  }

  offeredAt({ phase, view }: DungeonFrame): Shortcut<DungeonFrame>[] {
    if (phase !== 'explore') return [];
    const hasFog = view.map.some((row) => row.includes(UNSEEN));
    const menu = [
      ...(hasFog ? [this.toUnseenSquare(view)] : []),
      ...this.towardTheExit(view),
      ...strongestFirst(view.waiting)
        .slice(0, WAITING_OFFERED)
        .map((monster) => this.backTo(monster, view)),
    ];
    const isReady = this.rulebook.chanceAgainstBoss(view.evolved) > ALL_BUT_SURE;
    const onward = isReady ? this.toTheExit() : this.explore();
    return [
      ...(hasFog ? [{ hotkey: 'x', label: onward.label, routine: onward }] : []),
      ...(menu.length > 0 ? [{ hotkey: 't', label: 'Travel', menu }] : []),
    ];
  }

  /** Walks, and leaves again any waiting monster on the way, until it has arrived or finds something. */
  private walkTo(
    destination: (view: DungeonView) => Destination,
    hasArrived: (frame: DungeonFrame) => boolean = () => false,
  ): Trip['next'] {
    return (frame, taken) => {
      if (taken > 0 && (frame.events.some(isDiscovery) || hasArrived(frame))) return undefined;
      if (frame.phase === 'friendly') return 'leave';
      return frame.phase === 'explore'
        ? routeTo(this.rulebook, frame.view, destination(frame.view))?.[0]
        : undefined;
    };
  }

  private tripTo(destination: Destination): Trip['next'] {
    return this.walkTo(
      () => destination,
      ({ view }) => destination.isAt(view.player),
    );
  }

  private explore(): Trip {
    return { label: 'Explore', detail: 'until you find something', next: this.walkTo(unseenSquare) };
  }

  /** Finds the boss and stops beside him. A monster that it leaves on the way can still be gone back for. */
  private toTheExit(): Trip {
    const next: Trip['next'] = ({ phase, view }) => {
      if (phase !== 'explore') return phase === 'friendly' ? 'leave' : undefined;
      const goal =
        view.exitRow === null ? listeningPost(view) : beside(exitSquare(this.rulebook.content, view.exitRow));
      return goal.isAt(view.player) ? undefined : routeTo(this.rulebook, view, goal)?.[0];
    };
    return { label: 'To exit', excuse: `Step onto ${this.words.boss} when you are ready.`, next };
  }

  private toUnseenSquare(view: DungeonView): Trip {
    const next = this.walkTo(unseenSquare, ({ events }) =>
      events.some((event) => event.type === 'moved' && event.isNew),
    );
    return this.listed(view, unseenSquare(view), { label: 'Nearest unseen square', next });
  }

  /** The last step, onto the boss, is always the player's own. */
  private towardTheExit(view: DungeonView): Trip[] {
    const { exitRow, player } = view;
    if (exitRow === null)
      return [
        this.listed(view, listeningPost(view), {
          label: 'Search the right wall',
          next: this.walkTo(listeningPost),
        }),
      ];
    const exit = exitSquare(this.rulebook.content, exitRow);
    const end = beside(exit);
    const trip = { label: `Next to ${this.words.boss}`, destination: 'exit', next: this.tripTo(end) };
    return end.isAt(player) ? [] : [this.listed(view, end, trip, describeWay(player, exit))];
  }

  /** The trip to the monster underfoot is a new one, or the trip that led there would never be over. */
  private backTo(monster: WaitingMonster, view: DungeonView): Trip {
    const name = this.words.name(monster.kind);
    const end: Destination = { isAt: (square) => samePoint(square, monster) };
    const next = this.tripTo(end);
    if (end.isAt(view.player))
      return this.listed(view, end, { label: `This ${name} again`, next }, 'off and back');
    const trip = { label: `${name}: ${statsText(monster)}`, destination: `${monster.x},${monster.y}`, next };
    return this.listed(view, end, trip, describeWay(view.player, monster));
  }

  /** Gives a trip its length, which is found only once the list is open. A crowded menu stops at the semicolon. */
  private listed(view: DungeonView, end: Destination, trip: Trip, way?: string): Trip {
    const { rulebook } = this;
    return {
      ...trip,
      get detail() {
        const route = routeTo(rulebook, view, end);
        return route ? counted(route.length, 'step') + (way ? `; ${way}` : '') : 'no way there';
      },
    };
  }
}

function isDiscovery(event: DungeonEvent): boolean {
  return (event.type === 'met' || event.type === 'warning') && event.isNew;
}
