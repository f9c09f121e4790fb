import type { ContentOf } from '../../../../content/shapes/shape.js';
import type { boss, contentShape, friendly, hostile, kind } from './shape.js';

export type KindRow = ContentOf<typeof kind>;
export type FriendlyRow = ContentOf<typeof friendly>;
export type HostileRow = ContentOf<typeof hostile>;
/** A kind that is scattered about the room, each one with a skill and a health of its own. */
export type ScatteredRow = Omit<HostileRow, 'points'>;
export type BossRow = ContentOf<typeof boss>;
export type Content = ContentOf<typeof contentShape>;
