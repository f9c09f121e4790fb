import { type Point, samePoint, walkingDistance } from '../../../../engine/grid.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView, FoeState, KnownFoe } from '../schema.js';
import type { Formation, PlayerTurn, RoamingForecast, Threat } from './roaming.js';
import type { RouteMap } from './routes.js';
import { type SneakAction, SneakActions } from './sneak-actions.js';

/** A way to a square that fights none of the foes. */
export interface Plan {
  readonly turns: readonly { readonly choice: string; readonly square: Point }[];
  /** What it costs beyond the way that there would be without them, in oil. */
  readonly delay: number;
  /** Whether it counts on being caught, and fleeing. */
  readonly flees: boolean;
}

/** How far a plan has got. */
interface Progress {
  readonly square: Point;
  readonly steps: number;
  readonly oil: number;
  /** Of the whole plan so far, in oil. After the goal, only risks and fleeing add to it. */
  readonly cost: number;
  /** It is 0 on the way, 1 on reaching the goal, and then counts the turns of the getaway. */
  readonly turnsSinceGoal: number;
}

/** A turn of the player's, before the foes have replied to it. */
interface Move extends Progress, PlayerTurn {
  readonly from: State;
  readonly choice: string;
  /** Undefined if the move opens a prompt, since foes hold still while that is answered. */
  readonly threat: Threat | undefined;
}

/** How things stand once the foes have replied. */
interface State extends Progress {
  /** Undefined at the start. */
  readonly lastMove: Move | undefined;
  readonly formation: Formation;
  readonly isCaught: boolean;
}

/** The search gives up after trying this many. */
const MOST_MOVES = 6000;
/** A goal is no use if it is a trap, so a plan must stay ahead of any hunter for this many turns more. */
const GETAWAY_TURNS = 5;
/** In oil. Each may go wrong in ways that the forecast can't see: a view doesn't say when a dazzle will end. */
const RISK: Record<Threat, number> = { none: 0, contact: 0, dazzled: 2, noticed: 8, attacked: 20 };

/**
 * An A* search for the steps, waits and whistles that get past foes which are too strong to fight.
 *
 * Moves wait in a queue, ordered by the least that a whole plan through them could cost. The search takes the
 * cheapest, works out the foes' reply, and queues the moves that could follow. The reply is the slow part, so
 * it is left until a move comes out of the queue, which most never do.
 *
 * The first plan to be finished is the cheapest. That matters, because a hint remembers nothing and searches
 * again at every turn. The rest of the cheapest plan is still the cheapest, so the hints keep to it.
 */
