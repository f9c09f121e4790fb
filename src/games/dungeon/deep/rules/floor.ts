import { type Point, sightDistance, walkingDistance } from '../../../../engine/grid.js';
import { stamp, symbolAt, UNSEEN } from '../../../../engine/map.js';
import { Board } from '../../../../entities/board.js';
import { HEARD } from '../content/terms.js';
import type { DescentView, FloorState, KnownFoe } from '../schema.js';
import type { Delver } from './delver.js';
import type { Foe, Haunt } from './foe.js';
import { foeOf } from './foes.js';
import { around, Ground } from './ground.js';
import type { Rulebook } from './rulebook.js';
import { type Thing, thingOf } from './things.js';

/** One floor: its ground, all that stands on it, and how much of that the player knows. */
export class Floor implements Haunt {
  readonly number: number;
  readonly ground: Ground;
  readonly things = new Board<Thing>();
  readonly foes: Board<Foe>;
  steps: number;
  private readonly chart: string[];

  constructor(rulebook: Rulebook, saved: FloorState) {
    this.number = saved.floor;
    this.ground = new Ground(rulebook, saved.ground);
    this.steps = saved.steps;
    this.chart = [...saved.chart];
    this.foes = new Board(saved.foes.map((foe) => foeOf(rulebook, saved.floor, foe)));
    for (const { thing: state, isKnown } of saved.things) {
      const thing = thingOf(rulebook, state);
      if (isKnown) thing.discover();
      this.things.add(thing);
    }
  }

  foeAt(point: Point): Foe | undefined {
    return this.foes.at(point);
  }

  hasFoodAt(point: Point): boolean {
    return this.things.at(point)?.isFood ?? false;
  }

  move(foe: Foe & { moveTo(point: Point): void }, to: Point): void {
    this.foes.move(foe, to);
  }

  eatFoodAt(point: Point): void {
    const food = this.things.at(point);
    if (food) this.things.remove(food);
  }

  isCharted(point: Point): boolean {
    return symbolAt(this.chart, point) !== UNSEEN;
  }

  sees(delver: Delver, point: Point): boolean {
    return this.ground.isLit(delver.position, delver.sight, point);
  }

  hears(delver: Delver, point: Point): boolean {
    return walkingDistance(delver.position, point) <= delver.stat('hearing');
  }

  /** Charts what the lantern shows, and returns the squares that are new. */
  survey({ position, sight }: Delver): Point[] {
    const { ground } = this;
    const lit = around(position, sight).filter(
      (point) => !this.isCharted(point) && ground.isLit(position, sight, point),
    );
    // Light spills a square round corners, so that a room has its walls, and no holes behind its pillars.
    const spill = [position, ...lit.filter((point) => ground.isOpen(point) && !ground.at(point).blocksSight)]
      .flatMap((point) => around(point, 1))
      .filter((point) => ground.at(point).blocksSight || sightDistance(position, point) <= sight);
    return [...lit, ...spill].filter((point) => {
      if (this.isCharted(point)) return false;
      stamp(this.chart, point, ground.symbolAt(point));
      return true;
    });
  }

  view(delver: Delver, reveal: boolean): Pick<DescentView, 'chart' | 'map' | 'things' | 'foes'> {
    const chart = [...(reveal ? this.ground.rows : this.chart)];
    const map = [...chart];
    const things = [...this.things].filter((thing) => reveal || thing.isKnown);
    const foes = [...this.foes].filter(
      (foe) =>
        reveal ||
        (foe.noted === 'seen' && foe.staysPut) ||
        this.hears(delver, foe.position) ||
        this.sees(delver, foe.position),
    );
    const isSeen = (foe: Foe) => reveal || foe.noted === 'seen';
    for (const thing of things) stamp(map, thing.position, thing.symbol);
    for (const foe of foes) stamp(map, foe.position, isSeen(foe) ? foe.symbol : HEARD);
    stamp(map, delver.position, delver.symbol);
    return {
      chart,
      map,
      things: things.map((thing) => thing.shown(reveal || this.isCharted(thing.position))),
      foes: foes.map((foe): KnownFoe => {
        const { x, y } = foe.position;
        return isSeen(foe)
          ? { x, y, breed: foe.id, mood: foe.mood, heading: foe.facing }
          : { x, y, breed: null, mood: 'unknown', heading: null };
      }),
    };
  }

  save(): FloorState {
    return {
      floor: this.number,
      steps: this.steps,
      ground: this.ground.rows,
      chart: [...this.chart],
      things: [...this.things].map(({ state: thing, isKnown }) => ({ thing, isKnown })),
      foes: [...this.foes].map((foe) => foe.save()),
    };
  }
}
