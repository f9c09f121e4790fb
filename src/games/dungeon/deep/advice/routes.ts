import { required } from '../../../../engine/errors.js';
import { DIRECTIONS, type Direction, type Point, samePoint, step } from '../../../../engine/grid.js';
import { Danger } from '../rules/danger.js';
import { Explorer } from '../rules/explorer.js';
import { around } from '../rules/ground.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView, KnownFoe } from '../schema.js';
import { exitIn, HALVES, KnownMap } from './known-map.js';
import { Ways } from './ways.js';

/** The oil that it is worth going round by, to keep clear of a sleeper, and of the boss. */
const USUAL_TOLL = 12;
const BOSS_TOLL = 500;

/** The ways from where the player stands to everywhere else on the floor, as far as they know it. */
export class RouteMap {
  private readonly guarded = new Set<number>();
  private readonly fromPlayer: Ways;

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly view: DeepView,
    tollOf: (foe: KnownFoe) => number = () => USUAL_TOLL,
    readonly known = new KnownMap(rulebook, view.chart, exitIn(rulebook, view)),
  ) {
    const { grid } = rulebook;
    const tolls = known.costs.slice();
    const charge = (point: Point, oil: number) => {
      const toll = grid.contains(point) && tolls[grid.indexOf(point)];
      if (toll) tolls[grid.indexOf(point)] = toll + Math.round(HALVES * oil);
    };
    const guard = (point: Point, oil: number) => {
      if (grid.contains(point)) this.guarded.add(grid.indexOf(point));
      charge(point, oil);
    };
    // Between ways of the same length, take the one with no prompt on it.
    for (const thing of view.things) if (thing.type === 'wild' || thing.type === 'stair') charge(thing, 0.5);
    // A foe on the move won't be there on arrival, and steering by it would only make the way waver.
    for (const foe of view.foes) {
      if (rulebook.isBoss(foe)) guard(foe, BOSS_TOLL);
      else if (foe.mood === 'dazzled') guard(foe, tollOf(foe));
      else if (foe.mood === 'asleep') {
        const [toll, danger] = [tollOf(foe), new Danger(rulebook, view, new Explorer(rulebook, view))];
        guard(foe, toll);
        for (const point of around(foe, 2)) if (danger.wouldNotice(foe, point)) guard(point, toll / 8);
      }
    }
    this.fromPlayer = new Ways(grid, tolls, grid.indexOf(view.player));
  }

  get exit(): Point {
    return this.known.exit;
  }

  /** The oil that it takes to get there, with the tolls on the way. */
  costTo(point: Point): number {
    return this.fromPlayer.costTo(this.rulebook.grid.indexOf(point)) / HALVES;
  }

  /** The oil that it takes to get there, and no more. */
  oilTo(point: Point): number {
    const halves = this.trailTo(point).reduce(
      (total, { index }) => total + (this.known.costs[index] ?? 0),
      0,
    );
    return Math.round(halves / HALVES);
  }

  oilToExitFrom(point: Point): number {
    return this.known.fromExit().costTo(this.rulebook.grid.indexOf(point)) / HALVES;
  }

  /** To the player's own square, the way is a step off it, so that they can step on again. */
  routeTo(point: Point): Direction[] {
    if (!samePoint(point, this.view.player))
      return this.trailTo(point).map(({ way }) => required(DIRECTIONS[way], 'direction'));
    return DIRECTIONS.toSorted((a, b) => this.costTo(step(point, a)) - this.costTo(step(point, b))).slice(
      0,
      1,
    );
  }

  /** Whether the way there crosses a foe, or would wake one. */
  isGuarded(point: Point): boolean {
    return this.trailTo(point).some(({ index }) => this.guarded.has(index));
  }

  private trailTo(point: Point) {
    return this.fromPlayer.trailTo(this.rulebook.grid.indexOf(point));
  }
}