export class SneakSearch {
  movesTried = 0;
  private readonly actions: SneakActions;
  private readonly queue = new PriorityQueue<Move>();
  /** The least that each state has been reached for, by its key. */
  private readonly cheapest = new Map<number, number>();
  private readonly costWithoutFoes: number;
  private plan: Plan | undefined;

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
    this.actions = new SneakActions(rulebook, routes, forecast, goal);
    this.costWithoutFoes = this.actions.costToGoal(square);
    const formation = forecast.formationOf(foes, square);
    this.visit({
      square,
      steps,
      oil,
      cost: 0,
      turnsSinceGoal: 0,
      lastMove: undefined,
      formation,
      isCaught: false,
    });
  }

  /** Undefined if it finds none with less than `mostDelay`. If asked again, it goes on from where it stopped. */
  find(mostDelay = Infinity): Plan | undefined {
    while (!this.plan && this.movesTried < MOST_MOVES) {
      const move = this.queue.takeCheaperThan(this.costWithoutFoes + mostDelay);
      if (!move) break;
      this.movesTried++;
      const state = this.stateAfter(move);
      if (state) this.visit(state);
    }
    return this.plan && this.plan.delay < mostDelay ? this.plan : undefined;
  }

  /** Finishes the plan at this state, or else queues the moves that could follow it. */
  private visit(state: State): void {
    const key = this.keyOf(state);
    if ((this.cheapest.get(key) ?? Infinity) <= state.cost) return;
    this.cheapest.set(key, state.cost);
    if (this.isFinished(state)) {
      this.plan = this.planEndingAt(state);
      return;
    }
    const nearFoes = state.formation.foes.filter(
      (foe) => walkingDistance(foe, state.square) <= this.forecast.reach + 1,
    );
    for (const action of this.actionsWorthTrying(state)) {
      if (nearFoes.some((foe) => samePoint(foe, action.square))) continue;
      const move = this.moveFrom(state, action, nearFoes);
      const stillToPay = move.turnsSinceGoal > 0 ? 0 : action.costToGoal;
      this.queue.add(move, move.cost + stillToPay);
    }
  }

  /** States with one key have the same future. The parts are packed like digits, as a number is quick to look up. */
  private keyOf({ square, formation, steps, turnsSinceGoal }: State): number {
    const { grid } = this.rulebook;
    const { rhythm } = this.forecast;
    let key = formation.id;
    key = key * rhythm + (steps % rhythm);
    key = key * (GETAWAY_TURNS + 2) + turnsSinceGoal;
    return key * grid.squares.length + grid.indexOf(square);
  }

  private isFinished({ turnsSinceGoal, formation, isCaught }: State): boolean {
    if (turnsSinceGoal === 0 || isCaught) return false;
    const { goal, routes, rulebook } = this;
    // The way out needs no getaway. Nor does unseen ground, since the plan will change once it is seen.
    if (samePoint(goal, routes.exit) || routes.known.isUnseen(rulebook.grid.indexOf(goal))) return true;
    const isLeftAlone = turnsSinceGoal > 1 && formation.hunters === 0;
    return isLeftAlone || turnsSinceGoal > GETAWAY_TURNS;
  }

  private actionsWorthTrying({ square, formation, turnsSinceGoal }: State): readonly SneakAction[] {
    const { whistle, steps, wait } = this.actions.on(square);
    const isOnTheWay = turnsSinceGoal === 0;
    const isInEarshot = formation.foes.some((foe) => walkingDistance(foe, square) <= this.forecast.hearing);
    if (isInEarshot) {
      const mayLure = isOnTheWay && formation.hunters === 0 && this.rulebook.canAnyHear(this.foes);
      return mayLure ? [whistle, ...steps, wait] : [...steps, wait];
    }
    if (!isOnTheWay || this.foes.every(({ mood }) => mood === 'asleep')) return steps;
    // Out of earshot, a foe that is awake drops off the map, so the next hint would only walk on.
    const costFromHere = this.actions.costToGoal(square);
    return steps.filter(({ costToGoal }) => costToGoal < costFromHere);
  }

  /** Its cost includes its risk, so that a rash move is tried only when nothing better is left. */
  private moveFrom(from: State, action: SneakAction, nearFoes: readonly FoeState[]): Move {
    const { choice, square, isNoisy } = action;
    const steps = from.steps + 1;
    const oil = Math.max(0, from.oil - action.oilBurnt);
    const isStep = !samePoint(square, from.square);
    const hasArrived = from.turnsSinceGoal > 0 || (isStep && samePoint(square, this.goal));
    const turnsSinceGoal = hasArrived ? Math.min(from.turnsSinceGoal, GETAWAY_TURNS) + 1 : 0;
    const opensPrompt = turnsSinceGoal === 1 && !this.hasSupplyOn(square);
    const threat = opensPrompt
      ? undefined
      : this.forecast.threatTo({ square, steps, oil, isNoisy }, nearFoes);
    const cost = from.cost + (hasArrived ? 0 : action.cost) + RISK[threat ?? 'none'];
    return { square, steps, oil, cost, turnsSinceGoal, from, choice, isNoisy, threat };
  }

  /** A supply is the one kind of goal that is taken without a prompt. */
  private hasSupplyOn(square: Point): boolean {
    return this.view.things.some((thing) => thing.type === 'supply' && samePoint(thing, square));
  }

  /** Undefined if the player would be caught without the oil to flee. */
  private stateAfter(move: Move): State | undefined {
    const { square, steps, turnsSinceGoal, from, threat } = move;
    const { formation, isCaught } = threat
      ? this.forecast.replyTo(move, threat, from.formation)
      : { formation: from.formation, isCaught: false };
    const oilToFlee = isCaught ? this.rulebook.content.oil.flare : 0;
    if (oilToFlee > move.oil) return undefined;
    const oil = move.oil - oilToFlee;
    const cost = move.cost + oilToFlee;
    return { square, steps, oil, cost, turnsSinceGoal, lastMove: move, formation, isCaught };
  }

  private planEndingAt(last: State): Plan {
    const turns: Move[] = [];
    let flees = false;
    for (let state = last; state.lastMove; state = state.lastMove.from) {
      turns.unshift(state.lastMove);
      if (state.isCaught) flees = true;
    }
    return { turns, delay: last.cost - this.costWithoutFoes, flees };
  }
}

/** Costs go in halves of a unit of oil, so this many buckets to a unit give each cost one of its own. */
const BUCKETS_PER_OIL = 2;

/** Gives out the cheapest item first, and the newest of those that cost the same. */
class PriorityQueue<Item> {
  private readonly buckets: Item[][] = [];
  /** Every bucket before this one is empty. */
  private first = 0;

  add(item: Item, cost: number): void {
    if (cost === Infinity) return;
    const index = cost * BUCKETS_PER_OIL;
    this.buckets[index] ??= [];
    this.buckets[index].push(item);
    this.first = Math.min(this.first, index);
  }

  takeCheaperThan(limit: number): Item | undefined {
    while (this.first < this.buckets.length && !this.buckets[this.first]?.length) this.first++;
    return this.first < limit * BUCKETS_PER_OIL ? this.buckets[this.first]?.pop() : undefined;
  }
}
