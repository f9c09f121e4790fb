import {
  DIRECTIONS,
  type Flow,
  isDirection,
  type Point,
  samePoint,
  step,
  walkingDistance,
} from '../../../../engine/grid.js';
import { Explorer } from '../rules/explorer.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView, KnownFoe } from '../schema.js';
import type { Formation, RoamingForecast } from './roaming.js';
import type { RouteMap } from './routes.js';

/** A way to a square that fights none of the foes. */
export interface Plan {
  readonly turns: readonly { readonly choice: string; readonly square: Point }[];
  /** What it costs beyond the way that there would be without them, in oil. */
  readonly delay: number;
  /** Whether it counts on being caught, and fleeing. */
  readonly flees: boolean;
}

/** How things stand after some turns. */
interface Node {
  readonly move?: Move;
  readonly square: Point;
  readonly formation: Formation;
  readonly steps: number;
  readonly oil: number;
  /** Of all the turns so far, up to the goal. */
  readonly cost: number;
  /** The turns taken at the goal and after it. */
  readonly arrived: number;
  readonly isCaught: boolean;
}

/** A choice that has yet to be tried. Most never are, which saves working out what the foes would do. */
interface Move {
  readonly from: Node;
  readonly choice: string;
  readonly square: Point;
  readonly cost: number;
  readonly arrived: number;
}

const MOST_MOVES = 6000;
/** A goal is no use if it is a trap, so a plan must stay ahead of any hunter for this many turns more. */
const GETAWAY = 5;
/** In oil. Each may go wrong in ways that the forecast can't see: a view doesn't say when a dazzle will end. */
const RISK = { whistle: 2, besideDazzled: 2, beingNoticed: 8, fleeing: 20 };

/**
 * Searches the turns ahead (A*), for steps, waits and whistles that get past foes which are too strong to fight.
 * It must find the cheapest plan and not just a good one: the rest of that is still the cheapest after its first
 * step, so a hint that remembers nothing keeps to it.
 */
export class SneakSearch {
  /** The moves to try, by twice the least that their plans could cost. Of equals, the latest is first. */
  private readonly waiting: Move[][] = [];
  private least = 0;
  private readonly reached = new Map<number, number>();
  private readonly fromGoal: Flow;
  private readonly hearing: number;

