import { findChoice } from '../../../../engine/choices.js';
import { type Direction, type Point, samePoint, step } from '../../../../engine/grid.js';
import type { Routine, Shortcut } from '../../../../engine/presenter.js';
import { capitalised } from '../../../../engine/words.js';
import type { DeepDungeonAdvisor } from '../advice/advisor.js';
import { RouteMap } from '../advice/routes.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepDungeonFrame, DeepEvent, DeepView } from '../schema.js';
import type { Phrases, Place } from './phrases.js';

type Trip = Routine<DeepDungeonFrame>;

/** As many as have a digit to pick them. */
const PLACES_OFFERED = 9;
const NEWS: readonly DeepEvent['type'][] = ['sighted', 'noticed', 'tip', 'dark', 'met'];

/** Offers the walks that save typing. */
export class DeepDungeonShortcuts {
  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly phrases: Phrases,
    private readonly advisor: DeepDungeonAdvisor,
  ) {}

  offeredAt({ phase, view }: DeepDungeonFrame): Shortcut<DeepDungeonFrame>[] {
    if (phase !== 'explore') return [];
    const routes = new RouteMap(this.rulebook, view);
    const endsInDark = ({ square, oil }: Place) => oil + routes.oilToExitFrom(square) > view.oil;
    const tripTo = (place: Place): Trip => ({
      label: capitalised(place.name),
      destination: [view.floor, place.square.x, place.square.y].join(),
      detail: endsInDark(place) ? `DARK; ${place.oil} oil, and too little left to go on` : `${place.oil} oil`,
      next: this.walk((now) => this.towards(place.square, now), place.square),
    });
    // The pointer starts at the top, so those that the oil allows come first.
    const menu = this.phrases
      .places(view, routes)
      .sort((a, b) => Number(endsInDark(a)) - Number(endsInDark(b)))
      .slice(0, PLACES_OFFERED)
      .map(tripTo);
    const exit = tripTo(this.phrases.exit(view, routes));
    return [
      { hotkey: 'x', label: 'Explore', routine: this.explore() },
      ...(menu.length > 0 ? [{ hotkey: 't', label: 'Travel', menu }] : []),
      {
        hotkey: 'g',
        label: this.rulebook.isLastFloor(view.floor) ? 'To the boss' : 'To the stair',
        routine: { ...exit, excuse: 'The last step is your own. Feed and evolve first.' },
      },
    ];
  }

  private explore(): Trip {
    return {
      label: 'Explore',
      excuse: 'Exploring further would be a gamble with the oil. Walk by hand, or press t or g.',
      next: this.walk((view) => {
        const errands = this.advisor.errandsIn(view);
        const errand = errands.scavenging();
        return errand && errands.routes.routeTo(errand.square)[0];
      }),
    };
  }

  /** That step is always the player's own. */
  private leadsToBoss(direction: Direction, { foes, player }: DeepView): boolean {
    return foes.some((foe) => this.rulebook.isBoss(foe) && samePoint(foe, step(player, direction)));
  }

  private towards(square: Point, view: DeepView): Direction | undefined {
    return new RouteMap(this.rulebook, view).routeTo(square)[0];
  }

  /** Stops at any news, and before any step that has a warning, which can then be taken by starting again. */
  private walk(stepFrom: (view: DeepView) => Direction | undefined, end?: Point): Trip['next'] {
    return (frame, taken) => {
      const { phase, events, view } = frame;
      const hasArrived = end !== undefined && samePoint(end, view.player);
      // The call of kin is what exploring is for, but no reason to break off a journey.
      const isNews = events.some(({ type }) => NEWS.includes(type) || (type === 'heard' && !end));
      if (taken > 0 && (hasArrived || isNews)) return undefined;
      // A monster or the stair that is only on the way is passed by.
      if (phase === 'friendly') return 'leave';
      if (phase === 'stair') return 'back';
      if (phase !== 'explore') return undefined;
      const isFailing = view.oil === 0 && view.party.some(({ health }) => health === 1);
      const choice = stepFrom(view);
      if (choice && this.leadsToBoss(choice, view)) return undefined;
      return choice && taken > 0 && (isFailing || findChoice(frame, choice)?.detail) ? undefined : choice;
    };
  }
}
