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
  skill: narrowRange(5).about('The range of its skill, which is also the lowest roll that catches it'),
  health: narrowRange(9).about('The range of its health'),
  modifier: usually(0, integer(0, 100).about('What its evolved form adds to every attack')),
  evolvedPortrait: optional(portrait.about('The picture of its evolved form')),
});

const points = integer(0, 10_000);

const hostile = group({
  ...kindFields,
  count,
  skill: range(1, 100).about('The range of its skill, which it adds to its roll in battle'),
  health: range(1, 100).about('The range of its health'),
  points: usually(5, points.about('The points for beating one')),
});

const boss = group({
  ...kindFields,
  name,
  id: id.about('Its id in Frames and saves'),
  skill: integer(0, 1000).about('What it adds to its roll in battle'),
  health: integer(1, 1000).about('Its full health'),
  modifier: integer(0, 1000).about('What it adds to its roll, on top of its skill'),
  text: group({
    he: text(10).about('Its pronoun as a subject, such as "he" or "she"'),
    him: text(10).about('Its pronoun as an object, such as "him" or "her"'),
    sound: opening.about('Opens the warning that it is near'),
    scorn: opening.about('Opens the sentence in which it throws the player back'),
    fall: opening.about('Opens the sentence of its defeat'),
  }).about('The words that the game uses about it'),
});

const die = range(1, 20);

export const contentShape = group({
  map: optional(
    plan(SMALLEST_ROOM, LARGEST_ROOM).about(
      'A room drawn by hand, with @ at the start and S on the right wall',
    ),
  ),
  room: group({
    width: integer(SMALLEST_ROOM.width, LARGEST_ROOM.width).about('The number of columns'),
    height: integer(SMALLEST_ROOM.height, LARGEST_ROOM.height).about('The number of rows'),
  }).about('The size of a room that is not drawn'),
  hero: group({
    skill: integer(0, 1000).about('What the player adds to the roll in battle'),
    health: integer(1, 1000).about("The player's health at the start"),
    portrait,
  }).about('The player'),
  catchDie: die.about('The lowest and highest faces of the die that is rolled to catch a monster'),
  battleDie: die
    .where(([low, high], place) => {
      if (low === high)
        place.fault('needs at least two faces, or a battle between equal monsters would never end.');
    })
    .about('The lowest and highest faces of the die that each side rolls in battle'),
  catchesToEvolve: integer(2, 6).about('How many monsters of one kind are needed to evolve'),
  friendly: table(friendly, { fewest: 1, most: 8 }).about(
    'The monsters that can be caught, each under its id',
  ),
  hostile: table(hostile, { most: 8 }).about('The monsters that fight the player, each under its id'),
  boss: boss.about('The boss, who guards the way out'),
  points: group({
    evolution: points.about('The points for having an evolved monster'),
    escape: points.about('The points for escaping'),
    health: points.about('The points for each point of health that the player escapes with'),
    monsterLeftFree: points.about(
      'The points for each friendly monster that is still in the room when the player escapes',
    ),
    speed: points.about('The bonus for a quick game, which goes down by one each turn'),
  }).about('The score'),
  text: group({
    place: name.about('The title of the map'),
    waking: withoutFullStop(sentence).about(
      "Said at the start. It follows the player's name, or is a whole sentence",
    ),
    leaving: withoutFullStop(sentence).about(
      "Said on escaping. It follows the player's name, or is a whole sentence",
    ),
    doom: sentence.about('Shown when the game is lost'),
  }).about("The game's own words"),
});

export type KindRow = ContentOf<typeof kind>;
export type FriendlyRow = ContentOf<typeof friendly>;
export type HostileRow = ContentOf<typeof hostile>;
/** A kind that is scattered about the room, each one with a skill and a health of its own. */
export type ScatteredRow = Omit<HostileRow, 'points'>;
export type BossRow = ContentOf<typeof boss>;
export type Content = ContentOf<typeof contentShape>;
