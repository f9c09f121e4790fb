import { DIRECTIONS, type Flow, type Point, samePoint, step } from '../../../../engine/grid.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { RoamingForecast } from './roaming.js';
import type { RouteMap } from './routes.js';

/** A step, a wait or a whistle, with all that is known of it before the foes are considered. */
export interface SneakAction {
  readonly choice: string;
  /** Where it leaves the player. */
  readonly square: Point;
  readonly oilBurnt: number;
  /** The oil that it burns, and a toll for anything else that is better avoided. */
  readonly cost: number;
  /** The least that the rest of the way to the goal could cost. */
  readonly costToGoal: number;
  readonly isNoisy: boolean;
}

interface ActionsOnSquare {
  readonly whistle: SneakAction;
  readonly steps: readonly SneakAction[];
  readonly wait: SneakAction;
}

/** In oil. A whistle may bring a foe that the player doesn't know of. */
const RISK_OF_WHISTLE = 2;

/** What the player can do on each square on the way to one goal, and what it would cost with no foes about. */
export class SneakActions {
  private readonly fromGoal: Flow;
  /** By the index of the square. A search comes back to the same squares many times. */
  private readonly known = new Map<number, ActionsOnSquare>();

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly routes: RouteMap,
    private readonly forecast: RoamingForecast,
    private readonly goal: Point,
  ) {
    this.fromGoal = routes.flowFrom(goal);
  }

  on(square: Point): ActionsOnSquare {
    const index = this.rulebook.grid.indexOf(square);
    const actions = this.known.get(index) ?? this.listActions(square);
    this.known.set(index, actions);
    return actions;
  }

  /** It leaves out the goal's own square, which every way pays for. */
  costToGoal(square: Point): number {
    if (samePoint(square, this.goal)) return 0;
    const costOfEntering = this.routes.costOfEntering(square);
    if (costOfEntering === Infinity) return Infinity;
    return this.fromGoal.costTo(square) - costOfEntering;
  }

  private listActions(square: Point): ActionsOnSquare {
    const costToGoal = this.costToGoal(square);
    const wait = { choice: 'wait', square, oilBurnt: 1, cost: 1, costToGoal, isNoisy: false };
    const whistle = { ...wait, choice: 'whistle', cost: wait.cost + RISK_OF_WHISTLE, isNoisy: true };
    const steps = DIRECTIONS.map((direction) => this.stepOnto(step(square, direction), direction));
    return { whistle, wait, steps: steps.filter((action) => action.cost + action.costToGoal < Infinity) };
  }

  private stepOnto(square: Point, choice: string): SneakAction {
    return {
      choice,
      square,
      oilBurnt: this.routes.known.oilOfEntering(square),
      cost: this.routes.costOfEntering(square),
      costToGoal: this.costToGoal(square),
      isNoisy: this.forecast.ground.at(square).isNoisy === true,
    };
  }
}
