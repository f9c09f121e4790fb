import { required } from '../../../../engine/errors.js';
import type { Point } from '../../../../engine/grid.js';
import { squaresWith, symbolAt } from '../../../../engine/map.js';
import type { Rng } from '../../../../engine/rng.js';
import { FLOOR, START } from '../../shared/content/looks.js';
import type { DeepContent } from '../content/shape.js';
import { ANY_OCTOPOD, CASKET, STAIR, WALL } from '../content/symbols.js';
import type { FloorId, FoeState, ThingState } from '../schema.js';
import { foeAtRest } from './foe.js';
import type { Recruit } from './party.js';
import type { DeepDungeonRulebook } from './rulebook.js';

/** A floor as the player comes to it, but for what stands at its exits. */
export interface FloorLayout {
  readonly player: Point;
  readonly ground: readonly string[];
  readonly things: readonly ThingState[];
  readonly foes: readonly FoeState[];
  /** The squares of the stairs, or of the boss. */
  readonly exits: readonly Point[];
}

/** Gives wild monsters of these kinds their names and quirks. */
export type Recruiter = (kinds: readonly string[]) => Recruit[];

/** The floor that `map` draws, set in the middle of solid rock. */
export function drawnFloor(
  rulebook: DeepDungeonRulebook,
  floor: FloorId,
  map: readonly string[],
  recruits: Recruiter,
  rng: Rng,
): FloorLayout {
  const { content } = rulebook;
  const rows = setInRock(rulebook, map);
  const placed = (table: Readonly<Record<string, { readonly symbol: string }>>) =>
    Object.entries(table).flatMap(([id, { symbol }]) =>
      squaresWith(rows, symbol).map((square) => ({ id, square })),
    );

  const wilds = placed(content.kinds);
  const things: ThingState[] = [
    ...squaresWith(rows, CASKET).map((square) => ({ type: 'casket' as const, ...square })),
    ...placed(content.supplies).map(({ id, square }) => ({ type: 'supply' as const, ...square, supply: id })),
    ...recruits(wilds.map(({ id }) => id)).map((recruit, index) => ({
      type: 'wild' as const,
      ...required(wilds[index], 'monster').square,
      ...recruit,
    })),
    ...dilemmasOn(rows, content, rng),
  ];

  const { octopods } = rulebook.floor(floor);
  const breeds = octopods.length > 0 ? octopods : Object.keys(content.breeds);
  const unnamed = squaresWith(rows, ANY_OCTOPOD).map((square) => ({ id: rng.pick(breeds), square }));
  const foes = [...placed(content.breeds), ...unnamed].map(({ id, square }) => foeAtRest(id, square));

  const ground = rows.map((row) => [...row].map((square) => (content.terrains[square] ? square : FLOOR)));
  for (const { x, y, breed } of foes) ground[y]?.splice(x, 1, content.breeds[breed]?.habit.keepsTo ?? FLOOR);
  return {
    player: required(squaresWith(rows, START)[0], 'start'),
    ground: ground.map((row) => row.join('')),
    things,
    foes,
    exits: [STAIR, content.boss.symbol].flatMap((symbol) => squaresWith(rows, symbol)),
  };
}

/** Those that share a symbol are dealt to its squares, and none comes twice until all have come once. */
function dilemmasOn(rows: readonly string[], { dilemmas }: DeepContent, rng: Rng): ThingState[] {
  return [...new Set(Object.values(dilemmas).map(({ symbol }) => symbol))].flatMap((symbol) => {
    const ids = rng.shuffled(Object.keys(dilemmas).filter((id) => dilemmas[id]?.symbol === symbol));
    return squaresWith(rows, symbol).map((square, index) => ({
      type: 'dilemma' as const,
      ...square,
      dilemma: required(ids[index % ids.length], 'dilemma'),
    }));
  });
}

/** Tells whether there is any way to a square from the start of the floor that `map` draws. */
export function reachableIn(
  rulebook: DeepDungeonRulebook,
  map: readonly string[],
): (square: Point) => boolean {
  const rows = setInRock(rulebook, map);
  const flow = rulebook.grid.flow(required(squaresWith(rows, START)[0], 'start'), (square) => {
    const terrain = rulebook.content.terrains[symbolAt(rows, square) ?? WALL];
    return terrain && terrain.oil === undefined ? undefined : 1;
  });
  return (square) => flow.costTo(square) < Infinity;
}

function setInRock({ grid }: DeepDungeonRulebook, map: readonly string[]): string[] {
  const left = Math.floor((grid.width - (map[0]?.length ?? 0)) / 2);
  const top = Math.floor((grid.height - map.length) / 2);
  return Array.from({ length: grid.height }, (_, y) =>
    (WALL.repeat(left) + (map[y - top] ?? '')).padEnd(grid.width, WALL),
  );
}
