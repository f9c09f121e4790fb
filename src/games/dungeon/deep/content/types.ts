import type { ContentOf } from '../../../../content/shapes/shape.js';
import type { deepShape, foe, trait } from './shape.js';

export type DeepContent = ContentOf<typeof deepShape>;
/** A move, a quirk, a relic or a handicap. */
export type Trait = ContentOf<typeof trait>;
export type EffectRows = Trait['effects'];
export type Kind = DeepContent['kinds'][string];
export type Form = Kind['forms'][number];
export type Quirk = DeepContent['quirks'][string];
export type Relic = DeepContent['relics'][string];
export type Handicap = DeepContent['handicaps'][number];
export type FoeMove = DeepContent['foeMoves'][string];
export type FoeRow = ContentOf<typeof foe>;
export type BreedRow = DeepContent['breeds'][string];
export type Habit = BreedRow['habit'];
export type BossRow = DeepContent['boss'];
export type Terrain = DeepContent['terrains'][string];
export type Supply = DeepContent['supplies'][string];
export type FloorRow = DeepContent['floors'][number];
