import { tone } from '../../../../content/shapes/common.js';
import { art, glyph } from '../../../../content/shapes/drawings.js';
import { each, type GroupOf, group, optional } from '../../../../content/shapes/groups.js';
import { list } from '../../../../content/shapes/lists.js';
import { afterName, noun, withFullStop, withoutFullStop } from '../../../../content/shapes/sentences.js';
import type { Shape } from '../../../../content/shapes/shape.js';
import { table } from '../../../../content/shapes/tables.js';
import { name, paragraph, sentence, text, token } from '../../../../content/shapes/texts.js';

export const portrait = art(32, 6).about('Its picture');

/** A tale need not speak of every row, and may speak of one that has gone. */
export const byId = <T>(line: Shape<T>) => table(line, { most: 300 });

export const tell = afterName(withoutFullStop(sentence), 'The warning that this move is next', 'rears up');

const GUIDE = 'One of the four guides (G), who show the way to the next boss';

const voice = group({
  name,
  role: noun.about('Their job, as written after their name and "the"'),
  news: list(paragraph, 10).about('What they have to say with no boss beaten, with one, and so on'),
  asides: list(paragraph, 20, 1).about('Their small talk'),
});

const foePart = group({
  name: optional(name.about('Its name, as written in the middle of a sentence')),
  entrance: optional(
    withFullStop(paragraph).about(
      "Said when the hero meets it. It follows the foe's name, or is a whole sentence",
    ),
  ),
  return: optional(paragraph.about("A boss's greeting to a hero who comes back")),
  weakness: optional(paragraph.about('A clue to beating a boss, shown when the hero meets it')),
  bloodied: optional(
    withFullStop(paragraph).about(
      'Said when it has lost half its health or, under the deep rules, when it begins a new stage',
    ),
  ),
  lastWord: optional(paragraph.about('Said when a boss is beaten')),
});

const landmark = group({
  name: name.about('Its name, as written in the middle of a sentence'),
  tone,
  small: art(11, 3).about(
    'Scenery drawn around a person or a boss, whose position is marked by @. Each square is two characters wide',
  ),
  large: optional(art(25, 6).about('The same, for the map of a large window')),
});

/** A setting: every name, colour and line of one telling. It holds no numbers. */
export const taleFields = {
  summary: text(70).about('Describes the tale where the player chooses a setting'),
  land: name.about('The name of the land'),
  accent: tone.about('The main colour of the screen'),
  ground: group(
    each(
      {
        open: 'Open ground, which is . on a drawn map',
        high: 'High ground, which is ^ on a drawn map',
        wet: 'Wet ground, which is ~ on a drawn map',
        wild: 'Wild ground, which is T on a drawn map',
        fire: 'The fire at which the mapmaker waits',
      },
      group({ name, glyph: glyph.about('The character that is drawn for it'), tone }),
    ),
  ).about('How each kind of ground looks'),
  items: byId(noun).about("This tale's names for items, by id"),
  hide: name.about('The name of what monsters leave, in the singular'),
  gold: name.about('The name of the money. It has no plural'),
  intro: list(paragraph, 4, 1).about('The paragraphs that open the game'),
  people: group(
    each(
      {
        mapmaker: 'The first person whom the hero looks for (M)',
        storekeeper: 'The keeper of the store ($)',
        hunter: GUIDE,
        healer: GUIDE,
        veteran: GUIDE,
        child: GUIDE,
      },
      voice,
    ),
  ).about('The six townspeople'),
  shortages: table(paragraph, { key: token(/^[1-9]$/, 'a number of bosses') }).about(
    "Why the store doesn't yet have the items that go on sale after the first boss, the second and so on",
  ),
  questions: byId(paragraph).about('The text of each question, under the id of its asker'),
  answers: byId(
    group({
      label: name.about('The text of this answer in the menu'),
      reply: paragraph.about('Said when it is chosen'),
    }),
  ).about('The label and the reply of each answer, under the id of its decision'),
  legacies: byId(withFullStop(sentence)).about('The result of each decision, shown with the ending'),
  foes: byId(foePart).about("This tale's names and lines for foes, by id"),
  portraits: byId(portrait).about("This tale's pictures, by id"),
  landmarks: byId(landmark).about('Scenery, under the id of the townsperson or the boss who is found there'),
  tells: byId(tell).about(
    'The text that warns of a foe\'s next move, under the id of the move, or under "feed"',
  ),
  revival: withFullStop(paragraph).about('Said when an item brings the hero back to life'),
  death: paragraph.about('Said when the hero dies'),
  homecoming: group({
    label: name.about('The text of the choice to go home'),
    scene: paragraph.about('Said when the hero gets home'),
    rest: name.about('The text of the choice to end the tale'),
    continue: name.about('The text of the choice to play on'),
    vigil: paragraph.about('Said when the player chooses to play on'),
  }).about(
    "The text shown after the tale's last boss: going home, the evening there, and the choice to rest or play on",
  ),
  endings: group(
    each(
      {
        hearth:
          'For two generous answers or more. Under the deep rules, they must also be two thirds of all answers',
        road: 'For a win that earns no other ending',
        crown:
          'For answers that are mostly not generous. Under the deep rules, at most a third may be generous',
        dawn: 'For beating the optional last boss',
      },
      group({
        title: name.about('The name of this ending'),
        text: paragraph.about('Said when the player reaches it'),
      }),
    ),
  ).about('The four endings'),
};

export type Tale = GroupOf<typeof taleFields>;

export type Voice = Tale['people']['mapmaker'];

export type FoePart = Tale['foes'][string];

export type Landmarks = Tale['landmarks'];

export type Landmark = Landmarks[string];

export type Gallery = Tale['portraits'];
