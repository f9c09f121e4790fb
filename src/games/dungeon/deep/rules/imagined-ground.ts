import { type Point, samePoint } from '../../../../engine/grid.js';
import { stamp, symbolAt, UNSEEN } from '../../../../engine/map.js';
import type { Rng } from '../../../../engine/rng.js';
import { FLOOR } from '../../shared/content/looks.js';
import { WALL } from '../content/symbols.js';
import type { DeepView } from '../schema.js';
import { Digger, type Pair, type Passage, type Room } from './digging.js';
import { Ground } from './ground.js';
import type { DeepDungeonRulebook } from './rulebook.js';

/** Each room and passage is the best fit of this many. */
const ROOMS_TRIED = 16;
const PASSAGES_TRIED = 4;
/** Digging through one wall that has been seen outweighs fitting this many open squares. */
const WALL_WEIGHT = 3;
/** So a tunnel keeps to open ground where it can. */
const COST_OF_DIGGING = 6;

/** Digs as a real floor is dug, but picks the rooms and passages that best fit what a view shows. */
export class ImaginedDigger extends Digger {
  /** The chart, with floor under whatever has only been heard. */
  private readonly known: string[];

  constructor(rulebook: DeepDungeonRulebook, view: DeepView, rng: Rng) {
    super(rulebook.grid, rulebook.floor(view), rng);
    this.known = [...view.chart];
    for (const square of [...view.things, ...view.foes]) stamp(this.known, square, FLOOR);
  }

  protected override planRoom(cell: Point): Room {
    return this.bestFit(ROOMS_TRIED, () => super.planRoom(cell));
  }

  protected override planPassage(pair: Pair): Passage {
    return this.bestFit(PASSAGES_TRIED, () => super.planPassage(pair));
  }

  /** Those whose passage has been seen come first, and those that are seen to have none come last. */
  protected override pairsOfRooms(): Pair[] {
    const rated = super
      .pairsOfRooms()
      .map((pair) => ({ pair, fit: Math.sign(this.fitOf(this.planPassage(pair))) }));
    return rated.sort((a, b) => b.fit - a.fit).map(({ pair }) => pair);
  }

  /** The first of equals wins, so where nothing is known this is a fair draw. */
  private bestFit<T extends Room | Passage>(tries: number, propose: () => T): T {
    let best = propose();
    let bestFit = this.fitOf(best);
    for (let tried = 1; tried < tries; tried++) {
      const other = propose();
      const fit = this.fitOf(other);
      if (fit > bestFit) [best, bestFit] = [other, fit];
    }
    return best;
  }

  private fitOf({ squares }: Room | Passage): number {
    let fit = 0;
    for (const square of squares) {
      const seen = symbolAt(this.known, square);
      if (seen !== UNSEEN) fit += seen === WALL ? -WALL_WEIGHT : 1;
    }
    return fit;
  }
}

/** Some floor's ground, with a player's chart laid over it, and joined up again where the two don't meet. */
export class ImaginedGround extends Ground {
  private readonly editable: string[];

  constructor(
    rulebook: DeepDungeonRulebook,
    private readonly chart: readonly string[],
    dug: readonly string[],
  ) {
    const rows = chart.map((row, y) => row.replaceAll(UNSEEN, (_, x) => symbolAt(dug, { x, y }) ?? WALL));
    super(rulebook, rows);
    this.editable = rows;
  }

  isUnseen(square: Point): boolean {
    return symbolAt(this.chart, square) === UNSEEN;
  }

  /** Gives something that is known to stand here the footing that it needs. */
  clear(square: Point, terrain?: string): void {
    if (this.isUnseen(square) && (terrain || !this.isOpen(square)))
      stamp(this.editable, square, terrain ?? FLOOR);
  }

  /** Digs through unseen rock until all open ground can be reached without passing any of the `gatekeepers`. */
  joinUp(player: Point, gatekeepers: readonly Point[]): void {
    const { grid } = this.rulebook;
    const isFree = (square: Point) => !gatekeepers.some((foe) => samePoint(foe, square));
    const isInside = ({ x, y }: Point) => x > 0 && y > 0 && x < grid.width - 1 && y < grid.height - 1;
    const costOfWalking = (square: Point) => (this.isOpen(square) && isFree(square) ? 1 : undefined);
    const costOfDigging = (square: Point) =>
      this.isUnseen(square) && isInside(square) && isFree(square) ? COST_OF_DIGGING : undefined;
    for (;;) {
      const walks = grid.flow(player, costOfWalking);
      const isCutOff = (square: Point) =>
        this.isOpen(square) && walks.costTo(square) === Infinity && walks.pathTo(square).length === 0;
      const tunnels = grid.flow(player, (square) => costOfWalking(square) ?? costOfDigging(square));
      const goal = grid.points().some(isCutOff) ? tunnels.find(isCutOff) : undefined;
      if (!goal) return;
      for (const { point } of tunnels.pathTo(goal)) this.clear(point);
    }
  }
}
