import { Dice } from '../../../../engine/dice.js';
import { DIRECTIONS, type Point, samePoint, step, walkingDistance } from '../../../../engine/grid.js';
import { symbolAt, UNSEEN } from '../../../../engine/map.js';
import type { Rng } from '../../../../engine/rng.js';
import type { DeepDungeonFrame, DeepState, DeepView, FoeState, KnownFoe, KnownThing } from '../schema.js';
import { drawnFloor, type FloorLayout } from './drawn-floor.js';
import { Explorer } from './explorer.js';
import { foeAtRest } from './foe.js';
import { causeOfDefeat } from './game.js';
import { around } from './ground.js';
import { ImaginedDigger, ImaginedGround } from './imagined-ground.js';
import type { DeepDungeonRulebook } from './rulebook.js';
import { isCrossedRightwards, Stocker } from './stocking.js';
import { isLandmark } from './things.js';

// A Frame does not say where the player has walked, or what they took. These were fitted to real games.

/** The player has passed about this near to the squares that they have seen. */
const SEEN_FROM = 4;
/** No more than one of a sort is taken, or beaten, in this many steps. */
const STEPS_A_FIND = 15;
/** The share that they have beaten of the Octopods whose places they have seen. */
const BEATEN_SHARE = 0.9;

/**
 * Builds a random state that shows a Frame. It lays out a new floor that fits the chart. What that floor has
 * where the player would have found it is taken to be known or gone, and the rest stays hidden.
 */
