import { group } from '../../../../content/shapes/groups.js';
import { integer } from '../../../../content/shapes/numbers.js';
import { sentence } from '../../../../content/shapes/texts.js';
import { contentFields } from '../../classic/content/shape.js';

export const deepShape = group({
  ...contentFields,
  night: group({
    pace: group({ rounds: integer(1, 60), tiles: integer(1, 60) }).about(
      'The night allows this many rounds for each so many tiles of the way, rounded up',
    ),
    homePoints: integer(1, 100).about('For reaching the finish'),
    dawn: sentence,
  }),
});
