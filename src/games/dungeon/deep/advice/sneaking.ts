import {
  DIRECTIONS,
  type Flow,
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

/** A choice, and how things stand after it. */
interface Node {
  readonly before?: Node;
  readonly choice: string;
  readonly square: Point;
  readonly formation: Formation;
  readonly steps: number;
  readonly oil: number;
  /** Of all the turns so far. */
  readonly cost: number;
  /** The turns taken at the goal and after it. */
  readonly arrived: number;
  readonly isCaught: boolean;
  /** The search goes on from the node whose rank is least. */
  readonly rank: number;
}

const MOST_NODES = 3000;
/** Above 1, the search goes straight to the trouble and looks for a way there, before it tries going far round. */
const HASTE = 2;
/** A goal is no use if it is a trap, so a plan must stay ahead of any hunter for this many turns more. */
const GETAWAY = 5;
/** Beside the oil that they burn. Both may go wrong in ways that the forecast can't see. */
const RISK = { whistle: 1, fleeing: 20 };

/** Searches the turns ahead (A*), for steps, waits and whistles that get past foes which are too strong to fight. */
export class SneakSearch {
  private readonly open: Node[] = [];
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
    const formation = this.forecast.formationOf(this.foes);
    const direct = this.costFrom(square);
    this.add({ choice: '', square, formation, steps, oil, cost: 0, arrived: 0, isCaught: false, rank: 0 });
    for (let count = 0; count < MOST_NODES; count++) {
      const node = this.open.pop();
      if (!node) break;
      if (this.isSafeAtGoal(node)) return planOf(node, direct);
      for (const choice of this.choicesAt(node)) {
        const next = this.after(node, choice);
        if (next && next.cost + (next.arrived ? 0 : this.costFrom(next.square)) - direct < mostDelay)
          this.add(next);
      }
    }
    return undefined;
  }

  private isSafeAtGoal({ arrived, formation }: Node): boolean {
    const { goal, routes, rulebook } = this;
    // Unseen ground will have been seen before it is reached.
    const isEnd = samePoint(goal, routes.exit) || routes.known.isUnseen(rulebook.grid.indexOf(goal));
    return arrived > 0 && (isEnd || arrived > GETAWAY || (arrived > 1 && !formation.isHunting));
  }

  private choicesAt({ square, formation, arrived }: Node): readonly string[] {
    const isHeard = formation.foes.some((foe) => walkingDistance(foe, square) <= this.hearing);
    if (isHeard) {
      const mayLure = !arrived && !formation.isHunting && this.rulebook.canAnyHear(this.foes);
      return [...(mayLure ? ['whistle'] : []), ...DIRECTIONS, 'wait'];
    }
    // Out of earshot, a foe that is awake drops off the map, and the next hint would only walk on.
    if (arrived || this.foes.every(({ mood }) => mood === 'asleep')) return DIRECTIONS;
    return DIRECTIONS.filter((way) => this.costFrom(step(square, way)) < this.costFrom(square));
  }

  private after(before: Node, choice: string): Node | undefined {
    const { routes, forecast, view } = this;
    const direction = DIRECTIONS.find((way) => way === choice);
    const square = direction ? step(before.square, direction) : before.square;
    const isGoal = direction !== undefined && samePoint(square, this.goal);
    const price = direction ? routes.costOfEntering(square) : choice === 'whistle' ? 1 + RISK.whistle : 1;
    if (direction && (price === Infinity || before.formation.foes.some((foe) => samePoint(foe, square))))
      return undefined;

    const steps = before.steps + 1;
    let oil = Math.max(0, before.oil - (direction ? routes.known.oilOfEntering(square) : 1));
    const isNoisy = direction ? forecast.isNoisy(square) : choice === 'whistle';
    // Foes hold still while the player answers a prompt.
    const asks = isGoal && !view.things.some((thing) => thing.type === 'supply' && samePoint(thing, square));
    const { formation, isCaught } = asks
      ? { formation: before.formation, isCaught: false }
      : forecast.replyTo({ square, steps, oil, isNoisy }, before.formation);
    const { flare } = this.rulebook.content.oil;
    if (isCaught) oil -= flare;
    if (oil < 0) return undefined;

    const arrived = before.arrived > 0 || isGoal ? before.arrived + 1 : 0;
    const cost = before.cost + (arrived ? 0 : price) + (isCaught ? flare + RISK.fleeing : 0);
    const rank = cost + HASTE * (arrived ? 0 : this.costFrom(square));
    return { before, choice, square, formation, steps, oil, cost, arrived, isCaught, rank };
  }

  /** With no foes about. It leaves out the goal's own square, which every way pays for. */
  private costFrom(square: Point): number {
    if (samePoint(square, this.goal)) return 0;
    const cost = this.routes.costOfEntering(square);
    return cost === Infinity ? cost : this.fromGoal.costTo(square) - cost;
  }

  /** The best node is kept last. */
  private add(node: Node): void {
    const { grid } = this.rulebook;
    const { rhythm } = this.forecast;
    const moment = (node.formation.id * rhythm + (node.steps % rhythm)) * (GETAWAY + 2) + node.arrived;
    const key = moment * grid.squares.length + grid.indexOf(node.square);
    if ((this.reached.get(key) ?? Infinity) <= node.cost) return;
    this.reached.set(key, node.cost);
    this.open.splice(this.open.findLastIndex(({ rank }) => rank >= node.rank) + 1, 0, node);
  }
}

function planOf(last: Node, direct: number): Plan {
  const turns: Node[] = [];
  for (let node = last; node.before; node = node.before) turns.unshift(node);
  return { turns, delay: last.cost - direct, flees: turns.some(({ isCaught }) => isCaught) };
}
