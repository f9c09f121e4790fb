import { overlay } from '../../../content/overlay.js';
import { group, optional } from '../../../content/shapes/groups.js';
import { integer } from '../../../content/shapes/numbers.js';
import type { ContentOf } from '../../../content/shapes/shape.js';
import { sentence } from '../../../content/shapes/texts.js';
import { HOLLOW_LANE } from '../shared/content/hollow-lane.js';
import { contentFields, monsterFields, monsterTable } from '../shared/content/shape.js';

/** The solution is exact, and grows with the square of the board's length. */
export const MOST_DEEP_TILES = 60;

/** No pace can make the night last more rounds than this. */
export const LONGEST_NIGHT = 30;

const monster = group({
  ...monsterFields,
  prize: optional(integer(1, 12).about('Points for beating it, on top of what is left over')),
  ride: optional(integer(1, 12).about('The tiles that it carries you forward when you beat it')),
});

export const deepShape = group({
  ...contentFields,
  monsters: monsterTable(monster),
  night: group({
    pace: group({
      rounds: integer(1, 60).about('The rounds that are allowed for each stretch of the path'),
      tiles: integer(1, 60).about('The length of that stretch'),
    }).about(
      'The length of the night: "rounds" rounds for every "tiles" tiles of the path, rounded up, and at most 30',
    ),
    homePoints: integer(1, 100).about('The points for reaching the finish'),
    dawn: sentence.about("Said when the player can't get home in time, and loses"),
  }).about('The time limit'),
});

export type DeepContent = ContentOf<typeof deepShape>;
export type Night = DeepContent['night'];

export const DEEP: DeepContent = {
  ...overlay(HOLLOW_LANE, {
    text: { goal: 'Be home (F) by dawn. Move by one die, and fight with the other.' },
  }),
  night: {
    pace: { rounds: 4, tiles: 13 },
    homePoints: 3,
    dawn: 'A cock crows, and home is too far. Your points melt with the dark.',
  },
};
