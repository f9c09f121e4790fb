import { describeWay, type Point, samePoint, walkingDistance } from '../../../../engine/grid.js';
import { Latest, remembering } from '../../../../engine/memo.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView, KnownFoe } from '../schema.js';
import { RoamingForecast } from './roaming.js';
import type { RouteMap } from './routes.js';
import { type Plan, SneakSearch } from './sneaking.js';
import { type Option, sumOf } from './worth.js';

/** So many moves of a search are about as much work as one step on foot. */
const MOVES_PER_STEP = 40;

/** A forecast serves until more is seen, and what it has worked out makes the next searches quicker. */
const latestForecast = remembering((_: DeepDungeonRulebook) => new Latest<RoamingForecast>());

/** Deals with the known foes that are too strong to fight: what they add to a way, and how to get past them. */
export class Stealth {
  private readonly forecast: RoamingForecast;
  /** Those that will still be on the map when they are out of earshot. */
  private readonly lasting: readonly KnownFoe[];
  private readonly searches = new Map<string, SneakSearch>();

  /** The `routes` must take no account of these `foes`. */
  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly view: DeepView,
    readonly routes: RouteMap,
    private readonly foes: readonly KnownFoe[],
  ) {
    this.lasting = foes.filter(({ mood }) => mood !== 'idle');
    const breeds = [...new Set(foes.map(({ breed }) => breed ?? ''))];
    this.forecast = latestForecast(rulebook).get(
      [view.chart, view.relics, ...breeds],
      () => new RoamingForecast(rulebook, view, breeds),
    );
  }

  /** Of its searches so far, in steps on foot. It is the same whatever the forecast remembered. */
  get work(): number {
    return sumOf([...this.searches.values()], ({ movesTried }) => movesTried) / MOVES_PER_STEP;
  }

  /**
   * The oil that they add to the way there, or Infinity if it would be `most` or more. It leaves out idle
   * foes. Those drop off the map when they are out of earshot, so errands chosen by them would waver.
   */
  delayTo(square: Point, most: number): number {
    if (this.lasting.length === 0) return 0;
    return this.search(square, this.lasting).find(most)?.delay ?? Infinity;
  }

  /** What to do in place of the `usual` step towards a square. Undefined if that will do, or no way is found. */
  insteadOf(usual: string, square: Point, name: string): Option | undefined {
    const plan = this.planTo(square);
    const choice = plan?.turns[0]?.choice;
    if (!plan || !choice || (choice === usual && plan.delay === 0)) return undefined;
    return { choice, value: 0, reason: () => this.explain(plan, name) };
  }

  planTo(square: Point): Plan | undefined {
    // Giving up because of an idle foe would have the player walk to and fro, at the edge of its earshot.
    const fallback = () => (this.lasting.length > 0 ? this.search(square, this.lasting).find() : undefined);
    return this.search(square, this.foes).find() ?? fallback();
  }

  private search(goal: Point, foes: readonly KnownFoe[]): SneakSearch {
    const key = `${goal.x} ${goal.y} ${foes.length}`;
    const search =
      this.searches.get(key) ??
      new SneakSearch(this.rulebook, this.view, this.routes, this.forecast, foes, goal);
    this.searches.set(key, search);
    return search;
  }

  private explain({ turns, flees }: Plan, name: string): string {
    const { view, rulebook } = this;
    if (flees)
      return `Make for ${name}. The hint expects to be caught on the way, and to flee for ${rulebook.content.oil.flare} oil.`;
    const lure = turns.find(({ choice }) => choice === 'whistle');
    const [first] = turns;
    const isHunted = this.foes.some(({ mood }) => mood === 'hunting');
    if (lure && !isHunted) {
      const way = describeWay(view.player, lure.square);
      const when =
        lure === first ? 'now' : samePoint(view.player, lure.square) ? 'in a moment' : `from ${way}`;
      return `Lure ${this.foeNear(lure.square)} with a whistle ${when}. The hint then plans to slip round to ${name}.`;
    }
    const foe = this.foeNear(view.player);
    const deed = first?.choice === 'wait' ? `Wait for ${foe} to move` : `Keep clear of ${foe}`;
    return `${deed}, on the way to ${name}. The hint rates it too strong to fight.`;
  }

  /** A hunter comes before any other. */
  private foeNear(square: Point): string {
    const hunters = this.foes.filter(({ mood }) => mood === 'hunting');
    const [foe] = (hunters.length > 0 ? hunters : this.foes).toSorted(
      (a, b) => walkingDistance(a, square) - walkingDistance(b, square),
    );
    return `the ${this.rulebook.foe(foe?.breed ?? '').name}`;
  }
}
