import { type Point, walkingDistance } from '../../../../../engine/grid.js';
import { GROUND } from '../../../classic/content/terms.js';

export const HOUR = 60;

/** On the map, ground that the fire has passed over. */
export const ASH = ',';

/** A ring of flame that moves out by one square each hour. Wet ground never burns. */
export class Fire {
  constructor(
    private readonly origin: Point,
    private readonly depth: number,
    private elapsed: number,
  ) {}

  /** Below 0 if more time has been won back than had passed. */
  get minutes(): number {
    return this.elapsed;
  }

  get hour(): number {
    return Math.max(0, Math.floor(this.elapsed / HOUR));
  }

  pass(minutes: number): void {
    this.elapsed += minutes;
  }

  /** The minute at which it reaches a square. */
  arrivalAt(point: Point): number {
    return HOUR * walkingDistance(this.origin, point);
  }

  /** What has become of `ground` on this square. */
  over(point: Point, ground: string): string {
    const behind = this.hour - walkingDistance(this.origin, point);
    if (behind < 0 || ground === GROUND.wet) return ground;
    return behind < this.depth ? GROUND.fire : ASH;
  }
}
