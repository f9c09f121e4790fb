import type { Direction, Point } from '../../../../engine/grid.js';
import type { FoeState } from '../schema.js';
import type { Foe } from './foe.js';
import { Octopod } from './octopod.js';
import type { Rulebook } from './rulebook.js';
import { Skeletor } from './skeletor.js';

/** A foe that is at home, and has noticed nothing. */
export function foeAtRest(breed: string, { x, y }: Point, heading: Direction = 'left'): FoeState {
  return { x, y, breed, home: { x, y }, goal: null, heading, dazzled: 0, noted: 'not' };
}

export function foeOf(rulebook: Rulebook, floor: number, saved: FoeState): Foe {
  return saved.breed in rulebook.content.breeds
    ? new Octopod(rulebook, floor, saved)
    : new Skeletor(rulebook, saved);
}