export class ImaginedDescent {
  private readonly view: DeepView;
  private readonly explorer: Explorer;
  private readonly isDrawn: boolean;
  private readonly fresh: FloorLayout;
  private readonly ground: ImaginedGround;
  /** The squares that something hidden may yet be put on, in no order. */
  private vacant: Point[] = [];

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly frame: DeepDungeonFrame,
    private readonly rng: Rng,
  ) {
    const { view } = frame;
    const { map } = rulebook.floor(view);
    this.view = view;
    this.explorer = new Explorer(rulebook, view);
    this.isDrawn = map !== undefined;
    this.fresh = map ? drawnFloor(rulebook, view, map, unnamed, rng) : this.digFloor();
    this.ground = new ImaginedGround(rulebook, view.chart, this.fresh.ground);
  }

  deal(): DeepState {
    const { rulebook, view, frame, ground } = this;
    const { breeds, guardians } = rulebook.content;
    const unmet = this.unmetFoes();
    const known = view.foes.map((foe) => this.foeBehind(foe, unmet));
    for (const thing of view.things) ground.clear(thing);
    for (const foe of known) ground.clear(foe, breeds[foe.breed]?.habit.keepsTo);
    if (!this.isDrawn)
      ground.joinUp(
        view.player,
        known.filter((foe) => rulebook.standsGuard(foe)),
      );
    const taken = new Set(
      [view.player, ...view.things, ...view.foes].map((square) => rulebook.grid.indexOf(square)),
    );
    this.vacant = this.rng.shuffled(
      rulebook.grid.points().filter((square, index) => ground.isOpen(square) && !taken.has(index)),
    );
    const victors = [rulebook.bossIn(view).id, ...Object.keys({ ...breeds, ...guardians })];
    return {
      ...view,
      phase: frame.phase,
      ground: ground.rows,
      things: this.named(this.hiddenThings()),
      foes: [...known, ...this.hiddenFoes(unmet)],
      victor: victors.find((id) => causeOfDefeat(rulebook, id) === frame.outcome?.cause) ?? null,
      told: [],
    };
  }

  private digFloor(): FloorLayout {
    const { rulebook, view, rng } = this;
    const dug = new ImaginedDigger(rulebook, view, rng).dig();
    const side = isCrossedRightwards(view.floor) ? 0 : rulebook.floor(view).cells.across - 1;
    const isSeen = (square: Point) => symbolAt(view.chart, square) !== UNSEEN;
    const first = rng
      .shuffled(dug.rooms)
      .find(({ cell, squares }) => cell.x === side && squares.some(isSeen));
    const start = first ? rng.pick(first.squares) : view.player;
    return new Stocker(rulebook, view, dug, unnamed, rng).stockBetween(first, start, rulebook.exitsIn(view));
  }

  private hiddenThings(): KnownThing[] {
    const { view, fresh, ground } = this;
    // Of what is known from the start, the floor has just what is in view.
    const laidOut = [
      ...fresh.things.filter((thing) => !isLandmark(thing)),
      ...view.things.filter(isLandmark),
    ];
    return [...new Set(laidOut.map(sortOf))].flatMap((sort) => {
      const [all = [], known = []] = [laidOut, view.things].map((things) =>
        things.filter((thing) => sortOf(thing) === sort),
      );
      const isSilent = all[0]?.type === 'supply';
      const canHide = (square: Point) =>
        ground.isUnseen(square) && (isSilent || !this.explorer.hears(square));
      const isUnfound = (square: Point) => canHide(square) && (isSilent || !this.wasInEarshot(square));
      const mostGone = sort === 'casket' && !this.mayHaveOpenedCasket ? 0 : this.mostFinds();
      return withoutThoseFound(this.rng.shuffled(all), known, isUnfound, mostGone).flatMap((thing) => {
        const square = takeFrom(this.vacant, thing, isUnfound) ?? takeFrom(this.vacant, thing, canHide);
        return square ? { ...thing, ...square } : [];
      });
    });
  }

  /** The things in view and the `hidden` ones, with a name and a quirk for each monster that lacks them. */
  private named(hidden: readonly KnownThing[]): DeepState['things'] {
    const { view, rng } = this;
    const used = [
      ...view.fallen,
      ...[...view.party, ...view.things].map((each) => 'name' in each && each.name),
    ];
    const { names: allNames, quirks } = this.rulebook.content;
    const names = rng.shuffled(allNames.filter((name) => !used.includes(name)));
    return [...view.things, ...hidden].map((thing, index) => {
      const isKnown = index < view.things.length;
      if (thing.type !== 'wild') return { thing, isKnown };
      const name = thing.name || (names.pop() ?? rng.pick(allNames));
      return { thing: { ...thing, name, quirk: thing.quirk || rng.pick(Object.keys(quirks)) }, isKnown };
    });
  }

  /** This floor's Octopods, less those that are in view and have been seen, and those that are beaten. */
  private unmetFoes(): FoeState[] {
    const { view } = this;
    const unmet = this.rng.shuffled(this.fresh.foes);
    for (const foe of view.foes) if (foe.breed) takeFrom(unmet, foe, ({ breed }) => breed === foe.breed);
    const isFound = (foe: FoeState) => !this.ground.isUnseen(foe);
    const likely = unmet.filter((foe) => isFound(foe) && this.rng.happens(BEATEN_SHARE)).length;
    // Only on the first floor is it certain where the beaten were beaten.
    const beaten = view.floor === 1 ? view.beaten : Math.min(view.beaten, this.mostFinds(), likely);
    return unmet.sort((a, b) => Number(isFound(b)) - Number(isFound(a))).slice(beaten);
  }

  private foeBehind(foe: KnownFoe, unmet: FoeState[]): FoeState {
    const { rulebook, rng, ground } = this;
    const { breeds, dazzle } = rulebook.content;
    const heading = foe.heading ?? rng.pick(['left', 'right'] as const);
    if (foe.breed === null) {
      const couldBeHere = ({ breed }: FoeState) => {
        const terrain = breeds[breed]?.habit.keepsTo;
        return !terrain || ground.isUnseen(foe) || ground.symbolAt(foe) === terrain;
      };
      const breed = takeFrom(unmet, foe, couldBeHere)?.breed ?? rng.pick(Object.keys(breeds));
      return { ...foeAtRest(breed, foe, heading), noted: 'heard' };
    }
    // A sleeper that is awake is away from its bed.
    const isAstray = foe.mood !== 'asleep' && breeds[foe.breed]?.habit.idles === 'sleeping';
    const beside = DIRECTIONS.map((way) => step(foe, way)).filter((square) => ground.isOpen(square));
    return {
      ...foeAtRest(foe.breed, foe, heading),
      ...(isAstray && { home: beside.length > 0 ? rng.pick(beside) : this.view.player }),
      goal: foe.mood === 'hunting' ? (foe.goal ?? this.view.player) : null,
      dazzled: foe.mood === 'dazzled' ? rng.roll(new Dice(1, Math.max(1, dazzle))) : 0,
      noted: 'seen',
    };
  }

  private hiddenFoes(unmet: readonly FoeState[]): FoeState[] {
    const { ground, explorer, vacant } = this;
    return unmet.flatMap((foe) => {
      const { habit } = this.rulebook.breed(foe.breed);
      const suits = (square: Point) =>
        ground.suits(habit, square) && !explorer.hears(square) && !explorer.sees(square, ground);
      const square =
        takeFrom(vacant, foe, (square) => ground.isUnseen(square) && suits(square)) ??
        takeFrom(vacant, foe, suits);
      return square ? foeAtRest(foe.breed, square, foe.heading) : [];
    });
  }

  /** Each stair gives one relic, so any more came from caskets, unless relics can be traded or won. */
  private get mayHaveOpenedCasket(): boolean {
    const { relics, offer, floor } = this.view;
    const { dilemmas, guardians } = this.rulebook.content;
    const hasOtherSources = Object.keys({ ...dilemmas, ...guardians }).length > 0;
    return this.isDrawn || hasOtherSources || relics.length + Math.sign(offer.length) !== floor - 1;
  }

  /** On a drawn floor the chart alone shows what is gone. */
  private mostFinds(): number {
    return this.isDrawn ? Infinity : Math.floor(this.view.steps / STEPS_A_FIND + this.rng.fraction());
  }

  private wasInEarshot(square: Point): boolean {
    const { ground } = this;
    const reach = this.explorer.stat('hearing') - SEEN_FROM;
    if (this.isDrawn || this.view.steps === 0) return false;
    const isNearAndSeen = (other: Point) =>
      walkingDistance(square, other) <= reach && !ground.isUnseen(other) && ground.isOpen(other);
    return around(square, Math.min(reach, this.rulebook.grid.width), isNearAndSeen).length > 0;
  }
}

