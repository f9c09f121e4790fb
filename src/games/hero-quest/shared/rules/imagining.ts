import type { Range } from '../../../../engine/dice.js';
import type { Frame } from '../../../../engine/frame.js';
import {
  DIRECTIONS,
  type Point,
  samePoint,
  sightDistance,
  step,
  walkingDistance,
} from '../../../../engine/grid.js';
import { drawMap, symbolAt, UNSEEN } from '../../../../engine/map.js';
import type { Rng } from '../../../../engine/rng.js';
import { GROUND, type PersonId } from '../content/terms.js';
import type { QuestState, QuestView, SceneId, WorldRecord } from '../schema.js';
import { bossIn } from './places.js';
import type { QuestRulebook } from './rulebook.js';
import { generateWorld } from './setup.js';
import { groundAmong, type Patch, patchesFitting, type Sighting } from './world/ground.js';
import { SitePlacer } from './world/placement.js';

/** No Frame tells what has been wasted until the game is won, so until then it is nothing. */
export function storySoFar(
  rulebook: QuestRulebook,
  frame: Frame<QuestView>,
  rng: Rng,
): Omit<QuestState, 'world'> {
  const { view, phase, status, outcome } = frame;
  const { hero, bossesBeaten, decisions } = view;
  const { land, taleBosses, content } = rulebook;
  const scene = phase === 'talk' && sceneOf(rulebook, frame);
  const isHome = scene === 'aftermath' || scene === 'homecoming' || status === 'won' || phase === 'epilogue';
  const continued = bossesBeaten > taleBosses || (bossesBeaten === taleBosses && !isHome);
  const waste = status === 'won' ? content.score.thrift - (outcome?.scoreParts.at(-1)?.points ?? 0) : 0;
  return {
    hero,
    cameFrom: rng.pick(DIRECTIONS.map((way) => step(hero, way)).filter((square) => land.contains(square))),
    plot: { bossesBeaten, continued, decisions, advised: false, waste },
  };
}

/** The talk that has these answers. */
export function sceneOf({ decisions }: QuestRulebook, { choices }: Frame): SceneId {
  const [{ id = '' } = {}] = choices;
  if (id === 'go-home') return 'aftermath';
  return id === 'rest' ? 'homecoming' : decisions.get(id).asker;
}

const LASTING_GROUND: readonly string[] = [GROUND.open, GROUND.high, GROUND.wet, GROUND.wild];

/** Lays out a world round what a view shows, in the order and at the distances of a new one. */
export class ImaginedWorld {
  /** For whatever else is to stand in it. */
  readonly placer: SitePlacer;
  /** What a pack has drawn is no secret. */
  private readonly drawn: ReturnType<typeof generateWorld> | undefined;

  constructor(
    private readonly rulebook: QuestRulebook,
    private readonly view: QuestView,
    private readonly rng: Rng,
    otherSites: readonly Point[] = [],
  ) {
    this.drawn = rulebook.content.map && generateWorld(rulebook, rng);
    this.placer = new SitePlacer(rulebook.land, [...view.places, ...otherSites], rng);
  }

  deal(turn: number): WorldRecord {
    const { rulebook, view } = this;
    const { land, content } = rulebook;
    const { steps } = content.land;
    const fire = view.places.find(({ kind }) => kind === 'fire');
    const mapmaker = this.person('mapmaker', view.hero, steps.mapmaker, fire);
    const hill = turn === 0 ? { x: view.hero.x, y: view.hero.y } : this.hill(mapmaker);
    this.placer.reserve(hill);
    const storekeeper = this.person('storekeeper', mapmaker, steps.storekeeper);
    const guide = (id: PersonId) => this.person(id, storekeeper, steps[id]);
    const people = {
      mapmaker,
      storekeeper,
      hunter: guide('hunter'),
      healer: guide('healer'),
      veteran: guide('veteran'),
      child: guide('child'),
    };
    const lairs = this.lairs(storekeeper, hill);

    const guess = this.drawn ? undefined : groundAmong(this.patches(hill, storekeeper), this.rng);
    const groundAt = (square: Point) => {
      if (samePoint(square, mapmaker)) return GROUND.fire;
      const dealt = guess?.(square) ?? symbolAt(this.drawn?.world.ground ?? [], square) ?? GROUND.open;
      const isAsh = !this.isUnseen(square) && !this.isCovered(square);
      return (
        this.seenAt(square) ??
        (dealt === GROUND.fire || (isAsh && dealt === GROUND.wet) ? GROUND.open : dealt)
      );
    };
    const ground = drawMap(land, groundAt);
    return {
      ground,
      chart: drawMap(land, (square) =>
        this.isUnseen(square) ? UNSEEN : (symbolAt(ground, square) ?? UNSEEN),
      ),
      people,
      lairs,
      boss: { known: bossIn(view) !== undefined, met: (view.foe?.boss ?? 0) > 0 },
      loot: view.places.filter((place) => place.kind === 'loot'),
    };
  }

