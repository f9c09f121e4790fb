import { Dice } from '../../../../engine/dice.js';
import { DIRECTIONS, type Point, samePoint, step, walkingDistance } from '../../../../engine/grid.js';
import { symbolAt } from '../../../../engine/map.js';
import type { Rng } from '../../../../engine/rng.js';
import type {
  DeepDungeonFrame,
  DeepState,
  DeepView,
  FloorState,
  FoeState,
  KnownFoe,
  KnownThing,
  ThingState,
} from '../schema.js';
import { Explorer } from './explorer.js';
import { foeAtRest } from './foe.js';
import { causeOfDefeat } from './game.js';
import { ImaginedGround } from './imagined-ground.js';
import type { DeepDungeonRulebook } from './rulebook.js';
import { groundOfFloor, layOutFloor } from './stocking.js';

/** The floor that is most like the chart is picked from this many. */
const FLOORS_TRIED = 12;

/**
 * Deals a descent that shows a Frame. It lays out a new floor, and keeps the part that the player has not
 * seen. Whatever the new floor has in the seen part is taken to have been dealt with.
 */
export class ImaginedDescent {
  private readonly view: DeepView;
  private readonly explorer: Explorer;
  private readonly fresh: FloorState;
  private readonly imagined: ImaginedGround;
  /** The squares that something hidden may yet be put on, in no order. */
  private vacant: Point[] = [];

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly frame: DeepDungeonFrame,
    private readonly rng: Rng,
  ) {
    this.view = frame.view;
    this.explorer = new Explorer(rulebook, frame.view);
    this.fresh = layOutFloor(rulebook, this.likeliestSeed(), frame.view.floor);
    this.imagined = new ImaginedGround(rulebook, frame.view.chart, this.fresh.ground);
  }

  deal(): DeepState {
    const { rulebook, view, frame, imagined } = this;
    const { boss, breeds } = rulebook.content;
    const unmet = this.unmetFoes();
    const known = view.foes.map((foe) => this.foeBehind(foe, unmet));
    for (const thing of view.things) imagined.clear(thing);
    for (const foe of known) imagined.clear(foe, breeds[foe.breed]?.habit.keepsTo);
    const reached = imagined.joinUp(
      view.player,
      known.filter((foe) => rulebook.isBoss(foe)),
    );
    const taken = [view.player, ...view.things, ...view.foes];
    this.vacant = this.rng.shuffled(
      reached.filter((square) => !taken.some((other) => samePoint(other, square))),
    );
    const victors = [boss.id, ...Object.keys(breeds)];
    return {
      ...view,
      phase: frame.phase,
      ground: imagined.rows,
      things: this.things(),
      foes: [...known, ...this.hiddenFoes(unmet)],
      victor: victors.find((id) => causeOfDefeat(rulebook, id) === frame.outcome?.cause) ?? null,
      told: [],
    };
  }

  private likeliestSeed(): string {
    const { rulebook, view, rng } = this;
    const squares = rulebook.grid.points();
    if (rulebook.floor(view.floor).map) return `${rng.fraction()}`;
    const tries = Array.from({ length: FLOORS_TRIED }, () => {
      const seed = `${rng.fraction()}`;
      const ground = groundOfFloor(rulebook, seed, view.floor);
      return {
        seed,
        fit: squares.filter((square) => symbolAt(ground, square) === symbolAt(view.chart, square)).length,
      };
    });
    return tries.reduce((best, other) => (other.fit > best.fit ? other : best)).seed;
  }

  private things(): DeepState['things'] {
    const { view, imagined, rng } = this;
    const unfound = rng.shuffled(this.fresh.things.map(({ thing }) => thing));
    for (const thing of view.things) takeFrom(unfound, thing, (other) => sortOf(other) === sortOf(thing));
    const hidden = this.withoutThoseGone(unfound, view.steps).flatMap((thing) => {
      const isSilent = thing.type === 'supply';
      const square = this.hide(
        thing,
        (square) => imagined.isUnseen(square) && (isSilent || !this.isInEarshot(square)),
      );
      return square ? { ...thing, ...square } : [];
    });
    const used = [
      ...view.fallen,
      ...[...view.party, ...view.things].map((each) => 'name' in each && each.name),
    ];
    const { names: allNames, quirks } = this.rulebook.content;
    const names = rng.shuffled(allNames.filter((name) => !used.includes(name)));
    const named = (thing: KnownThing, isKnown: boolean): DeepState['things'][number] => {
      if (thing.type !== 'wild') return { thing, isKnown };
      const name = (isKnown && thing.name) || (names.pop() ?? rng.pick(allNames));
      return { thing: { ...thing, name, quirk: thing.quirk ?? rng.pick(Object.keys(quirks)) }, isKnown };
    };
    return [...view.things.map((thing) => named(thing, true)), ...hidden.map((thing) => named(thing, false))];
  }

  /** This floor's Octopods, less one of each breed that is in view. */
  private unmetFoes(): FoeState[] {
    const unmet = this.rng.shuffled(this.fresh.foes.filter((foe) => !this.rulebook.isBoss(foe)));
    for (const foe of this.view.foes) if (foe.breed) takeFrom(unmet, foe, ({ breed }) => breed === foe.breed);
    return unmet;
  }

  private foeBehind(foe: KnownFoe, unmet: FoeState[]): FoeState {
    const { rulebook, rng, imagined } = this;
    const { breeds, dazzle } = rulebook.content;
    const heading = foe.heading ?? rng.pick(['left', 'right'] as const);
    if (foe.breed === null) {
      const couldBeHere = ({ breed }: FoeState) => {
        const terrain = breeds[breed]?.habit.keepsTo;
        return !terrain || imagined.isUnseen(foe) || imagined.ground.symbolAt(foe) === terrain;
      };
      const breed = takeFrom(unmet, foe, couldBeHere)?.breed ?? rng.pick(Object.keys(breeds));
      return { ...foeAtRest(breed, foe, heading), noted: 'heard' };
    }
    // A sleeper that is awake is away from its bed.
    const isAstray = foe.mood !== 'asleep' && breeds[foe.breed]?.habit.idles === 'sleeping';
    const beside = DIRECTIONS.map((way) => step(foe, way)).filter((square) => imagined.ground.isOpen(square));
    return {
      ...foeAtRest(foe.breed, foe, heading),
      ...(isAstray && { home: beside.length > 0 ? rng.pick(beside) : this.view.player }),
      goal: foe.mood === 'hunting' ? this.view.player : null,
      dazzled: foe.mood === 'dazzled' ? rng.roll(new Dice(1, Math.max(1, dazzle))) : 0,
      noted: 'seen',
    };
  }

  private hiddenFoes(unmet: readonly FoeState[]): FoeState[] {
    const { view, imagined, explorer } = this;
    const { ground } = imagined;
    // Only on the first floor is it certain where the beaten were beaten.
    const left =
      view.floor === 1
        ? unmet.slice(view.beaten)
        : this.withoutThoseGone(unmet, Math.min(view.steps, view.beaten));
    return left.flatMap((foe) => {
      const terrain = this.rulebook.content.breeds[foe.breed]?.habit.keepsTo;
      const suits = (square: Point) =>
        !this.isInEarshot(square) &&
        !ground.isLit(view.player, explorer.sight, square) &&
        (!terrain || ground.symbolAt(square) === terrain);
      const square =
        this.hide(foe, (square) => suits(square) && imagined.isUnseen(square)) ?? this.hide(foe, suits);
      return square ? foeAtRest(foe.breed, square, foe.heading) : [];
    });
  }

  /** Leaves out those that lie where the player has been, but no more than `most`. */
  private withoutThoseGone<T extends Point>(all: readonly T[], most: number): T[] {
    const gone = all.filter((each) => !this.imagined.isUnseen(each)).slice(0, most);
    return all.filter((each) => !gone.includes(each));
  }

  /** Takes a vacant square that `suits`: the one that is wished for, if it can. */
  private hide(wish: Point, suits: (square: Point) => boolean): Point | undefined {
    return takeFrom(this.vacant, wish, suits);
  }

  private isInEarshot(square: Point): boolean {
    return walkingDistance(square, this.view.player) <= this.explorer.stat('hearing');
  }
}

function sortOf(thing: KnownThing | ThingState): string {
  return thing.type === 'supply' ? thing.supply : thing.type;
}

/** Removes one that `suits` and returns it, for choice the one at `place`. */
function takeFrom<T extends Point>(pool: T[], place: Point, suits: (each: T) => boolean): T | undefined {
  const there = pool.findIndex((each) => samePoint(each, place) && suits(each));
  const index = there >= 0 ? there : pool.findIndex(suits);
  return index < 0 ? undefined : pool.splice(index, 1)[0];
}
