import { type Point, samePoint, walkingDistance } from '../../../../engine/grid.js';
import { counted } from '../../../../engine/words.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView, KnownFoe, KnownThing } from '../schema.js';
import { isStrongerInTheDark } from './darkness.js';
import type { PartyPlanner } from './party-planner.js';
import type { KnownMap } from './routes.js';
import { A_ROOMFUL, RouteMap } from './routes.js';
import { Stealth } from './stealth.js';
import { FOOD, OIL, type Option } from './worth.js';

/** Somewhere worth walking to. */
export interface Errand {
  readonly square: Point;
  /** What is there, such as "the casket". */
  readonly name: string;
  /** The oil that is there. */
  readonly oil: number;
  /** It may be slow to work out, and is never more than `mostWorth`. */
  worth(): number;
  readonly mostWorth: number;
}

const COLLECTED: readonly KnownThing['type'][] = ['wild', 'supply', 'casket'];

const CASKET = 40;
const UNSEEN_SQUARE = 0.3;
const LAST_BATTLE = 12;
/** The planner counts each wound this many times over, once the wounds are enough to endanger the party. */
const RUINOUS = 3;
/** The oil that sneaking may add to an errand. Easy errands are found first, since they rule out long searches. */
const DELAYS_TRIED = [3, 8, 20];
/** What each adds to an average step's work. The real work depends on what is remembered, so it can't be counted. */
const WORK = { dilemma: 0.25, choiceOfStair: 1 };

/** How freely oil is spent. */
interface Caution {
  /** The oil kept in hand for a wrong turning. */
  readonly reserve: number;
  /** How much is held back for what may lie further on. */
  readonly thrift: number;
  /** The steps in the dark that are risked for each point of a prize's worth. */
  readonly daring: number;
}

const BOLD: Caution = { reserve: 4, thrift: 0.25, daring: 0.4 };
/** For walking on the player's behalf. The gambles are theirs to take. */
const CAREFUL: Caution = { reserve: 10, thrift: 0.5, daring: 0 };

