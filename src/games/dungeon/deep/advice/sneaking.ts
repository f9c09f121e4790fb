import {
  DIRECTIONS,
  type Flow,
  type Point,
  samePoint,
  step,
  walkingDistance,
} from '../../../../engine/grid.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView, FoeState, KnownFoe } from '../schema.js';
import type { Formation, PlayerTurn, RoamingForecast, Threat } from './roaming.js';
import type { RouteMap } from './routes.js';

/** A way to a square that fights none of the foes. */
export interface Plan {
  readonly turns: readonly { readonly choice: string; readonly square: Point }[];
  /** What it costs beyond the way that there would be without them, in oil. */
  readonly delay: number;
  /** Whether it counts on being caught, and fleeing. */
  readonly flees: boolean;
}

/** A choice that can be made on some square, with all that is known of it before the foes are considered. */
interface Action {
  readonly choice: string;
  /** Where it leaves the player. */
  readonly square: Point;
  readonly burns: number;
  readonly price: number;
  /** The least that the rest of the way could cost. */
  readonly toCome: number;
  readonly isNoisy: boolean;
  readonly reachesGoal: boolean;
}

/** How things stand after some turns. */
interface Node {
  readonly move?: Move;
  readonly square: Point;
  readonly formation: Formation;
  readonly steps: number;
  readonly oil: number;
  /** Of all the turns up to the goal, and of the risks of those after it. */
  readonly cost: number;
  /** The turns taken at the goal and after it. */
  readonly arrived: number;
  readonly isCaught: boolean;
}

/** An action that has yet to be tried. Most never are, which saves working out what the foes would do. */
interface Move extends PlayerTurn {
  readonly from: Node;
  readonly choice: string;
  /** Undefined if the player arrives at a prompt, since foes hold still while it is answered. */
  readonly threat: Threat | undefined;
  readonly cost: number;
  readonly arrived: number;
}

const MOST_MOVES = 6000;
/** A goal is no use if it is a trap, so a plan must stay ahead of any hunter for this many turns more. */
const GETAWAY = 5;
/** In oil. Each may go wrong in ways that the forecast can't see: a view doesn't say when a dazzle will end. */
const RISK: Record<Threat, number> = { none: 0, contact: 0, dazzled: 2, noticed: 8, attacked: 20 };
const RISK_OF_WHISTLE = 2;

/**
 * Searches the turns ahead (A*), for steps, waits and whistles that get past foes which are too strong to fight.
 * It must find the cheapest plan and not just a good one: the rest of that is still the cheapest after its first
 * step, so a hint that remembers nothing keeps to it.
 */
export class SneakSearch {
  movesTried = 0;
  /** The moves to try, by twice the least that their plans could cost. Of equals, the latest is first. */
  private readonly waiting: Move[][] = [];
  private least = 0;
  private plan: Plan | undefined;
  private readonly reached = new Map<number, number>();
  /** By the index of the square where they can be taken. */
  private readonly actions = new Map<number, readonly Action[]>();
  private readonly fromGoal: Flow;
  /** What the way would cost with no foes about. */
  private readonly direct: number;

