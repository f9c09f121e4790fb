import { type Grid, type Point, walkingDistance } from '../../../../../engine/grid.js';
import type { Rng } from '../../../../../engine/rng.js';
import { GROUND } from '../../content/terms.js';

/** The chance that a patch of ground spreads one square further. */
const SPREAD_CHANCE = 0.4;

export const PATCH_REACH = 2;

export interface Patch {
  readonly centre: Point;
  readonly reach: number;
  readonly ground: string;
}

/** Each call rolls whether the patches spread to that square. */
export function groundAmong(patches: readonly Patch[], rng: Rng): (point: Point) => string {
  return (point) => groundOf(patches, point, rng.happens(SPREAD_CHANCE) ? 1 : 0) ?? GROUND.open;
}

/** Where patches overlap, the first has the square. */
function groundOf(patches: readonly Patch[], square: Point, spread: number): string | undefined {
  for (const { centre, reach, ground } of patches)
    if (walkingDistance(centre, square) <= reach + spread) return ground;
  return undefined;
}

/** A square whose ground the player has seen. */
export interface Sighting {
  readonly square: Point;
  readonly ground: string;
}

/** The chance given to a sighting that the patches contradict, so that a layout which is not yet right can improve. */
const CONTRADICTED = 0.001;
const PASSES = 2;

/**
 * Random patches that account for what has been seen. Each in turn is put down afresh, with a chance in
 * proportion to how likely the sightings would be with it there and the others where they are (Gibbs sampling).
 */
export function patchesFitting(
  sightings: readonly Sighting[],
  hill: Patch,
  wanted: readonly { readonly ground: string; readonly centres: readonly Point[] }[],
  land: Grid,
  rng: Rng,
): Patch[] {
  const patches = [hill];
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [index, { ground, centres }] of wanted.entries()) {
      const weights = weightsOfCentres(
        sightings,
        patches.slice(0, index + 1),
        ground,
        patches.slice(index + 2),
        land,
      );
      const weightOf = (centre: Point) => weights[land.indexOf(centre)] ?? 0;
      let left = rng.fraction() * centres.reduce((total, centre) => total + weightOf(centre), 0);
      const centre = centres.find((each) => {
        left -= weightOf(each);
        return left <= 0;
      });
      patches[index + 1] = { centre: centre ?? rng.pick(centres), reach: PATCH_REACH, ground };
    }
  }
  return patches;
}

/** For each square, how many times likelier the sightings are with a patch of `ground` there than with none. */
function weightsOfCentres(
  sightings: readonly Sighting[],
  over: readonly Patch[],
  ground: string,
  under: readonly Patch[],
  land: Grid,
): Float64Array {
  const weights = new Float64Array(land.width * land.height).fill(1);
  const far = PATCH_REACH + 1;
  for (const { square, ground: seen } of sightings) {
    const chanceIf = (spread: number, isCovered: boolean) => {
      const dealt =
        groundOf(over, square, spread) ??
        (isCovered ? ground : (groundOf(under, square, spread) ?? GROUND.open));
      return dealt === seen ? (spread ? SPREAD_CHANCE : 1 - SPREAD_CHANCE) : CONTRADICTED;
    };
    const [bare, coveredIfSpread] = [chanceIf(0, false), chanceIf(1, true)];
    const without = bare + chanceIf(1, false);
    const inside = (chanceIf(0, true) + coveredIfSpread) / without;
    const atEdge = (bare + coveredIfSpread) / without;
    if (inside === 1 && atEdge === 1) continue;
    for (let y = Math.max(0, square.y - far); y <= Math.min(land.height - 1, square.y + far); y++) {
      const reach = far - Math.abs(y - square.y);
      for (let x = Math.max(0, square.x - reach); x <= Math.min(land.width - 1, square.x + reach); x++) {
        const index = land.indexOf({ x, y });
        weights[index] = (weights[index] ?? 1) * (Math.abs(x - square.x) < reach ? inside : atEdge);
      }
    }
  }
  return weights;
}
