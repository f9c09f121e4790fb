import {
  DIRECTIONS,
  type Direction,
  type Grid,
  type Point,
  samePoint,
  step,
} from '../../../../engine/grid.js';
import { UNSEEN } from '../../../../engine/map.js';
import { Danger } from '../rules/danger.js';
import { around } from '../rules/ground.js';
import { found, type Rulebook } from '../rules/rulebook.js';
import type { DescentView, KnownFoe } from '../schema.js';

/** Costs are kept in halves of a unit of oil, so that they are whole numbers. */
const HALVES = 2;
/** An unseen square may be wall, so a way through the unseen is likely to be longer than it looks. */
const UNSEEN_COST = 3;
const BLOCKED = 0;
const FAR = 30_000;

/** The cheapest ways from one square to all the others. */
class Ways {
  readonly cost: Int16Array;
  /** The direction of the last step to each square. */
  readonly last: Int8Array;
  readonly offsets: readonly number[];

  constructor({ width }: Grid, tolls: Int16Array, from: number) {
    const [cost, last] = [new Int16Array(tolls.length).fill(FAR), new Int8Array(tolls.length)];
    const offsets = [-width, -1, width, 1];
    const queue: (number[] | undefined)[] = [[from]];
    cost[from] = 0;
    for (let spent = 0; spent < queue.length; spent++) {
      for (const index of queue[spent] ?? []) {
        if (cost[index] !== spent) continue;
        for (let way = 0; way < offsets.length; way++) {
          const next = index + (offsets[way] ?? 0);
          const toll = tolls[next] ?? BLOCKED;
          if (toll === BLOCKED || spent + toll >= (cost[next] ?? 0)) continue;
          cost[next] = spent + toll;
          last[next] = way;
          queue[spent + toll] ??= [];
          queue[spent + toll]?.push(next);
        }
      }
    }
    this.cost = cost;
    this.last = last;
    this.offsets = offsets;
  }
}

/** The ways about a floor as far as the player knows it, taking the unseen to be open until it proves not. */
export class Atlas {
  /** The stair, or the boss. */
  readonly exit: Point;
  private readonly plain: Int16Array;
  private readonly guarded = new Set<number>();
  private readonly fromPlayer: Ways;
  private readonly fromExit: Ways;

  /** `tollOf` gives the oil that it is worth going round by, to keep clear of a foe. */
  constructor(
    private readonly rulebook: Rulebook,
    private readonly view: DescentView,
    tollOf: (foe: KnownFoe) => number = () => 12,
  ) {
    const { grid, content } = rulebook;
    const boss = view.foes.find(({ breed }) => breed === content.boss.id);
    this.exit = view.things.find(({ type }) => type === 'stair') ?? boss ?? view.player;
    this.plain = this.terrainCosts();
    const tolls = this.plain.slice();
    const charge = (point: Point, oil: number) => {
      const index = grid.indexOf(point);
      const toll = grid.contains(point) && tolls[index];
      if (toll) tolls[index] = toll + Math.round(HALVES * oil);
    };
    // Between ways of the same length, take the one with no prompt on it.
    for (const thing of view.things) if (thing.type === 'wild' || thing.type === 'stair') charge(thing, 0.5);
    const guard = (point: Point, oil: number) => {
      if (grid.contains(point)) this.guarded.add(grid.indexOf(point));
      charge(point, oil);
    };
    const danger = new Danger(rulebook, view);
    for (const foe of view.foes) {
      if (foe.mood === 'unknown') continue;
      const toll = foe === boss ? 500 : tollOf(foe);
      guard(foe, toll);
      if (foe.mood === 'asleep')
        for (const point of around(foe, 2)) if (danger.wouldNotice(foe, point)) guard(point, toll / 8);
    }
    this.fromPlayer = new Ways(grid, tolls, grid.indexOf(view.player));
    this.fromExit = new Ways(grid, this.plain, grid.indexOf(this.exit));
  }

  /** The oil that it takes to get there, with the tolls on the way. */
  costTo(point: Point): number {
    return (this.fromPlayer.cost[this.rulebook.grid.indexOf(point)] ?? FAR) / HALVES;
  }

  /** The oil that it takes to get there, and no more. */
  oilTo(point: Point): number {
    return Math.round(
      this.trailTo(point).reduce((total, index) => total + (this.plain[index] ?? 0), 0) / HALVES,
    );
  }

  oilToExitFrom(point: Point): number {
    return (this.fromExit.cost[this.rulebook.grid.indexOf(point)] ?? FAR) / HALVES;
  }

  /** To the player's own square, the way is a step off it, so that they can step on again. */
  routeTo(point: Point): Direction[] {
    if (samePoint(point, this.view.player))
      return DIRECTIONS.map((way) => ({ way, cost: this.costTo(step(point, way)) }))
        .sort((a, b) => a.cost - b.cost)
        .slice(0, 1)
        .map(({ way }) => way);
    return this.trailTo(point).map((index) =>
      found(DIRECTIONS[this.fromPlayer.last[index] ?? 0], 'direction'),
    );
  }

  /** Whether the way there crosses a foe, or would wake one. */
  isGuarded(point: Point): boolean {
    return this.trailTo(point).some((index) => this.guarded.has(index));
  }

  /** Whether the way there crosses this square. */
  passes(square: Point, onTheWayTo: Point): boolean {
    return this.trailTo(onTheWayTo).includes(this.rulebook.grid.indexOf(square));
  }

  /** The unseen squares next to seen floor, each with how much more is unseen about it. */
  frontier(): { square: Point; unseen: number }[] {
    const { chart, player } = this.view;
    const { width } = this.rulebook.grid;
    const flat = chart.join('');
    const edges = [];
    for (let index = flat.indexOf(UNSEEN); index >= 0; index = flat.indexOf(UNSEEN, index + 1)) {
      if (
        !this.plain[index] ||
        !this.fromPlayer.offsets.some((by) => flat[index + by] !== UNSEEN && this.plain[index + by])
      )
        continue;
      const square = { x: index % width, y: Math.floor(index / width) };
      let unseen = 0;
      for (let y = square.y - 2; y <= square.y + 2; y++)
        for (let x = Math.max(1, square.x - 3); x <= Math.min(width - 2, square.x + 3); x++)
          if (flat[y * width + x] === UNSEEN && this.plain[y * width + x]) unseen++;
      if (!samePoint(square, player)) edges.push({ square, unseen });
    }
    return edges;
  }

  private trailTo(point: Point): number[] {
    const { cost, last, offsets } = this.fromPlayer;
    const trail = [];
    for (
      let index = this.rulebook.grid.indexOf(point);
      cost[index] && cost[index] !== FAR;
      index -= offsets[last[index] ?? 0] ?? 0
    )
      trail.push(index);
    return trail.reverse();
  }

  /** The rim of a floor is always wall. */
  private terrainCosts(): Int16Array {
    const { grid, content } = this.rulebook;
    const byCode = new Int16Array(128);
    for (const [symbol, { oil = 0 }] of Object.entries(content.terrains))
      byCode[symbol.charCodeAt(0)] = HALVES * oil;
    byCode[UNSEEN.charCodeAt(0)] = UNSEEN_COST;
    const costs = new Int16Array(grid.width * grid.height);
    for (let y = 1; y < grid.height - 1; y++) {
      const row = this.view.chart[y] ?? '';
      for (let x = 1; x < grid.width - 1; x++)
        costs[y * grid.width + x] = byCode[row.charCodeAt(x)] ?? BLOCKED;
    }
    return costs;
  }
}
