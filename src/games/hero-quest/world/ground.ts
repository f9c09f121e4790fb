import { Grid, type Point } from '../../../engine/grid.js';
import type { DecisionId } from '../ids.js';

export const LAND = new Grid(15, 15);

/** How far the hero sees, a diagonal counting as one. */
export const SIGHT = 2;

export const GROUND = { open: '.', high: '^', wet: '~', wild: 'T', fire: 'x' } as const;
export type GroundId = keyof typeof GROUND;

export const ENCOUNTER_CHANCE = { wild: 0.4, elsewhere: 0.2, withBeacons: 0.12 };

export function chanceOfEncounter(ground: string, decisions: readonly DecisionId[]): number {
  if (ground === GROUND.wild) return ENCOUNTER_CHANCE.wild;
  return decisions.includes('light-beacons') ? ENCOUNTER_CHANCE.withBeacons : ENCOUNTER_CHANCE.elsewhere;
}

export function rowsOf(symbolAt: (point: Point) => string): string[] {
  return Array.from({ length: LAND.height }, (_, y) =>
    Array.from({ length: LAND.width }, (_, x) => symbolAt({ x, y })).join(''),
  );
}
