import {
  DIRECTIONS,
  type Direction,
  type Flow,
  type Point,
  samePoint,
  step,
} from '../../../../engine/grid.js';
import { symbolAt, UNSEEN } from '../../../../engine/map.js';
import { once } from '../../../../engine/memo.js';
import { Danger } from '../rules/danger.js';
import { Explorer } from '../rules/explorer.js';
import { around } from '../rules/ground.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView, KnownFoe } from '../schema.js';

/** Costs are kept in halves of a unit of oil, so that they are whole numbers. */
const HALVES = 2;
/** An unseen square may be wall, so a way through the unseen is likely to be longer than it looks. */
const UNSEEN_COST = 3;
/** No more unseen squares than this count as lying just beyond a square. */
const A_ROOMFUL = 25;

/** The oil that it is worth going round by, to keep clear of a sleeper, and of the boss. */
const USUAL_TOLL = 12;
const BOSS_TOLL = 500;

/** The stair, or the boss. */
export function exitIn(rulebook: DeepDungeonRulebook, { things, foes, player }: DeepView): Point {
  const { x, y } =
    things.find(({ type }) => type === 'stair') ?? foes.find((foe) => rulebook.isBoss(foe)) ?? player;
  return { x, y };
}

/** What a chart says, wherever the player stands on it. The unseen is taken to be open until it proves not. */
export class KnownMap {
  /** Of a step onto each square, in reading order. It is 0 for one that can't be entered, such as the rim. */
  readonly costs: readonly number[];
  readonly unseenShare: number;

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    chart: readonly string[],
    readonly exit: Point,
  ) {
    const { grid } = rulebook;
    this.costs = grid.squares.map(({ point, exits }) => {
      if (exits.length < DIRECTIONS.length) return 0;
      const symbol = symbolAt(chart, point) ?? UNSEEN;
      return symbol === UNSEEN ? UNSEEN_COST : HALVES * (rulebook.terrain(symbol).oil ?? 0);
    });
    const unseen = this.costs.filter((cost) => cost === UNSEEN_COST).length;
    this.unseenShare = unseen / ((grid.width - 2) * (grid.height - 2));
  }

  readonly fromExit = once(() =>
    this.rulebook.grid.flow(this.exit, (_, index) => this.costs[index] || undefined),
  );

  /** The unseen squares next to seen floor, each with how much is unseen from there on. */
  readonly frontier = once(() => {
    const { grid } = this.rulebook;
    const isUnseen = (index: number) => this.costs[index] === UNSEEN_COST;
    const regionSizes: number[] = new Array(this.costs.length);
    return grid.squares
      .filter(
        ({ index, exits }) =>
          isUnseen(index) && exits.some(({ to }) => this.costs[to.index] && !isUnseen(to.index)),
      )
      .map(({ point, index }) => {
        if (regionSizes[index] === undefined) {
          const { reached } = grid.flow(point, (_, next) => (isUnseen(next) ? 1 : undefined));
          for (const square of reached) regionSizes[grid.indexOf(square)] = reached.length;
        }
        return { square: point, unseen: Math.min(A_ROOMFUL, regionSizes[index] ?? 0) };
      });
  });
}

/** The ways from where the player stands to everywhere else on the floor, as far as they know it. */
export class RouteMap {
  private readonly costs: number[];
  private readonly guarded = new Set<number>();
  private readonly fromPlayer: Flow;

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly view: DeepView,
    tollOf: (foe: KnownFoe) => number = () => USUAL_TOLL,
    readonly known = new KnownMap(rulebook, view.chart, exitIn(rulebook, view)),
  ) {
    this.costs = [...known.costs];
    // Between ways of the same length, take the one with no prompt on it.
    for (const thing of view.things)
      if (thing.type === 'wild' || thing.type === 'stair') this.charge(thing, 0.5);
    // A foe on the move won't be there on arrival, and steering by it would only make the way waver.
    const danger = once(() => new Danger(rulebook, view, new Explorer(rulebook, view)));
    for (const foe of view.foes) {
      if (rulebook.isBoss(foe)) this.guard(foe, BOSS_TOLL);
      else if (foe.mood === 'dazzled' || foe.mood === 'asleep') {
        const toll = Math.min(BOSS_TOLL, tollOf(foe));
        this.guard(foe, toll);
        for (const point of around(foe, 2)) if (danger().wouldNotice(foe, point)) this.guard(point, toll / 8);
      }
    }
    this.fromPlayer = rulebook.grid.flow(view.player, (_, index) => this.costs[index] || undefined);
  }

  get exit(): Point {
    return this.known.exit;
  }

  /** The oil that it takes to get there, with the tolls on the way. */
  costTo(point: Point): number {
    return this.fromPlayer.costTo(point) / HALVES;
  }

  /** The oil that it takes to get there, and no more. */
  oilTo(point: Point): number {
    const halves = this.squaresTo(point).reduce((total, index) => total + (this.known.costs[index] ?? 0), 0);
    return Math.round(halves / HALVES);
  }

  oilToExitFrom(point: Point): number {
    return this.known.fromExit().costTo(point) / HALVES;
  }

  /** To the player's own square, the way is a step off it, so that they can step on again. */
  routeTo(point: Point): Direction[] {
    const route = this.fromPlayer.routeTo(point);
    return samePoint(point, this.view.player) ? route.slice(0, 1) : route;
  }

  /** Whether the way there crosses a foe, or would wake one. */
  isGuarded(point: Point): boolean {
    return this.squaresTo(point).some((index) => this.guarded.has(index));
  }

  /** Whether all of the way there has been seen. */
  isChartedTo(point: Point): boolean {
    return this.squaresTo(point).every((index) => this.known.costs[index] !== UNSEEN_COST);
  }

  /** The indexes of the squares that are stepped on. */
  private squaresTo(point: Point): number[] {
    let square: Point = this.view.player;
    if (samePoint(point, square)) return [];
    return this.fromPlayer.routeTo(point).map((direction) => {
      square = step(square, direction);
      return this.rulebook.grid.indexOf(square);
    });
  }

  private guard(point: Point, oil: number): void {
    if (!this.rulebook.grid.contains(point)) return;
    this.guarded.add(this.rulebook.grid.indexOf(point));
    this.charge(point, oil);
  }

  private charge(point: Point, oil: number): void {
    const index = this.rulebook.grid.indexOf(point);
    if (this.costs[index]) this.costs[index] += Math.round(HALVES * oil);
  }
}