  /** The `routes` must take no account of these `foes`. */
  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly view: DeepView,
    private readonly routes: RouteMap,
    private readonly forecast: RoamingForecast,
    private readonly foes: readonly KnownFoe[],
    private readonly goal: Point,
  ) {
    const { player: square, steps, oil } = view;
    this.fromGoal = routes.flowFrom(goal);
    this.direct = this.costFrom(square);
    const formation = forecast.formationOf(foes, square);
    this.visit({ square, formation, steps, oil, cost: 0, arrived: 0, isCaught: false });
  }

  /** Undefined if it finds none with less than `mostDelay`. If asked again, it goes on from where it stopped. */
  find(mostDelay = Infinity): Plan | undefined {
    while (!this.plan && this.movesTried < MOST_MOVES) {
      const move = this.takeBest(this.direct + mostDelay);
      if (!move) break;
      this.movesTried++;
      const node = this.tryOut(move);
      if (node) this.visit(node);
    }
    return this.plan && this.plan.delay < mostDelay ? this.plan : undefined;
  }

  private takeBest(mostCost: number): Move | undefined {
    while (this.least < this.waiting.length && !this.waiting[this.least]?.length) this.least++;
    return this.least < 2 * mostCost ? this.waiting[this.least]?.pop() : undefined;
  }

  /** Undefined if the player would be caught without the oil to flee. */
  private tryOut(move: Move): Node | undefined {
    const { from, square, steps, oil, threat, cost, arrived } = move;
    const { formation, isCaught } = threat
      ? this.forecast.replyTo(move, threat, from.formation)
      : { formation: from.formation, isCaught: false };
    const flare = isCaught ? this.rulebook.content.oil.flare : 0;
    if (flare > oil) return undefined;
    return { move, square, formation, steps, oil: oil - flare, cost: cost + flare, arrived, isCaught };
  }

  private visit(node: Node): void {
    if (!this.isNew(node)) return;
    if (this.isSafeAtGoal(node)) {
      this.plan = planOf(node, this.direct);
      return;
    }
    const { foes } = node.formation;
    const near = foes.filter((foe) => walkingDistance(foe, node.square) <= this.forecast.reach + 1);
    for (const action of this.actionsAt(node)) this.offer(node, action, near);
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

  private isSafeAtGoal({ arrived, formation, isCaught }: Node): boolean {
    if (arrived === 0 || isCaught) return false;
    const { goal, routes, rulebook } = this;
    // Unseen ground will have been seen before it is reached.
    const isEnd = samePoint(goal, routes.exit) || routes.known.isUnseen(rulebook.grid.indexOf(goal));
    return isEnd || arrived > GETAWAY || (arrived > 1 && formation.hunters === 0);
  }

  private actionsAt({ square, formation, arrived }: Node): readonly Action[] {
    const index = this.rulebook.grid.indexOf(square);
    const actions = this.actions.get(index) ?? this.listActions(square);
    this.actions.set(index, actions);
    if (formation.foes.some((foe) => walkingDistance(foe, square) <= this.forecast.hearing)) {
      const mayLure = !arrived && formation.hunters === 0 && this.rulebook.canAnyHear(this.foes);
      return mayLure ? actions : actions.slice(1);
    }
    const steps = actions.slice(1, -1);
    // Out of earshot, a foe that is awake drops off the map, and the next hint would only walk on.
    if (arrived || this.foes.every(({ mood }) => mood === 'asleep')) return steps;
    return steps.filter(({ toCome }) => toCome < this.costFrom(square));
  }

  /** The whistle is first, the wait is last, and the steps are between them. */
  private listActions(square: Point): Action[] {
    const toCome = this.costFrom(square);
    const wait = { choice: 'wait', square, burns: 1, price: 1, toCome, isNoisy: false, reachesGoal: false };
    const steps = DIRECTIONS.map((way) => this.stepOnto(step(square, way), way));
    const whistle = { ...wait, choice: 'whistle', price: 1 + RISK_OF_WHISTLE, isNoisy: true };
    return [whistle, ...steps.filter(({ price, toCome }) => price + toCome < Infinity), wait];
  }

  private stepOnto(square: Point, choice: string): Action {
    return {
      choice,
      square,
      burns: this.routes.known.oilOfEntering(square),
      price: this.routes.costOfEntering(square),
      toCome: this.costFrom(square),
      isNoisy: this.forecast.ground.at(square).isNoisy === true,
      reachesGoal: samePoint(square, this.goal),
    };
  }

  /** A move is priced with its risk, so that a rash one is tried only when nothing better is left. */
  private offer(from: Node, action: Action, near: readonly FoeState[]): void {
    const { choice, square, isNoisy } = action;
    if (near.some((foe) => samePoint(foe, square))) return;
    const arrived = from.arrived > 0 || action.reachesGoal ? Math.min(GETAWAY, from.arrived) + 1 : 0;
    const steps = from.steps + 1;
    const oil = Math.max(0, from.oil - action.burns);
    const isPrompt =
      arrived === 1 && !this.view.things.some((thing) => thing.type === 'supply' && samePoint(thing, square));
    const threat = isPrompt ? undefined : this.forecast.threatTo({ square, steps, oil, isNoisy }, near);
    const cost = from.cost + (arrived ? 0 : action.price) + (threat ? RISK[threat] : 0);
    const place = 2 * (arrived ? cost : cost + action.toCome);
    if (place === Infinity) return;
    this.waiting[place] ??= [];
    this.waiting[place].push({ from, choice, square, steps, oil, isNoisy, threat, cost, arrived });
    this.least = Math.min(this.least, place);
  }

  /** With no foes about. It leaves out the goal's own square, which every way pays for. */
  private costFrom(square: Point): number {
    if (samePoint(square, this.goal)) return 0;
    const cost = this.routes.costOfEntering(square);
    return cost === Infinity ? cost : this.fromGoal.costTo(square) - cost;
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