  /** The `routes` must take no account of these `foes`. */
  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly view: DeepView,
    private readonly routes: RouteMap,
    private readonly forecast: RoamingForecast,
    private readonly foes: readonly KnownFoe[],
    private readonly goal: Point,
  ) {
    this.fromGoal = routes.flowFrom(goal);
    this.hearing = new Explorer(rulebook, view).stat('hearing');
  }

  /** Undefined if it finds none with less than `mostDelay`. */
  find(mostDelay = Infinity): Plan | undefined {
    const { player: square, steps, oil } = this.view;
    const formation = this.forecast.formationOf(this.foes, square);
    const direct = this.costFrom(square);
    let node: Node | undefined = { square, formation, steps, oil, cost: 0, arrived: 0, isCaught: false };
    for (let tried = 0; tried < MOST_MOVES; tried++) {
      if (node && node.cost < direct + mostDelay && this.isNew(node)) {
        if (this.isSafeAtGoal(node)) return planOf(node, direct);
        for (const choice of this.choicesAt(node)) this.offer(node, choice, direct + mostDelay);
      }
      const move = this.takeBest();
      if (!move) break;
      node = this.tryOut(move);
    }
    return undefined;
  }

  private isSafeAtGoal({ arrived, formation, cost, move }: Node): boolean {
    // If the foes made this turn dearer than it looked, a cheaper plan may still be waiting.
    if (cost !== move?.cost) return false;
    const { goal, routes, rulebook } = this;
    // Unseen ground will have been seen before it is reached.
    const isEnd = samePoint(goal, routes.exit) || routes.known.isUnseen(rulebook.grid.indexOf(goal));
    return arrived > 0 && (isEnd || arrived > GETAWAY || (arrived > 1 && formation.hunters === 0));
  }

  private choicesAt({ square, formation, arrived }: Node): readonly string[] {
    const isHeard = formation.foes.some((foe) => walkingDistance(foe, square) <= this.hearing);
    if (isHeard) {
      const mayLure = !arrived && formation.hunters === 0 && this.rulebook.canAnyHear(this.foes);
      return [...(mayLure ? ['whistle'] : []), ...DIRECTIONS, 'wait'];
    }
    // Out of earshot, a foe that is awake drops off the map, and the next hint would only walk on.
    if (arrived || this.foes.every(({ mood }) => mood === 'asleep')) return DIRECTIONS;
    return DIRECTIONS.filter((way) => this.costFrom(step(square, way)) < this.costFrom(square));
  }

  private offer(from: Node, choice: string, mostCost: number): void {
    const isStep = isDirection(choice);
    const square = isStep ? step(from.square, choice) : from.square;
    const price = isStep ? this.routes.costOfEntering(square) : choice === 'whistle' ? 1 + RISK.whistle : 1;
    if (price === Infinity || from.formation.foes.some((foe) => samePoint(foe, square))) return;
    const hasArrived = from.arrived > 0 || (isStep && samePoint(square, this.goal));
    const arrived = hasArrived ? Math.min(GETAWAY, from.arrived) + 1 : 0;
    const [cost, toCome] = arrived ? [from.cost, 0] : [from.cost + price, this.costFrom(square)];
    if (cost + toCome >= mostCost) return;
    const place = 2 * (cost + toCome);
    this.waiting[place] ??= [];
    this.waiting[place].push({ from, choice, square, cost, arrived });
    this.least = Math.min(this.least, place);
  }

  private takeBest(): Move | undefined {
    while (this.least < this.waiting.length && !this.waiting[this.least]?.length) this.least++;
    return this.waiting[this.least]?.pop();
  }

  /** Undefined if the player would be caught without the oil to flee. */
  private tryOut(move: Move): Node | undefined {
    const { routes, forecast, view } = this;
    const { from, choice, square, arrived } = move;
    const isStep = isDirection(choice);
    const steps = from.steps + 1;
    const oil = Math.max(0, from.oil - (isStep ? routes.known.oilOfEntering(square) : 1));
    const isNoisy = isStep ? forecast.ground.at(square).isNoisy === true : choice === 'whistle';
    // Foes hold still while the player answers a prompt.
    const asks =
      arrived === 1 && !view.things.some((thing) => thing.type === 'supply' && samePoint(thing, square));
    const { formation, isCaught } = asks
      ? { formation: from.formation, isCaught: false }
      : forecast.replyTo({ square, steps, oil, isNoisy }, from.formation);
    const flare = isCaught ? this.rulebook.content.oil.flare : 0;
    if (flare > oil) return undefined;

    let cost = move.cost;
    if (isCaught) cost += flare + RISK.fleeing;
    if (!isNoisy && formation.hunters > from.formation.hunters) cost += RISK.beingNoticed;
    if (formation.foes.some((foe) => foe.dazzled > 0 && walkingDistance(foe, square) <= forecast.reach))
      cost += RISK.besideDazzled;
    return { move, square, formation, steps, oil: oil - flare, cost, arrived, isCaught };
  }

  /** With no foes about. It leaves out the goal's own square, which every way pays for. */
  private costFrom(square: Point): number {
    if (samePoint(square, this.goal)) return 0;
    const cost = this.routes.costOfEntering(square);
    return cost === Infinity ? cost : this.fromGoal.costTo(square) - cost;
  }

  /** Whether this is the cheapest way yet to the same state of affairs. */
  private isNew({ square, formation, steps, arrived, cost }: Node): boolean {
    const { grid } = this.rulebook;
    const { rhythm } = this.forecast;
    const moment = (formation.id * rhythm + (steps % rhythm)) * (GETAWAY + 2) + arrived;
    const key = moment * grid.squares.length + grid.indexOf(square);
    if ((this.reached.get(key) ?? Infinity) <= cost) return false;
    this.reached.set(key, cost);
    return true;
  }
}

function planOf(last: Node, direct: number): Plan {
  const turns: Move[] = [];
  let flees = false;
  for (let node = last; node.move; node = node.move.from) {
    turns.unshift(node.move);
    flees ||= node.isCaught;
  }
  return { turns, delay: last.cost - direct, flees };
}
