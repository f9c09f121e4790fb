import { type Point, samePoint } from '../../../../engine/grid.js';
import { foeAtRest } from '../rules/foe.js';
import { Octopod } from '../rules/octopod.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView, KnownFoe, KnownThing } from '../schema.js';
import type { PartyPlanner } from './party-planner.js';
import type { KnownMap } from './routes.js';
import { RouteMap } from './routes.js';
import { bestOf, FOOD, OIL } from './worth.js';

/** Somewhere worth walking to. */
export interface Errand {
  readonly square: Point;
  /** What is there, such as "the casket". */
  readonly name: string;
  readonly worth: number;
  /** The oil that is there. */
  readonly oil?: number;
}

const CASKET = 40;
const UNSEEN_SQUARE = 0.3;
const LAST_BATTLE = 12;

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

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly view: DeepView,
    private readonly planner: PartyPlanner,
    known: KnownMap,
  ) {
    this.routes = new RouteMap(rulebook, view, (foe) => this.tollOf(foe), known);
  }

  /** Undefined when it is time to leave the floor. */
  next(): Errand | undefined {
    return this.pick(
      [...this.view.things.flatMap((thing) => this.errandTo(thing)), ...this.exploring()],
      BOLD,
    );
  }

  /** The same, among the errands that ask no decision: unseen ground, and supplies that nothing guards. */
  scavenging(): Errand | undefined {
    const { routes } = this;
    const supplies = this.view.things
      .filter(({ type }) => type === 'supply')
      .flatMap((thing) => this.errandTo(thing));
    return this.pick(
      [...supplies, ...this.exploring()].filter(({ square }) => !routes.isGuarded(square)),
      CAREFUL,
    );
  }

  /** For a hint. A way through the unseen may prove to be walled off, so its cost is a guess. */
  distanceTo(square: Point): string {
    const { routes } = this;
    return `${routes.isChartedTo(square) ? '' : 'an estimated '}${routes.oilTo(square)} oil away`;
  }

  private exploring(): Errand[] {
    return this.routes.known.frontier().map(({ square, unseen }) => ({
      square,
      name: 'unseen ground',
      worth: UNSEEN_SQUARE * unseen,
    }));
  }

  /**
   * Of those that repay the way round, and leave oil enough to get out, the nearest, leaning to any that
   * would be left behind. A step towards it keeps it ahead of the rest, so the choice never wavers.
   */
  private pick(errands: readonly Errand[], caution: Caution): Errand | undefined {
    const { routes, view, rulebook } = this;
    const isLast = rulebook.isLastFloor(view.floor);
    const spare = view.oil - caution.reserve - (isLast ? LAST_BATTLE : 0);
    const direct = routes.oilToExitFrom(view.player);
    const worthwhile = errands.flatMap((errand) => {
      const [there, onward] = [routes.costTo(errand.square), routes.oilToExitFrom(errand.square)];
      const detour = there + onward - direct;
      if (errand.worth <= (isLast ? OIL / 2 : OIL) * detour) return [];
      // The further it is from the way out, the more chances there are still to come, and the less it may spend.
      const share = errand.oil ? 1 : errand.worth / (errand.worth + caution.thrift * onward);
      // A prize may be worth a few steps in the dark.
      const slack = Math.max(0, spare - direct + (errand.oil ?? 0)) + errand.worth * caution.daring;
      if (detour > slack * share && routes.oilTo(errand.square) + onward - direct > slack * share) return [];
      return [{ errand, value: 0.5 * onward + 0.4 * Math.min(errand.worth, 25) - there }];
    });
    return worthwhile.length > 0 ? bestOf(worthwhile).errand : undefined;
  }

  private errandTo(thing: KnownThing): Errand[] {
    const { rulebook, planner } = this;
    if (thing.type === 'stair' || samePoint(thing, this.view.player)) return [];
    if (thing.type === 'supply') {
      const { name, food = 0, oil = 0 } = rulebook.supply(thing.supply);
      return [
        {
          square: thing,
          name: `the ${name}`,
          oil,
          worth: 1.3 * (food * Math.max(0.6 * FOOD, planner.foodWorth) + oil * OIL),
        },
      ];
    }
    if (thing.type !== 'wild') return [{ square: thing, name: 'the casket', worth: CASKET }];
    const { kind, name, quirk } = thing;
    const [usual = ''] = Object.keys(rulebook.content.quirks).slice(-1);
    const { value } = bestOf(planner.catchOptions({ kind, name: name ?? '', quirk: quirk ?? usual }));
    return value > 0
      ? [{ square: thing, name: name ?? `the ${rulebook.form({ kind, rank: 0 }).name}`, worth: value }]
      : [];
  }

  /** What a battle with it would cost, as oil. */
  private tollOf(shown: KnownFoe): number {
    const { rulebook, view } = this;
    const foe = new Octopod(rulebook, view.floor, foeAtRest(shown.breed ?? '', shown));
    const power = Math.max(1, ...view.party.map((member) => member.power));
    const health = view.party.reduce((total, member) => total + member.health, 0);
    const turns = foe.health / power - 1.5;
    const wounds = Math.max(0, turns) * 0.6 * foe.forceOf(foe.row.power);
    const cost = wounds * (wounds * 2 > health ? 3 : 1) - 2 - (foe.row.food ?? 0) * this.planner.foodWorth;
    return Math.max(shown.mood === 'dazzled' ? 60 : 0, cost / OIL);
  }
}
