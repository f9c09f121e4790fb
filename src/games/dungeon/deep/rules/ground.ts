import { type Flow, type Point, samePoint, sightDistance } from '../../../../engine/grid.js';
import { symbolAt, UNSEEN } from '../../../../engine/map.js';
import { Memo } from '../../../../engine/memo.js';
import { pluralOf } from '../../../../engine/words.js';
import type { Habit, Terrain } from '../content/shape.js';
import { WALL } from '../content/symbols.js';
import type { DeepDungeonRulebook } from './rulebook.js';

/** A floor's terrain, whole or only as far as it has been seen. What is unseen or off the map counts as wall. */
export class Ground {
  private readonly walks = new Memo<Flow>(500);

  constructor(
    protected readonly rulebook: DeepDungeonRulebook,
    readonly rows: readonly string[],
  ) {}

  symbolAt(point: Point): string {
    const symbol = symbolAt(this.rows, point);
    return symbol === undefined || symbol === UNSEEN ? WALL : symbol;
  }

  at(point: Point): Terrain {
    return this.rulebook.terrain(this.symbolAt(point));
  }

  isOpen(point: Point): boolean {
    return this.at(point).oil !== undefined;
  }

  /** What is said of a step onto this square, if it makes a noise. */
  noiseAt(point: Point): string | undefined {
    const { isNoisy, noise, name } = this.at(point);
    if (!isNoisy) return undefined;
    return noise ?? `The ${name} ${pluralOf(name) === name ? 'crack' : 'cracks'} underfoot.`;
  }

  /** Whether an Octopod with this habit can stand here. */
  suits({ keepsTo }: Habit, point: Point): boolean {
    return keepsTo ? this.symbolAt(point) === keepsTo : this.isOpen(point);
  }

  /** The ways that an Octopod with this habit could take. A forecast asks for the same ones again and again. */
  walksFrom(start: Point, habit: Habit, avoided: readonly Point[]): Flow {
    const { grid } = this.rulebook;
    const isFree = (point: Point) =>
      this.suits(habit, point) && !avoided.some((other) => samePoint(other, point));
    const key = [grid.indexOf(start), habit.keepsTo, ...avoided.map((point) => grid.indexOf(point))].join();
    return this.walks.get(key, () => grid.flow(start, (point) => (isFree(point) ? 1 : undefined)));
  }

  /** Whether nothing between them blocks the view. It is the same from either end. */
  hasLine(from: Point, to: Point): boolean {
    return this.isClear(from, to, 0.01) || this.isClear(from, to, -0.01);
  }

  /** Whether a light of this `radius` falls on a square. */
  isLit(lamp: Point, radius: number, point: Point): boolean {
    return (
      (point.x - lamp.x) ** 2 + (point.y - lamp.y) ** 2 <= radius * (radius + 1) && this.hasLine(lamp, point)
    );
  }

  /** A line that passes just between two squares may take either, as `lean` says. */
  private isClear(from: Point, to: Point, lean: number): boolean {
    const length = sightDistance(from, to);
    for (let along = 1; along < length; along++) {
      const x = Math.round(from.x + ((to.x - from.x) * along) / length + lean);
      const y = Math.round(from.y + ((to.y - from.y) * along) / length + lean);
      if (this.at({ x, y }).blocksSight) return false;
    }
    return true;
  }
}

/** The squares within `reach` of `centre`, a diagonal counting as one, that `pass` a test. */
export function around(centre: Point, reach: number, pass: (point: Point) => boolean): Point[] {
  const points = [];
  for (let y = centre.y - reach; y <= centre.y + reach; y++)
    for (let x = centre.x - reach; x <= centre.x + reach; x++) if (pass({ x, y })) points.push({ x, y });
  return points;
}
