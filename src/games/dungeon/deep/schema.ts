import * as v from 'valibot';
import type { Frame } from '../../../engine/frame.js';
import { DIRECTIONS, Grid, type Point, samePoint } from '../../../engine/grid.js';
import { UNSEEN } from '../../../engine/map.js';
import {
  eventOf,
  type Infer,
  listOf,
  mapOf,
  pointEntries,
  runningCount,
  type Schema,
  shownText,
  wholeNumber,
} from '../../../engine/schema.js';
import { poolsOf } from './content/depths.js';
import type { DeepContent } from './content/shape.js';
import { SIZE } from './content/symbols.js';

const PHASES = ['explore', 'friendly', 'battle', 'evolve', 'feed', 'stair', 'relic', 'dilemma'] as const;

const PLAIN_EVENTS = [
  'story',
  'tip',
  'moved',
  'sighted',
  // Kin or a casket is `heard`, and anything else `overheard`.
  'heard',
  'overheard',
  'noticed',
  'found',
  'met',
  'met-again',
  'caught',
  'left',
  'fed',
  'evolved',
  'engaged',
  'effect',
  'risen',
  'victory',
  'fallen',
  'fled',
  'dark',
  'bitten',
  'hungry',
  'descended',
  'relic',
  'escaped',
  'defeat',
  // The boss is announced.
  'warning',
  'dilemma',
  'traded',
] as const;

/** These size the hint's search, so they are bounded, though loosely. */
const MOST_MONSTERS = 9;
const MOST_MOVES = 6;

const NOBODY_IN_FRONT = 'Nobody stands in front';
const NOT_FROM_THE_POOLS = 'The floor, its stairs, their guardians or the boss do not fit the dungeon';

function areApart(points: readonly Point[]): boolean {
  return new Set(points.map(({ x, y }) => `${x},${y}`)).size === points.length;
}

/** What a view and a state both say of the floor and the boss that were drawn. */
interface Drawn {
  readonly floor: number;
  readonly floorName?: string;
  readonly boss?: string;
  readonly foes: readonly (Point & { readonly breed: string | null })[];
}

function fitsThePools(
  { floors, bosses, guardians }: DeepContent,
  { floor, floorName, boss, foes }: Drawn,
  things: readonly (Point & { readonly type: string; readonly to?: string })[],
): boolean {
  const pools = poolsOf(floors);
  const named = (depth: number, name: string | undefined) =>
    pools[depth - 1]?.find((row, _, pool) => name === (pool.length > 1 ? row.name : undefined));
  const stairs = things.filter(({ type }) => type === 'stair');
  const isInItsPlace = (foe: Drawn['foes'][number]) => {
    if (bosses[foe.breed ?? '']) return foe.breed === boss;
    if (!guardians[foe.breed ?? '']) return true;
    return stairs.some(
      (stair) => samePoint(stair, foe) && named(floor + 1, stair.to)?.guardian === foe.breed,
    );
  };
  return (
    named(floor, floorName) !== undefined &&
    (boss !== undefined || Object.keys(bosses).length === 0) &&
    stairs.every(({ to }) => named(floor + 1, to)) &&
    foes.every(isInItsPlace)
  );
}

function standsOn(
  type: string,
  { player, things }: { player: Point; things: readonly { thing: Point & { type: string } }[] },
): boolean {
  return things.some(({ thing }) => thing.type === type && samePoint(thing, player));
}

