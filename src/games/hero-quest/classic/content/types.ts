import type { ContentOf } from '../../../../content/shapes/shape.js';
import type { contentShape } from './shape.js';

export type Content = ContentOf<typeof contentShape>;
export type ItemRow = Content['items'][string];
export type MoveRow = Content['moves'][string];
export type FoeRow = Content['foes'][string];
export type DecisionRow = Content['decisions'][string];
/** A number, or a range to roll it from. */
export type Amount = FoeRow['health'];

export type Tale = Content['tales'][string];
export type Voice = Tale['people']['mapmaker'];
export type FoePart = Tale['foes'][string];
export type Landmarks = Tale['landmarks'];
export type Landmark = Landmarks[string];
export type Gallery = Tale['portraits'];