/** Monsters are named last, once it is known which are left. */
function unnamed(kinds: readonly string[]) {
  return kinds.map((kind) => ({ kind, name: '', quirk: '' }));
}

function sortOf(thing: KnownThing): string {
  return thing.type === 'supply' ? `supply ${thing.supply}` : thing.type;
}

/** Of `all` of one sort, those that are neither `known` nor gone. Any that the player would have found go first. */
function withoutThoseFound<T extends Point>(
  all: readonly T[],
  known: readonly Point[],
  isUnfound: (square: Point) => boolean,
  mostGone: number,
): T[] {
  const unfound = all.filter((each) => isUnfound(each) && !known.some((other) => samePoint(other, each)));
  const found = all.filter((each) => !unfound.includes(each));
  const gone = Math.min(mostGone, Math.max(0, found.length - known.length));
  return [...found, ...unfound].slice(known.length + gone);
}

/** Removes one that `suits` and returns it, for choice the one at `place`. */
function takeFrom<T extends Point>(pool: T[], place: Point, suits: (each: T) => boolean): T | undefined {
  const there = pool.findIndex((each) => samePoint(each, place) && suits(each));
  const index = there >= 0 ? there : pool.findIndex(suits);
  return index < 0 ? undefined : pool.splice(index, 1)[0];
}