export function schemasFor(content: DeepContent) {
  const grid = new Grid(SIZE.width, SIZE.height);
  const idIn = (table: object): Schema<string> => v.picklist(Object.keys(table));
  const mapMadeOf = (symbols: readonly string[]) =>
    v.pipe(
      mapOf(grid),
      v.check((rows) => [...rows.join('')].every((symbol) => symbols.includes(symbol)), 'Unknown terrain'),
    );
  const terrains = Object.keys(content.terrains);
  const place = pointEntries(grid);
  const point = v.object(place);
  const count = wholeNumber();
  const [kind, quirk, relic] = [idIn(content.kinds), idIn(content.quirks), idIn(content.relics)];
  const hasBossPool = Object.keys(content.bosses).length > 0;
  const gatekeepers = {
    ...content.guardians,
    ...(hasBossPool ? content.bosses : { [content.boss.id]: content.boss }),
  };
  const breed = idIn({ ...content.breeds, ...gatekeepers });
  const depth = poolsOf(content.floors).length;

  const member = {
    name: shownText,
    kind,
    /** 0 as it was caught, 1 for three evolved, and 2 for five. */
    rank: v.picklist([0, 1, 2]),
    quirk,
    health: count,
    /** Health gained by winning battles. */
    growth: count,
  };
  const wild = { type: v.literal('wild'), ...place, kind };
  const fixtures = [
    v.object({ type: v.literal('supply'), ...place, supply: idIn(content.supplies) }),
    v.object({ type: v.literal('casket'), ...place }),
    // It names the floor that it leads to, if there is more than one of that depth.
    v.object({ type: v.literal('stair'), ...place, to: v.exactOptional(shownText) }),
    v.object({ type: v.literal('dilemma'), ...place, dilemma: idIn(content.dilemmas) }),
  ] as const;
  const thing = v.variant('type', [v.object({ ...wild, name: shownText, quirk }), ...fixtures]);

  const battleFields = v.object({
    ...place,
    breed,
    health: count,
    /** How many times it has risen again. */
    stage: wholeNumber(0, Math.max(...Object.values(gatekeepers).map(({ risings }) => risings.length))),
    /** Its moves, which go round in this order. */
    order: v.pipe(v.array(idIn(content.foeMoves)), v.nonEmpty(), v.maxLength(MOST_MOVES)),
    /** The turns played in this stage. It starts at -1 against a foe taken by surprise. */
    turn: wholeNumber(-1),
    /** The strength of its poison. */
    venom: count,
    /** Whether it lost its last move, and so can't be made to lose this one. */
    isWary: v.boolean(),
    /** For each of the party, the turns until its move is ready. */
    rests: listOf(count, MOST_MONSTERS),
  });

  const battle = v.pipe(
    battleFields,
    v.check(
      ({ breed, stage }) => stage <= (gatekeepers[breed]?.risings.length ?? stage),
      'It has risen too often',
    ),
  );

  const standing = {
    /** The depth. */
    floor: wholeNumber(1, depth),
    /** Which floor of that depth, if there is more than one. */
    floorName: v.exactOptional(shownText),
    /** Which boss waits, if there is a pool of them. */
    boss: v.exactOptional(idIn(content.bosses)),
    player: point,
    oil: count,
    food: count,
    /** The steps taken on this floor. */
    steps: runningCount,
    /** Which of the party stands in front. */
    front: wholeNumber(0, MOST_MONSTERS),
    relics: listOf(relic, 100),
    /** The relics to pick from, in `relic`. */
    offer: listOf(relic, 9),
    battle: v.nullable(battle),
    /** The names of the monsters that have been lost. */
    fallen: listOf(shownText, 200),
    beaten: count,
    /** The terrain that has been seen, with nothing standing on it. */
    chart: mapMadeOf([...terrains, UNSEEN]),
  };

  const shown = v.object({
    ...standing,
    score: count,
    map: mapOf(grid),
    party: listOf(v.object({ ...member, maxHealth: count, power: count }), MOST_MONSTERS),
    /** All that has been seen or heard, and doesn't move. A monster that was only heard has no name yet. */
    things: listOf(
      v.variant('type', [
        v.object({ ...wild, name: v.nullable(shownText), quirk: v.nullable(quirk) }),
        ...fixtures,
      ]),
      200,
    ),
    /** Those in sight or earshot, and those left asleep. One that was only ever heard has no breed. */
    foes: listOf(
      v.object({
        ...place,
        breed: v.nullable(breed),
        mood: v.picklist(['unknown', 'asleep', 'idle', 'hunting', 'dazzled']),
        heading: v.nullable(v.picklist(DIRECTIONS)),
        /** Where a hunter is going, if the content has `keenEars`. */
        goal: v.optional(point),
      }),
      200,
    ),
  });

  const view = v.pipe(
    shown,
    // Only a lost game has no party.
    v.check(
      ({ battle, party, front }) => front < party.length || (!battle && party.length === 0),
      NOBODY_IN_FRONT,
    ),
    v.check((view) => fitsThePools(content, view, view.things), NOT_FROM_THE_POOLS),
  );

  const foe = v.object({
    ...place,
    breed,
    home: point,
    /** Where it last noticed the player. */
    goal: v.nullable(point),
    heading: v.picklist(DIRECTIONS),
    dazzled: count,
    noted: v.picklist(['not', 'heard', 'seen']),
  });

  const state = v.pipe(
    v.object({
      ...standing,
      phase: v.picklist([...PHASES, 'over']),
      ground: mapMadeOf(terrains),
      party: listOf(v.object(member), MOST_MONSTERS),
      things: listOf(v.object({ thing, isKnown: v.boolean() }), 200),
      foes: listOf(foe, 200),
      /** What beat the party, once a battle has been lost. */
      victor: v.nullable(breed),
      /** The rules that have been told, and the monsters that have been met. */
      told: listOf(shownText, 300),
    }),
    v.check(
      ({ phase, party, front }) => phase === 'over' || (party[front]?.health ?? 0) > 0,
      NOBODY_IN_FRONT,
    ),
    v.check(
      ({ phase, party }) => phase === 'battle' || phase === 'over' || party.every(({ health }) => health > 0),
      'A fallen monster is still in the party',
    ),
    v.check(
      ({ chart, ground }) =>
        chart.every((row, y) => [...row].every((seen, x) => seen === UNSEEN || seen === ground[y]?.[x])),
      'The chart does not fit the ground',
    ),
    v.check(
      ({ things, foes }) => areApart(foes) && areApart(things.map(({ thing }) => thing)),
      'Two stand on one square',
    ),
    v.check(
      ({ phase, battle, foes, party }) =>
        battle
          ? phase === 'battle' &&
            battle.rests.length === party.length &&
            foes.some((other) => samePoint(other, battle) && other.breed === battle.breed)
          : phase !== 'battle',
      'The battle does not fit the phase',
    ),
    v.check(
      ({ phase, offer }) => (phase === 'relic') === offer.length > 0,
      'The relics do not fit the phase',
    ),
    v.check((state) => state.phase !== 'friendly' || standsOn('wild', state), 'There is no monster to catch'),
    v.check((state) => state.phase !== 'dilemma' || standsOn('dilemma', state), 'There is no dilemma here'),
    v.check((state) => state.phase !== 'stair' || standsOn('stair', state), 'There is no stair here'),
    v.check(({ phase, floor }) => phase !== 'stair' || floor < depth, 'There is no floor below'),
    v.check(
      (state) =>
        fitsThePools(
          content,
          state,
          state.things.map(({ thing }) => thing),
        ),
      NOT_FROM_THE_POOLS,
    ),
  );

  const event = v.variant('type', [
    eventOf(PLAIN_EVENTS, {}),
    // `struck` is a blow by the party, and `hurt` one against it.
    eventOf(['struck', 'hurt'], { monster: shownText, damage: count }),
  ]);

  return { phases: PHASES, view, event, state };
}

type Schemas = ReturnType<typeof schemasFor>;

export type PhaseName = (typeof PHASES)[number];
/** What an action leads to. */
export type Next = PhaseName | 'over';
export type PlainEventType = (typeof PLAIN_EVENTS)[number];
export type DeepView = Infer<Schemas['view']>;
export type DeepEvent = Infer<Schemas['event']>;
export type DeepState = Infer<Schemas['state']>;
export type DeepDungeonFrame = Frame<DeepView, DeepEvent, PhaseName>;

export type Member = DeepState['party'][number];
export type Rank = Member['rank'];
export type BattleState = NonNullable<DeepState['battle']>;
export type FoeState = DeepState['foes'][number];
export type ThingState = DeepState['things'][number]['thing'];
export type KnownThing = DeepView['things'][number];
export type KnownFoe = DeepView['foes'][number];
export type KnownStair = Extract<KnownThing, { type: 'stair' }>;
/** Tells one of the content's floors from all the others. */
export type FloorId = Pick<DeepState, 'floor' | 'floorName'>;
export type FloorState = FloorId & Pick<DeepState, 'ground' | 'chart' | 'things' | 'foes' | 'steps'>;
