import { type Direction, type Point, step, walkingDistance } from '../../../../engine/grid.js';
import { capitalised } from '../../../../engine/words.js';
import type { Board } from '../../../../entities/board.js';
import { Monster } from '../../../../entities/monster.js';
import type { Hook } from '../content/hooks.js';
import type { BreedRow, Habit } from '../content/shape.js';
import type { BattleState, FloorId, FoeState, KnownFoe, Next } from '../schema.js';
import type { Explorer } from './explorer.js';
import { breedOf, type Foe, type FoeBreed, type FoeVisit, type Victory } from './foe.js';
import { FoeMoves } from './foe-moves.js';
import type { Ground } from './ground.js';
import { notices, OPPOSITE, stridesOn } from './habits.js';
import type { Narrator } from './narrator.js';
import type { DeepDungeonRulebook } from './rulebook.js';
import { type Statuses, statusesOf } from './statuses.js';
import type { Thing } from './things.js';

/** What an Octopod needs to know of the floor that it roams. */
export interface Surroundings {
  readonly ground: Ground;
  readonly steps: number;
  readonly foes: Board<Foe>;
  readonly things: Board<Thing>;
}

/** A foe that roams its floor by the habit of its breed. */
export class Octopod extends Monster<Hook, FoeBreed> implements Foe {
  readonly moves: FoeMoves;
  readonly livesLeft = 1;
  readonly row: BreedRow;
  statuses: Statuses;
  /** How much the player has found out about it. */
  noted: FoeState['noted'];
  private home: Point;
  private goal: Point | null;
  private heading: Direction;
  private dazzled: number;

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    floor: FloorId,
    saved: FoeState,
    battle?: BattleState,
  ) {
    const row = rulebook.breed(saved.breed);
    const moves = [...row.moves, ...rulebook.floor(floor).moves];
    const breed = { ...breedOf(row, rulebook.octopodEffects(floor)), id: saved.breed, moves, lives: 1 };
    super(breed, { x: saved.x, y: saved.y }, battle?.health);
    this.row = row;
    this.statuses = statusesOf(battle);
    this.moves = new FoeMoves(rulebook, this, battle);
    this.noted = saved.noted;
    this.home = saved.home;
    this.goal = saved.goal;
    this.heading = saved.heading;
    this.dazzled = saved.dazzled;
  }

  get portrait(): readonly string[] | undefined {
    return this.row.portrait;
  }

  get staysOnMap(): boolean {
    return this.noted === 'seen' && this.mood === 'asleep';
  }

  meet(visit: FoeVisit): Next {
    const isSurprised = !this.goal && this.dazzled === 0;
    const greeting = isSurprised ? `You catch ${this.title} by surprise.` : `You turn on ${this.title}.`;
    return visit.startBattle(this, greeting, isSurprised);
  }

  endTurn(): void {
    this.moves.turn++;
  }

  concede(victory: Victory): Next {
    return victory.takeSpoils(this.row.food ?? 0);
  }

  shown(reveal: boolean): KnownFoe {
    const { x, y } = this.place;
    if (!reveal && this.noted !== 'seen') return { x, y, breed: null, mood: 'unknown', heading: null };
    const heading = this.habit.noticesBy === 'looking-ahead' ? this.heading : null;
    const goal = this.rulebook.content.keenEars && this.goal;
    return { x, y, breed: this.breed.id, mood: this.mood, heading, ...(goal && { goal }) };
  }

  save(): FoeState {
    const { place, home, goal, heading, dazzled, noted } = this;
    return { x: place.x, y: place.y, breed: this.breed.id, home, goal, heading, dazzled, noted };
  }

  /** Its turn on foot. Returns whether it reaches the player, who always has a step's warning. */
  roam(floor: Surroundings, explorer: Explorer, narrator: Narrator): boolean {
    if (this.dazzled > 0) {
      this.dazzled--;
      return false;
    }
    const wasHunting = this.goal !== null;
    const isOnTheScent = this.lookFor(explorer, floor.ground);
    if (isOnTheScent && !wasHunting) {
      this.announce('has noticed you', narrator);
      return false;
    }
    const chase = this.goal ? this.pursue(this.goal, floor) : [];
    for (let stride = stridesOn(this.habit, floor.steps); stride > 0; stride--) {
      if (this.goal && walkingDistance(this.place, explorer.position) === 1) return true;
      const direction = this.goal ? chase.shift() : this.idle(floor, explorer);
      // It gives up at the place where it last noticed the player, or where it can get no nearer.
      if (!direction && !isOnTheScent) this.giveUp();
      if (!direction) break;
      this.heading = direction;
      if (!explorer.isAt(step(this.place, direction))) floor.foes.move(this, step(this.place, direction));
    }
    if (this.habit.idles === 'foraging') this.eat(floor, narrator);
    return false;
  }

  moveTo(point: Point): void {
    this.place = point;
  }

  /** Puts it back as it was on foot, so that a forecast can try many turns with one Octopod. */
  restore({ x, y, home, goal, heading, dazzled }: FoeState): void {
    this.place = { x, y };
    this.home = home;
    this.goal = goal;
    this.heading = heading;
    this.dazzled = dazzled;
  }

  hear(noise: Point): void {
    if (this.dazzled === 0 && this.habit.range > 0) this.goal = noise;
  }

  /** The party has fled, and it recovers from the battle. */
  dazzle(steps: number): void {
    this.dazzled = steps;
    this.goal = null;
    this.statuses = statusesOf();
    this.heal();
  }

  private get habit(): Habit {
    return this.row.habit;
  }

  private get mood(): KnownFoe['mood'] {
    if (this.dazzled > 0) return 'dazzled';
    if (this.goal) return 'hunting';
    return this.habit.idles === 'sleeping' && this.isAt(this.home) ? 'asleep' : 'idle';
  }

  private giveUp(): void {
    if (this.goal && this.habit.settles) this.home = this.place;
    this.goal = null;
  }

  private announce(deed: string, narrator: Narrator): void {
    narrator.say('noticed', `${this.noted === 'seen' ? capitalised(this.title) : 'Something'} ${deed}.`);
  }

  private eat({ things }: Surroundings, narrator: Narrator): void {
    const thing = things.at(this.place);
    if (!thing?.isFood) return;
    things.remove(thing);
    this.announce('eats some food, noisily', narrator);
  }

  private lookFor(explorer: Explorer, ground: Ground): boolean {
    const { place: from, heading } = this;
    const sighting = { ground, from, heading, player: explorer.position, isLit: !explorer.isInTheDark };
    const isNoticed = notices(this.habit, explorer.stat('noticed'), sighting);
    if (isNoticed) this.goal = explorer.position;
    return isNoticed;
  }

  private pursue(goal: Point, floor: Surroundings): Direction[] {
    if (this.canEnter(goal, floor)) return this.wayTo(goal, floor);
    const isBeside = (point: Point) => walkingDistance(point, goal) <= 1;
    return isBeside(this.place) ? [] : this.wayToNearest(isBeside, floor);
  }

  private idle(floor: Surroundings, explorer: Explorer): Direction | undefined {
    const { place, home, heading } = this;
    switch (this.habit.idles) {
      case 'marching':
        return [heading, OPPOSITE[heading]].find((way) => this.canEnter(step(place, way), floor));
      case 'foraging':
        // It starts only once it can be heard, so that the player has a chance to stop it.
        if (walkingDistance(place, explorer.position) > this.rulebook.base('hearing')) return undefined;
        return this.wayToNearest((point) => floor.things.at(point)?.isFood === true, floor)[0];
      default:
        return this.canEnter(home, floor) ? this.wayTo(home, floor)[0] : undefined;
    }
  }

  /** It goes round only the foes that prove to be in its way, so the ground has usually worked out the walk before. */
  private wayTo(goal: Point, floor: Surroundings, avoided: readonly Point[] = []): Direction[] {
    const walks = floor.ground.walksFrom(this.place, this.habit, avoided);
    const blocked = walks.pathTo(goal).find(({ point }) => floor.foes.at(point));
    return blocked ? this.wayTo(goal, floor, [...avoided, blocked.point]) : walks.routeTo(goal);
  }

  private wayToNearest(isGoal: (point: Point) => boolean, floor: Surroundings): Direction[] {
    const way = this.rulebook.grid.route(
      this.place,
      (point) => isGoal(point) && this.canEnter(point, floor),
      (point) => (this.canEnter(point, floor) ? 1 : undefined),
    );
    return way ?? [];
  }

  private canEnter(point: Point, { ground, foes }: Surroundings): boolean {
    return ground.suits(this.habit, point) && !foes.at(point);
  }
}
