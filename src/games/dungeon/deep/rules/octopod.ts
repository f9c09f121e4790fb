import { type Direction, type Point, samePoint, step, walkingDistance } from '../../../../engine/grid.js';
import { Monster } from '../../../../entities/monster.js';
import type { Hook } from '../content/terms.js';
import type { BreedRow, Habit } from '../content/types.js';
import type { FoeState, KnownFoe } from '../schema.js';
import type { Delver } from './delver.js';
import { breedOf, type Deed, type Foe, type Haunt } from './foe.js';
import type { Ground } from './ground.js';
import { notices, OPPOSITE, stridesOn } from './habits.js';
import type { Rulebook } from './rulebook.js';

/** A foe that gets about by the habit of its breed. */
export class Octopod extends Monster<Hook> implements Foe {
  readonly id: string;
  readonly row: BreedRow;
  readonly moves: readonly string[];
  readonly guardsExit = false;
  readonly rising = undefined;
  readonly risingsLeft = 0;
  stage = 0;
  noted: FoeState['noted'];
  private readonly home: Point;
  private goal: Point | null;
  private heading: Direction;
  private dazzled: number;

  constructor(
    private readonly rulebook: Rulebook,
    floor: number,
    saved: FoeState,
  ) {
    const row = rulebook.breed(saved.breed);
    const handicaps = rulebook.handicaps.flatMap(({ onOctopods = [] }) => onOctopods);
    super(breedOf(row, [...rulebook.floor(floor).onOctopods, ...handicaps]), { x: saved.x, y: saved.y });
    this.id = saved.breed;
    this.row = row;
    this.moves = [...row.moves, ...rulebook.floor(floor).moves];
    this.noted = saved.noted;
    this.home = saved.home;
    this.goal = saved.goal;
    this.heading = saved.heading;
    this.dazzled = saved.dazzled;
  }

  get mood(): KnownFoe['mood'] {
    if (this.dazzled > 0) return 'dazzled';
    if (this.goal) return 'hunting';
    return this.habit.idles === 'sleeping' && this.isAt(this.home) ? 'asleep' : 'idle';
  }

  get facing(): Direction | null {
    return this.habit.noticesBy === 'looking-ahead' ? this.heading : null;
  }

  get isUnwary(): boolean {
    return !this.goal && this.dazzled === 0;
  }

  get staysPut(): boolean {
    return this.mood === 'asleep';
  }

  get food(): number {
    return this.row.food ?? 0;
  }

  get greeting(): string {
    return this.isUnwary ? `You catch ${this.title} by surprise.` : `You turn on ${this.title}.`;
  }

  moveTo(point: Point): void {
    this.place = point;
  }

  /** Noticing the player takes a turn, so there is always a step's warning. */
  takeTurn(haunt: Haunt, delver: Delver): Deed {
    if (this.dazzled > 0) {
      this.dazzled--;
      return undefined;
    }
    const wasHunting = this.goal !== null;
    const isOnTheScent = this.lookFor(delver, haunt.ground);
    if (isOnTheScent && !wasHunting) return 'noticed';
    for (let stride = stridesOn(this.habit, haunt.steps); stride > 0; stride--) {
      if (this.goal && walkingDistance(this.place, delver.position) === 1) return 'attacked';
      const direction = this.goal ? this.pursue(this.goal, haunt) : this.idle(haunt, delver);
      // It gives up at the place where it last noticed the player, or where it can get no nearer.
      if (!direction && !isOnTheScent) this.goal = null;
      if (!direction) break;
      this.heading = direction;
      if (!delver.isAt(step(this.place, direction))) haunt.move(this, step(this.place, direction));
    }
    if (this.habit.idles !== 'foraging' || !haunt.hasFoodAt(this.place)) return undefined;
    haunt.eatFoodAt(this.place);
    return 'ate';
  }

  hear(noise: Point): void {
    if (this.dazzled === 0 && this.habit.range > 0) this.goal = noise;
  }

  dazzle(steps: number): void {
    this.dazzled = steps;
    this.goal = null;
    this.heal();
  }

  save(): FoeState {
    const { id: breed, place, home, goal, heading, dazzled, noted } = this;
    return { x: place.x, y: place.y, breed, home, goal, heading, dazzled, noted };
  }

  private get habit(): Habit {
    return this.row.habit;
  }

  private lookFor(delver: Delver, ground: Ground): boolean {
    const { place: from, heading } = this;
    const glimpse = { ground, from, heading, player: delver.position, isLit: !delver.isInTheDark };
    const isNoticed = notices(this.habit, delver.stat('noticed'), glimpse);
    if (isNoticed) this.goal = delver.position;
    return isNoticed;
  }

  private pursue(goal: Point, haunt: Haunt): Direction | undefined {
    const reach = this.canEnter(goal, haunt) ? 0 : 1;
    const isThere = (point: Point) => walkingDistance(point, goal) <= reach;
    return isThere(this.place) ? undefined : this.wayTo(isThere, haunt);
  }

  private idle(haunt: Haunt, delver: Delver): Direction | undefined {
    const goHome = () =>
      this.isAt(this.home) ? undefined : this.wayTo((point) => samePoint(point, this.home), haunt);
    // It starts only once it can be heard, so that the player has a chance to stop it.
    const forage = () =>
      walkingDistance(this.place, delver.position) > this.rulebook.base('hearing')
        ? undefined
        : this.wayTo((point) => haunt.hasFoodAt(point), haunt);
    const march = () =>
      [this.heading, OPPOSITE[this.heading]].find((way) => this.canEnter(step(this.place, way), haunt));
    return { sleeping: goHome, waiting: goHome, foraging: forage, marching: march }[this.habit.idles]();
  }

  private wayTo(isGoal: (point: Point) => boolean, haunt: Haunt): Direction | undefined {
    return this.rulebook.grid.route(
      this.place,
      (point) => isGoal(point) && this.canEnter(point, haunt),
      (point) => (this.canEnter(point, haunt) ? 1 : undefined),
    )?.[0];
  }

  private canEnter(point: Point, haunt: Haunt): boolean {
    const { keepsTo } = this.habit;
    const suits = keepsTo ? haunt.ground.symbolAt(point) === keepsTo : haunt.ground.isOpen(point);
    return suits && !haunt.foeAt(point);
  }
}
