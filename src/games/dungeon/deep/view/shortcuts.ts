import { findChoice, isAvailable } from '../../../../engine/choices.js';
import { type Direction, type Point, samePoint, step, walkingDistance } from '../../../../engine/grid.js';
import type { Routine, Shortcut } from '../../../../engine/presenter.js';
import { capitalised, withArticle } from '../../../../engine/words.js';
import type { DeepDungeonAdvisor } from '../advice/advisor.js';
import { isStrongerInTheDark } from '../advice/darkness.js';
import { RouteMap } from '../advice/routes.js';
import { Danger } from '../rules/danger.js';
import { Explorer } from '../rules/explorer.js';
import { Ground } from '../rules/ground.js';
import { choiceToLead, Party } from '../rules/party.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepDungeonFrame, DeepEvent, DeepView, KnownFoe } from '../schema.js';
import type { Phrases, Place } from './phrases.js';
import { partyShown } from './power.js';

type Trip = Routine<DeepDungeonFrame>;

/** As many as have a digit to pick them. */
const PLACES_OFFERED = 9;
const NEWS: readonly DeepEvent['type'][] = ['sighted', 'noticed', 'tip', 'dark'];

/** Waits until the oil is gone, but not while a foe is closing in. */
const BURNING: Trip = {
  label: 'Burn the oil',
  excuse: 'It is not safe to wait here.',
  next: (frame) => {
    const isSafe = frame.phase === 'explore' && !findChoice(frame, 'wait')?.detail;
    return isSafe && frame.view.oil > 0 ? 'wait' : undefined;
  },
};

/** Offers the walks that save typing. */
export class DeepDungeonShortcuts {
  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly phrases: Phrases,
    private readonly advisor: DeepDungeonAdvisor,
  ) {}

  offeredAt(frame: DeepDungeonFrame): Shortcut<DeepDungeonFrame>[] {
    const { phase, view } = frame;
    if (phase !== 'explore') return [];
    const routes = new RouteMap(this.rulebook, view);
    const exits = this.phrases.exits(view, routes).map((exit) => this.tripTo(exit, frame, routes));
    const [onlyExit] = exits.length === 1 ? exits : [];
    const forks = onlyExit ? [] : exits;
    const places = this.phrases
      .places(view, routes)
      .sort((a, b) => Number(endsInDark(a, view, routes)) - Number(endsInDark(b, view, routes)))
      .slice(0, PLACES_OFFERED - forks.length)
      .map((place) => this.tripTo(place, frame, routes));
    const menu = [...places, ...forks];
    return [
      { hotkey: 'x', label: 'Explore', routine: this.explore(frame, routes) },
      ...(menu.length > 0 ? [{ hotkey: 't', label: 'Travel', menu }] : []),
      {
        hotkey: 'g',
        label: this.rulebook.isLastFloor(view.floor) ? 'To the boss' : 'To the stair',
        ...(onlyExit ? { routine: onlyExit } : { menu: forks }),
      },
      ...(this.isTimeForDark(view, routes) ? [{ hotkey: 'b', label: 'Burn the oil', routine: BURNING }] : []),
      ...(view.party.length > 1
        ? [{ hotkey: 'i', label: 'Front', menu: leaders(partyShown(this.rulebook, view), view.front) }]
        : []),
    ];
  }

  /** Whether the party stands beside the boss with oil that it would fight better without. */
  private isTimeForDark(view: DeepView, { exit }: RouteMap): boolean {
    const isBesideBoss = this.rulebook.isLastFloor(view.floor) && walkingDistance(view.player, exit) === 1;
    return isBesideBoss && view.oil > 0 && isStrongerInTheDark(new Party(this.rulebook, view));
  }

  private tripTo(place: Place, frame: DeepDungeonFrame, routes: RouteMap): Trip {
    const { view } = frame;
    const { name, square, oil } = place;
    const food = this.foodNeededAt(square, view);
    const excuse = () => this.fightAhead(frame, routes.routeTo(square)[0]) ?? 'You know of no way there.';
    return {
      label: capitalised(name),
      destination: [view.floor, square.x, square.y].join(),
      // A way through the unseen may prove longer. A crowded menu stops at the semicolon.
      detail: [
        `${routes.isChartedTo(square) ? '' : '~'}${oil} oil`,
        endsInDark(place, view, routes) ? ', DARK; too little would be left to go on' : '',
        food > view.food ? `; needs ${food} food` : '',
        ...this.phrases.stairNotes(view, square).map((note) => `; ${note}`),
      ].join(''),
      get excuse() {
        return excuse();
      },
      next: this.walk((now) => new RouteMap(this.rulebook, now).routeTo(square)[0], square),
    };
  }

  /** The price of catching the monster on this square, if there is one. */
  private foodNeededAt(square: Point, view: DeepView): number {
    const wild = view.things.find((thing) => samePoint(thing, square));
    if (wild?.type !== 'wild') return 0;
    const isSwap = !new Party(this.rulebook, view).hasRoomFor(wild.kind);
    return new Explorer(this.rulebook, view).priceOfCatch(isSwap).food;
  }

  private explore(frame: DeepDungeonFrame, routes: RouteMap): Trip {
    const stepFrom = (view: DeepView) => {
      const errands = this.advisor.errandsIn(view);
      const errand = errands.scavenging();
      return errand && errands.routes.routeTo(errand.square)[0];
    };
    const excuse = () => this.fightAhead(frame, stepFrom(frame.view)) ?? whyNotExplore(frame.view, routes);
    return {
      label: 'Explore',
      get excuse() {
        return excuse();
      },
      next: this.walk(stepFrom),
    };
  }

  /** Says so if this step would begin a fight. Such a step is always the player's own. */
  private fightAhead(frame: DeepDungeonFrame, direction: Direction | undefined): string | undefined {
    const { rulebook } = this;
    const { view } = frame;
    // Any step that meets a foe has a warning.
    if (!direction || !findChoice(frame, direction)?.detail) return undefined;
    const square = step(view.player, direction);
    const met = view.foes.find((foe) => samePoint(foe, square));
    const danger = Danger.shownBy(rulebook, view);
    const foe = met ?? view.foes.find((hunter) => danger.wouldCatch(hunter, square));
    if (!foe) return undefined;
    const name = capitalised(foe.breed ? rulebook.oneOf(foe.breed) : withArticle(rulebook.content.words.foe));
    return `${name} ${met ? 'is in the way' : 'is too close'}. Take the next step by hand.`;
  }

  /** Stops at any news, and before a step with a new warning. Starting again takes it, unless it means a fight. */
  private walk(stepFrom: (view: DeepView) => Direction | undefined, end?: Point): Trip['next'] {
    // A prompt that is only passed through is answered first, so the reason to stop has to be remembered.
    let isOver = false;
    let alertBefore = 0;
    return (frame, taken) => {
      const { phase, events, view } = frame;
      const hasArrived = end !== undefined && samePoint(end, view.player);
      const noise = new Ground(this.rulebook, view.chart).noiseAt(view.player);
      const alert = view.foes.filter(mayBeHunting).length;
      const isNews = events.some(({ type, text }) => {
        // The player's own footsteps are news only if they have drawn another foe.
        if (text === noise) return alert > alertBefore;
        // The call of kin is what exploring is for, but no reason to break off a journey.
        return NEWS.includes(type) || (type === 'heard' && !end);
      });
      alertBefore = alert;
      isOver = taken > 0 && (isOver || hasArrived || isNews);
      if (phase === 'friendly') return isWorthAsking(frame, hasArrived) ? undefined : 'leave';
      if (phase === 'dilemma') return hasArrived ? undefined : 'leave';
      if (phase === 'stair') return hasArrived ? undefined : 'back';
      if (isOver || phase !== 'explore') return undefined;
      const choice = stepFrom(view);
      if (!choice || this.fightAhead(frame, choice)) return undefined;
      const isFailing = view.oil === 0 && view.party.some(({ health }) => health === 1);
      return taken > 0 && (isFailing || this.hasNewWarning(frame, choice)) ? undefined : choice;
    };
  }

  /** A player who is on noisy ground has had its warning already, unless the step would rouse another foe. */
  private hasNewWarning(frame: DeepDungeonFrame, direction: Direction): boolean {
    const { rulebook } = this;
    const { view } = frame;
    const warning = findChoice(frame, direction)?.detail;
    if (!warning) return false;
    const square = step(view.player, direction);
    const danger = Danger.shownBy(rulebook, view);
    const isMoreNoise =
      new Ground(rulebook, view.chart).at(view.player).isNoisy && warning === danger.noiseWarningAt(square);
    return !isMoreNoise || !danger.listenersTo(square).every(mayBeHunting);
  }
}

