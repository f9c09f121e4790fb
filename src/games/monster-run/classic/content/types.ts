import type { ContentOf } from '../../../../content/shapes/shape.js';
import type { BlowHook } from '../../../../entities/creature.js';
import type { contentShape, monster } from './shape.js';

/** Monster Run needs none beyond those of a blow. */
export type Hook = BlowHook;

export type MonsterRow = ContentOf<typeof monster>;
export type TileRow = Omit<MonsterRow, 'power' | 'count'>;
export type Content = ContentOf<typeof contentShape>;
