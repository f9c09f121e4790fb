import type { ContentOf } from '../../../../content/shapes/shape.js';
import type { nightShape } from './shape.js';

export type NightContent = ContentOf<typeof nightShape>;
export type Trait = NightContent['fight'];
export type NightItemRow = NightContent['items'][string];
export type NightMoveRow = NightContent['moves'][string];
export type NightFoeRow = NightContent['foes'][string];
export type StageRow = NightFoeRow['stages'][number];
export type NightDecisionRow = NightContent['decisions'][string];
export type NightTale = NightContent['tales'][string];
