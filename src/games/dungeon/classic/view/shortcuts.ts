import { describeWay, type Point, samePoint, walkingDistance } from '../../../../engine/grid.js';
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
      ...(hasFog ? [this.toUnseenSquare()] : []),
      ...this.towardTheExit(view),
      ...strongestFirst(view.waiting)
        .slice(0, WAITING_OFFERED)
        .map((monster) => this.backTo(monster, view.player)),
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

  private toUnseenSquare(): Trip {
    const next = this.walkTo(unseenSquare, ({ events }) =>
      events.some((event) => event.type === 'moved' && event.isNew),
    );
    return { label: 'Nearest unseen square', next };
  }

  /** The last step, onto the boss, is always the player's own. */
  private towardTheExit({ exitRow, player }: DungeonView): Trip[] {
    if (exitRow === null) return [{ label: 'Search the right wall', next: this.walkTo(listeningPost) }];
    const exit = exitSquare(this.rulebook.content, exitRow);
    const destination = beside(exit);
    if (destination.isAt(player)) return [];
    return [
      {
        label: `Next to ${this.words.boss}`,
        detail: wayTo(exit, player),
        next: this.tripTo(destination),
      },
    ];
  }

  /** The menu starts on the last trip's label, so the monster underfoot must not keep that label. */
  private backTo(monster: WaitingMonster, player: Point): Trip {
    const name = this.words.name(monster.kind);
    const isUnderfoot = samePoint(monster, player);
    return {
      label: isUnderfoot ? `This ${name} again` : `${name}: ${statsText(monster)}`,
      detail: isUnderfoot ? '2 steps; off and back' : wayTo(monster, player),
      next: this.tripTo({ isAt: (square) => samePoint(square, monster) }),
    };
  }
}

/** A crowded menu keeps only what comes before the semicolon. */
function wayTo(place: Point, player: Point): string {
  return `${counted(walkingDistance(player, place), 'step')}; ${describeWay(player, place)}`;
}

function isDiscovery(event: DungeonEvent): boolean {
  return (event.type === 'met' || event.type === 'warning') && event.isNew;
}