/** Decides where on a floor to go next. */
export class ErrandPlanner {
  readonly routes: RouteMap;
  /** Only while a foe is known of that is too strong to fight. */
  private readonly stealth: Stealth | undefined;
  /** Whether the boss is best faced with no oil left. */
  private readonly wantsDark: boolean;

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly view: DeepView,
    private readonly planner: PartyPlanner,
    known: KnownMap,
    private readonly otherErrands: (routes: RouteMap) => readonly Errand[] = () => [],
  ) {
    this.wantsDark = rulebook.isLastFloor(view.floor) && isStrongerInTheDark(planner.party);
    const routesAmong = (foes: readonly KnownFoe[]) =>
      new RouteMap(rulebook, { ...view, foes }, (foe) => this.tollOf(foe), known);
    const strong = view.foes.filter((foe) => this.isTooStrong(foe));
    this.routes = routesAmong(view.foes);
    if (strong.length > 0)
      this.stealth = new Stealth(
        rulebook,
        view,
        routesAmong(view.foes.filter((foe) => !strong.includes(foe))),
        strong,
      );
  }

  /** Of the sneaking that it has planned so far, and of weighing dilemmas and stairs, in steps on foot. */
  get searchWork(): number {
    const { rulebook, view, stealth } = this;
    const dilemmas = view.things.filter(({ type }) => type === 'dilemma').length;
    const hasTwoStairs = rulebook.stairsIn(view).length > 1;
    return (stealth?.work ?? 0) + dilemmas * WORK.dilemma + (hasTwoStairs ? WORK.choiceOfStair : 0);
  }

  /** Undefined when it is time to leave the floor. */
  next(): Errand | undefined {
    const errands = [
      ...this.errandsTo(this.view.things),
      ...this.otherErrands(this.routes),
      ...this.exploring(),
    ];
    return this.pick(errands, BOLD, this.stealth);
  }

  /** The same, among the errands that ask no decision: unseen ground, and supplies that nothing guards. */
  scavenging(): Errand | undefined {
    const { routes } = this;
    const supplies = this.errandsTo(this.view.things.filter(({ type }) => type === 'supply'));
    return this.pick(
      [...supplies, ...this.exploring()].filter(({ square }) => !routes.isGuarded(square)),
      CAREFUL,
    );
  }

  /** What to do in place of the `usual` step towards the place with this `name`, if that step won't do. */
  insteadOf(usual: string, square: Point, name: string): Option | undefined {
    const { oil, player } = this.view;
    const isAtTheDoor = samePoint(square, this.routes.exit) && walkingDistance(square, player) === 1;
    if (!isAtTheDoor || !this.wantsDark || oil === 0) return this.stealth?.insteadOf(usual, square, name);
    const reason = () =>
      `Wait ${counted(oil, 'turn')} for the oil to run out, before you face ${name}. The hint rates your party stronger in the dark.`;
    return { choice: 'wait', value: 0, reason };
  }

  /** Whether a battle with it would probably cost the party all the health that it has. */
  isTooStrong({ breed }: Pick<KnownFoe, 'breed'>): boolean {
    const { rulebook, view, planner } = this;
    if (!breed || !rulebook.content.breeds[breed]) return false;
    const health = view.party.reduce((total, member) => total + member.health, 0);
    return planner.costOfFighting(breed) > RUINOUS * health;
  }

  /** Whether the next walk leads into a foe that stands still, and is as costly to fight as this breed or more. */
  isBlockedBy(breed: string): boolean {
    const { view, planner, routes, stealth } = this;
    const goal = this.next()?.square ?? routes.exit;
    return view.foes
      .filter((foe) => (foe.mood === 'dazzled' || foe.mood === 'asleep') && routes.crosses(foe, goal))
      .filter((foe) => planner.costOfFighting(foe.breed ?? '') >= planner.costOfFighting(breed))
      .some((foe) => !this.isTooStrong(foe) || !stealth?.planTo(goal));
  }

  /** For a hint. A way through the unseen may prove to be walled off, so its cost is a guess. */
  distanceTo(square: Point): string {
    const { routes } = this;
    return `${routes.isChartedTo(square) ? '' : 'an estimated '}${routes.oilTo(square)} oil away`;
  }

  private exploring(): Errand[] {
    const { known } = this.routes;
    return known.frontier().map((square) => ({
      square,
      name: 'unseen ground',
      oil: 0,
      worth: () => UNSEEN_SQUARE * known.unseenAt(square),
      mostWorth: UNSEEN_SQUARE * A_ROOMFUL,
    }));
  }

  /**
   * Of those that repay the way round, and leave oil enough to get out, the nearest, leaning to any that
   * would be left behind. A step towards it keeps it ahead of the rest, so the choice never wavers.
   */
  private pick(errands: readonly Errand[], caution: Caution, stealth?: Stealth): Errand | undefined {
    const { view } = this;
    const { routes } = stealth ?? this;
    const rate = ({ square }: Errand, worth: number, distance: number) =>
      0.5 * routes.oilToExitFrom(square) + 0.4 * Math.min(worth, 25) - distance;
    // No way is shorter than a straight one, so most errands can be ruled out without finding the way.
    const candidates = errands
      .map((errand) => ({
        errand,
        atBest: rate(errand, errand.mostWorth, walkingDistance(view.player, errand.square)),
      }))
      .sort((a, b) => b.atBest - a.atBest);
    let best: { errand?: Errand; value: number } = { value: -Infinity };
    for (const mostDelay of stealth ? DELAYS_TRIED : [0]) {
      for (const { errand, atBest } of candidates) {
        if (atBest <= best.value) break;
        const value = rate(errand, errand.worth(), routes.costTo(errand.square));
        if (value <= best.value) continue;
        const leeway = this.leewayFor(errand, caution, routes);
        if (leeway <= 0) continue;
        // Only now is it worth a search, to see what strong foes add.
        const delay = stealth?.delayTo(errand.square, Math.min(mostDelay, leeway, value - best.value)) ?? 0;
        if (value - delay > best.value) best = { errand, value: value - delay };
      }
    }
    return best.errand;
  }

  /** The extra oil at which it would no longer be worth doing. It is 0 or less if it isn't as things are. */
  private leewayFor(errand: Errand, caution: Caution, routes: RouteMap): number {
    const { view, rulebook } = this;
    const { square, oil } = errand;
    const [worth, isLast] = [errand.worth(), rulebook.isLastFloor(view.floor)];
    const [direct, onward] = [routes.oilToExitFrom(view.player), routes.oilToExitFrom(square)];
    const detour = routes.costTo(square) + onward - direct;
    const repaid = worth / (isLast ? OIL / 2 : OIL) - detour;
    if (worth <= 0 || repaid <= 0) return 0;
    // The further it is from the way out, the more chances there are still to come, and the less it may spend.
    const share = oil ? 1 : worth / (worth + caution.thrift * onward);
    // A prize may be worth a few steps in the dark.
    const endsInBattle = isLast || rulebook.guardianOn(view, routes.exit) !== undefined;
    const spare = view.oil - (this.wantsDark ? 0 : caution.reserve + (endsInBattle ? LAST_BATTLE : 0));
    const slack = Math.max(0, spare - direct + oil) + worth * caution.daring;
    const affordable = slack * share - Math.min(detour, routes.oilTo(square) + onward - direct);
    // Costs go in halves, and the last half that is affordable may be spent.
    return Math.min(repaid, (Math.floor(2 * affordable) + 1) / 2);
  }

  private errandsTo(things: readonly KnownThing[]): Errand[] {
    return things
      .filter((thing) => COLLECTED.includes(thing.type) && !samePoint(thing, this.view.player))
      .map((thing) => this.errandTo(thing));
  }

  private errandTo(thing: KnownThing): Errand {
    const { rulebook, view, planner, routes } = this;
    const square = { x: thing.x, y: thing.y };
    if (thing.type === 'wild') {
      const name = thing.name ?? `the ${rulebook.form({ kind: thing.kind, rank: 0 }).name}`;
      const worth = () => planner.worthOfCatching(thing.kind, thing.quirk);
      return { square, name, oil: 0, worth, mostWorth: Infinity };
    }
    if (thing.type !== 'supply')
      return {
        square,
        name: `the ${rulebook.content.words.casket}`,
        oil: 0,
        worth: () => CASKET,
        mostWorth: CASKET,
      };
    const { name, food = 0, oil = 0 } = rulebook.supply(thing.supply);
    const mostWanted = this.wantsDark ? Math.max(0, routes.oilToExitFrom(view.player) - view.oil) : Infinity;
    const worth = 1.3 * (food * Math.max(0.6 * FOOD, planner.foodWorth) + Math.min(oil, mostWanted) * OIL);
    return { square, name: `the ${name}`, oil, worth: () => worth, mostWorth: worth };
  }

  /** What a battle with it would cost, as oil. */
  private tollOf({ breed, mood }: KnownFoe): number {
    return Math.max(mood === 'dazzled' ? 60 : 0, this.planner.costOfFighting(breed ?? '') / OIL);
  }
}
