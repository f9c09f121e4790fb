import { type Point, samePoint, step } from '../../../../engine/grid.js';
import { stamp, symbolAt, UNSEEN } from '../../../../engine/map.js';
import { FLOOR } from '../../shared/content/looks.js';
import { Ground } from './ground.js';
import type { DeepDungeonRulebook } from './rulebook.js';

/** So a tunnel keeps to open ground where it can. */
const COST_OF_DIGGING = 6;

/** Some floor's ground, with a player's chart laid over it, and joined up again where the two don't meet. */
export class ImaginedGround {
  readonly rows: string[];
  readonly ground: Ground;

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly chart: readonly string[],
    dug: readonly string[],
  ) {
    this.rows = chart.map((row, y) =>
      Array.from(row, (seen, x) => (seen === UNSEEN ? symbolAt(dug, { x, y }) : seen)).join(''),
    );
    this.ground = new Ground(rulebook, this.rows);
  }

  isUnseen(square: Point): boolean {
    return symbolAt(this.chart, square) === UNSEEN;
  }

  /** Gives something that is known to stand here the footing that it needs. */
  clear(square: Point, terrain?: string): void {
    if (this.isUnseen(square) && (terrain || !this.ground.isOpen(square)))
      stamp(this.rows, square, terrain ?? FLOOR);
  }

  /** Digs through unseen rock to whatever open ground it can, and gives all that can then be walked to. */
  joinUp(player: Point, blocked: readonly Point[]): Point[] {
    const { grid } = this.rulebook;
    const isFree = (square: Point) => !blocked.some((other) => samePoint(other, square));
    const isOpen = (square: Point) => this.ground.isOpen(square) && isFree(square);
    const isInside = ({ x, y }: Point) => x > 0 && y > 0 && x < grid.width - 1 && y < grid.height - 1;
    const canDig = (square: Point) => this.isUnseen(square) && isInside(square) && isFree(square);
    for (;;) {
      const walks = grid.flow(player, (square) => (isOpen(square) ? 1 : undefined));
      const tunnel = grid.route(
        player,
        (square) => isOpen(square) && walks.costTo(square) === Infinity,
        (square) => (isOpen(square) ? 1 : canDig(square) ? COST_OF_DIGGING : undefined),
      );
      if (!tunnel) return walks.reached;
      let square = player;
      for (const direction of tunnel) {
        square = step(square, direction);
        this.clear(square);
      }
    }
  }
}
