import { type Direction, type Flow, type Point, type Square, samePoint } from '../../../../engine/grid.js';
import { once, remembering } from '../../../../engine/memo.js';
import { Danger } from '../rules/danger.js';
import { around } from '../rules/ground.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView, KnownFoe } from '../schema.js';

/** Costs are kept in halves of a unit of oil, so that they are whole numbers. */
const HALVES = 2;
/** An unseen square may be wall, so a way through the unseen is likely to be longer than it looks. */
const UNSEEN_COST = 3;
/** No more unseen squares than this count as lying just beyond a square. */
export const A_ROOMFUL = 25;

/** The oil that it is worth going round by, to keep clear of a sleeper, and of a boss or a guardian. */
const USUAL_TOLL = 12;
const BOSS_TOLL = 500;

/** What a chart says, wherever the player stands on it. The unseen is taken to be open until it proves not. */
export class KnownMap {
  /** Of a step onto each square, in reading order. It is 0 for one that can't be entered, such as the rim. */
  readonly costs: number[];
  readonly unseenShare: number;

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    chart: readonly string[],
    readonly exit: Point,
    /** All the ways out that would do as well. */
    private readonly exits: readonly Point[] = [exit],
  ) {
    const { grid, content } = rulebook;
    // This is made at most steps, and a character's code is the quickest thing to look its cost up by.
    const byCode: number[] = [];
    for (const [symbol, { oil = 0 }] of Object.entries(content.terrains))
      byCode[symbol.charCodeAt(0)] = HALVES * oil;
    this.costs = new Array(grid.width * grid.height).fill(0);
    let unseen = 0;
    for (let y = 1; y < grid.height - 1; y++) {
      const row = chart[y] ?? '';
      for (let x = 1; x < grid.width - 1; x++) {
        const cost = byCode[row.charCodeAt(x)] ?? UNSEEN_COST;
        this.costs[y * grid.width + x] = cost;
        if (cost === UNSEEN_COST) unseen++;
      }
    }
    this.unseenShare = unseen / ((grid.width - 2) * (grid.height - 2));
  }

  private readonly fromExits = once(() =>
    this.exits.map((exit) => this.rulebook.grid.flow(exit, (_, index) => this.costs[index] || undefined)),
  );

  /** The unseen squares next to seen floor. */
  readonly frontier = once(() => {
    const isFloor = ({ index }: Square) => this.costs[index] !== 0 && !this.isUnseen(index);
    return this.rulebook.grid.squares
      .filter(({ index, neighbours }) => this.isUnseen(index) && neighbours.some(isFloor))
      .map(({ point }) => point);
  });

  /** How many unseen squares are joined to this one. */
  readonly unseenAt = remembering((square: Point) =>
    this.rulebook.grid.flow(square, (_, index) => (this.isUnseen(index) ? 1 : undefined)).count(A_ROOMFUL),
  );

  /** To the nearest way out. */
  oilToExitFrom(point: Point): number {
    return this.fromExits().reduce((least, flow) => Math.min(least, flow.costTo(point)), Infinity) / HALVES;
  }

  /** An unseen square's is a guess. */
  oilOfEntering(point: Point): number {
    return (this.costs[this.rulebook.grid.indexOf(point)] ?? 0) / HALVES;
  }

  isUnseen(index: number): boolean {
    return this.costs[index] === UNSEEN_COST;
  }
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
    readonly known = new KnownMap(rulebook, view.chart, rulebook.exitIn(view), rulebook.exitsIn(view)),
  ) {
    this.costs = known.costs.slice();
    // Between ways of the same length, take the one with no prompt on it.
    for (const thing of view.things)
      if (thing.type !== 'supply' && thing.type !== 'casket') this.charge(thing, 0.5);
    // A foe on the move won't be there on arrival, and steering by it would only make the way waver.
    const danger = once(() => Danger.shownBy(rulebook, view));
    for (const foe of view.foes) {
      if (rulebook.standsGuard(foe)) this.guard(foe, BOSS_TOLL);
      else if (foe.mood === 'dazzled' || foe.mood === 'asleep') {
        const toll = tollOf(foe);
        this.guard(foe, toll);
        for (const point of around(foe, 2, (near) => danger().wouldNotice(foe, near)))
          this.guard(point, toll / 8);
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

  /** The same for one step, or Infinity if the square can't be entered. */
  costOfEntering(point: Point): number {
    return (this.costs[this.rulebook.grid.indexOf(point)] || Infinity) / HALVES;
  }

  /** The ways from some other square, with their costs in oil. */
  flowFrom(point: Point): Flow {
    return this.rulebook.grid.flow(point, (_, index) => (this.costs[index] ?? 0) / HALVES || undefined);
  }

  /** False once the chart shows that walls shut it off. */
  canReach(point: Point): boolean {
    return this.costTo(point) < Infinity;
  }

  /** The oil that it takes to get there, and no more. */
  oilTo(point: Point): number {
    const halves = this.pathTo(point).reduce((total, { index }) => total + (this.known.costs[index] ?? 0), 0);
    return Math.round(halves / HALVES);
  }

  oilToExitFrom(point: Point): number {
    return this.known.oilToExitFrom(point);
  }

  /** To the player's own square, the way is a step off it, so that they can step on again. */
  routeTo(point: Point): Direction[] {
    // A Flow has a way to a wall too, but nobody can take its last step.
    if (!this.costs[this.rulebook.grid.indexOf(point)]) return [];
    const route = this.fromPlayer.routeTo(point);
    return samePoint(point, this.view.player) ? route.slice(0, 1) : route;
  }

  /** Whether the way there crosses a foe, or would wake one. */
  isGuarded(point: Point): boolean {
    return this.pathTo(point).some(({ index }) => this.guarded.has(index));
  }

  /** Whether the way `to` a square steps on this one. */
  crosses(square: Point, to: Point): boolean {
    return this.pathTo(to).some(({ point }) => samePoint(point, square));
  }

  /** Whether all of the way there has been seen. */
  isChartedTo(point: Point): boolean {
    return this.pathTo(point).every(({ index }) => !this.known.isUnseen(index));
  }

  private pathTo(point: Point): Square[] {
    return samePoint(point, this.view.player) ? [] : this.fromPlayer.pathTo(point);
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