/** The mood of a foe that has only been heard is not known. */
function mayBeHunting({ mood }: KnownFoe): boolean {
  return mood === 'hunting' || mood === 'unknown';
}

function endsInDark({ square, oil }: Place, view: DeepView, routes: RouteMap): boolean {
  return oil + routes.oilToExitFrom(square) > view.oil;
}

/** Whether the monster underfoot can be afforded, and is either the one that was sought or new. */
function isWorthAsking({ choices, events }: DeepDungeonFrame, isSought: boolean): boolean {
  return choices.filter(isAvailable).length > 1 && (isSought || events.some(({ type }) => type === 'met'));
}

function whyNotExplore({ oil }: DeepView, routes: RouteMap): string {
  const unseen = routes.known.frontier().filter((square) => routes.canReach(square));
  if (unseen.length === 0) return 'There is nothing left to see on this floor.';
  const clear = unseen.filter((square) => !routes.isGuarded(square));
  if (clear.length === 0) return 'What is left to see lies past a foe. Walk there by hand.';
  const nearest = Math.min(...clear.map((square) => routes.oilTo(square)));
  return `The nearest unseen ground is ${nearest} oil away, and you have ${oil}. Walk by hand if it is worth it.`;
}

/** In the party's order, so that row N is the choice `front:N`. */
function leaders(party: DeepView['party'], front: number): Trip[] {
  return party.map(({ name, health, maxHealth, power }, index) => ({
    label: name,
    detail: index === front ? 'in front now' : `health ${health}/${maxHealth}, power ${power}`,
    excuse: `${name} is in front already.`,
    next: (_, taken) => (taken === 0 ? choiceToLead(index) : undefined),
  }));
}
