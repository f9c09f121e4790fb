import { plan } from '../../../../content/shapes/drawings.js';
import { group, optional, usually } from '../../../../content/shapes/groups.js';
import { integer, range } from '../../../../content/shapes/numbers.js';
import { opening, withoutFullStop } from '../../../../content/shapes/sentences.js';
import type { ContentOf } from '../../../../content/shapes/shape.js';
import { table } from '../../../../content/shapes/tables.js';
import { id, name, sentence, text } from '../../../../content/shapes/texts.js';
import { kindFields, portrait, SMALLEST_ROOM } from '../../shared/content/shape.js';

const LARGEST_ROOM = { width: 20, height: 10 };

const kind = group(kindFields);

/** A hint weighs every monster that a kind could be, so there must not be too many. */
const narrowRange = (widest: number) =>
  range(1, 100).where(([low, high], place) => {
    if (high - low > widest) place.fault(`is too wide. Its ends may be ${widest} apart at most.`);
  });

const count = usually(5, integer(0, 198).about('How many are scattered about a room that is not drawn'));

const friendly = group({
  ...kindFields,
  count,
  skill: narrowRange(5).about('Its skill, which is also the roll needed to catch it'),
  health: narrowRange(9),
  modifier: usually(0, integer(0, 100).about('What its evolved form adds to every attack')),
  evolvedPortrait: optional(portrait),
});

const points = integer(0, 10_000);

const hostile = group({
  ...kindFields,
  count,
  skill: range(1, 100),
  health: range(1, 100),
  points: usually(5, points.about('The points for beating one')),
});

const boss = group({
  ...kindFields,
  name,
  id,
  skill: integer(0, 1000),
  health: integer(1, 1000),
  modifier: integer(0, 1000).about('What it adds to every attack'),
  text: group({
    he: text(10),
    him: text(10),
    sound: opening.about('Opens the warning that it is near'),
    scorn: opening.about('Opens the sentence in which it throws the player back'),
    fall: opening.about('Opens the sentence of its defeat'),
  }),
});

const die = range(1, 20);

export const contentShape = group({
  map: optional(
    plan(SMALLEST_ROOM, LARGEST_ROOM).about(
      'A room drawn by hand, with @ at the start and S on the right wall',
    ),
  ),
  room: group({
    width: integer(SMALLEST_ROOM.width, LARGEST_ROOM.width),
    height: integer(SMALLEST_ROOM.height, LARGEST_ROOM.height),
  }),
  hero: group({ skill: integer(0, 1000), health: integer(1, 1000), portrait }),
  catchDie: die,
  battleDie: die.where(([low, high], place) => {
    if (low === high)
      place.fault('needs at least two faces, or a battle between equal monsters would never end.');
  }),
  catchesToEvolve: integer(2, 6),
  friendly: table(friendly, { fewest: 1, most: 8 }),
  hostile: table(hostile, { most: 8 }),
  boss,
  points: group({
    evolution: points,
    escape: points,
    health: points,
    monsterLeftFree: points,
    speed: points.about('The bonus for a quick game, which goes down by one each turn'),
  }),
  text: group({
    place: name,
    waking: withoutFullStop(sentence).about("Follows the player's name, or is a whole sentence"),
    leaving: withoutFullStop(sentence).about("Follows the player's name, or is a whole sentence"),
    doom: sentence,
  }),
});

export type KindRow = ContentOf<typeof kind>;
export type FriendlyRow = ContentOf<typeof friendly>;
export type HostileRow = ContentOf<typeof hostile>;
/** A kind that is scattered about the room, each one with a skill and a health of its own. */
export type ScatteredRow = Omit<HostileRow, 'points'>;
export type BossRow = ContentOf<typeof boss>;
export type Content = ContentOf<typeof contentShape>;
