import { tone } from '../../../../content/shapes/common.js';
import { art } from '../../../../content/shapes/drawings.js';
import { optional } from '../../../../content/shapes/groups.js';
import { noun } from '../../../../content/shapes/sentences.js';
import { symbol } from '../../../../content/shapes/texts.js';
import { UNSEEN } from '../../../../engine/map.js';
import { FLOOR, START } from './looks.js';

export const SMALLEST_ROOM = { width: 5, height: 3 };

export const portrait = art(16, 5).about('Its picture');

export const kindFields = {
  name: noun,
  symbol: symbol(FLOOR + START + UNSEEN).about('Its symbol on the map'),
  tone: optional(tone),
  portrait: optional(portrait),
};