  readonly isUnseen = (square: Point): boolean => symbolAt(this.view.map, square) === UNSEEN;

  /** Anyone who is not on the map must be where the hero has never looked. */
  private person(id: PersonId, from: Point, range: Range, marked?: Point): WorldRecord['people'][PersonId] {
    const place = this.view.places.find((place) => place.kind === 'person' && place.id === id);
    const { x, y } =
      place ??
      marked ??
      this.ifDrawn(this.drawn?.world.people[id]) ??
      this.placer.siteAmong(this.isUnseen, from, range);
    const visits = place?.kind === 'person' && place.met ? 1 : 0;
    return { x, y, known: place !== undefined, visits, chapterHeard: null };
  }

  /** A boss is not seen from afar, so its lair may be anywhere but under the hero. */
  private lairs(store: Point, hill: Point): WorldRecord['lairs'] {
    const { view, placer } = this;
    const isAway = (square: Point) => !samePoint(square, view.hero);
    return Object.fromEntries(
      this.rulebook.bosses.map(({ id, row }) => {
        const { x, y } =
          view.places.find((place) => place.kind === 'boss' && place.id === id) ??
          this.ifDrawn(this.drawn?.world.lairs[id]) ??
          (row.lair ? placer.siteAmong(isAway, store, row.lair) : hill);
        return [id, { x, y }];
      }),
    );
  }

  /** Where the hero woke: high ground with all its surroundings seen, at the right distance from the fire. */
  private hill(fire: Point): Point {
    const { land, content, bosses } = this.rulebook;
    const sleeper = this.view.places.find(
      (place) => place.kind === 'boss' && bosses.some(({ id, row }) => id === place.id && !row.lair),
    );
    const known = sleeper ?? this.ifDrawn(this.drawn?.hill);
    if (known) return { x: known.x, y: known.y };
    const squares = land.points();
    const couldBe = (hill: Point) =>
      !this.isUnseen(hill) &&
      (this.seenAt(hill) ?? GROUND.high) === GROUND.high &&
      squares.every((square) => {
        if (sightDistance(square, hill) > content.land.sight) return true;
        const isSlope = walkingDistance(square, hill) <= 1;
        return !this.isUnseen(square) && (!isSlope || (this.seenAt(square) ?? GROUND.high) === GROUND.high);
      });
    return this.placer.siteAmong(couldBe, fire, content.land.steps.mapmaker);
  }

  /** The hunting ground is near the store, and the other patches may be anywhere. */
  private patches(hill: Point, store: Point): Patch[] {
    const { land, content } = this.rulebook;
    const squares = land.points();
    const nearStore = land.ring(store, ...content.land.steps.huntingGround);
    const sightings: Sighting[] = [];
    for (const square of squares) {
      const ground = this.seenAt(square);
      if (ground) sightings.push({ square, ground });
    }
    const wanted = [
      { ground: GROUND.wild, centres: nearStore.length > 0 ? nearStore : squares },
      ...content.land.patches.map((id) => ({ ground: GROUND[id], centres: squares })),
    ];
    return patchesFitting(sightings, { centre: hill, reach: 1, ground: GROUND.high }, wanted, land, this.rng);
  }

  /** Undefined if the square is unseen, burnt, or has something standing on it. */
  private seenAt(square: Point): string | undefined {
    const symbol = symbolAt(this.view.map, square) ?? UNSEEN;
    return LASTING_GROUND.includes(symbol) ? symbol : undefined;
  }

  private isCovered(square: Point): boolean {
    return [this.view.hero, ...this.view.places].some((place) => samePoint(place, square));
  }

  private ifDrawn(site: Point | undefined): Point | undefined {
    const symbol = site && symbolAt(this.rulebook.content.map ?? [], site);
    return symbol === undefined || LASTING_GROUND.includes(symbol) ? undefined : site;
  }
}
