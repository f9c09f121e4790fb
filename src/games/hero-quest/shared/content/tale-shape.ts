import { tone } from '../../../../content/shapes/common.js';
import { art, glyph } from '../../../../content/shapes/drawings.js';
import { each, type GroupOf, group, optional } from '../../../../content/shapes/groups.js';
import { list } from '../../../../content/shapes/lists.js';
import { afterName, noun, withFullStop, withoutFullStop } from '../../../../content/shapes/sentences.js';
import type { Shape } from '../../../../content/shapes/shape.js';
import { table } from '../../../../content/shapes/tables.js';
import { name, paragraph, sentence, text, token } from '../../../../content/shapes/texts.js';
import { ENDINGS, GROUND_IDS, PEOPLE } from './terms.js';

export const portrait = art(32, 6);

/** A tale need not speak of every row, and may speak of one that has gone. */
export const byId = <T>(line: Shape<T>) => table(line, { most: 300 });

export const tell = afterName(withoutFullStop(sentence), 'rears up');

const voice = group({
  name,
  role: noun,
  news: list(paragraph, 10).about('What they have to say with no boss beaten, with one, and so on'),
  asides: list(paragraph, 20, 1).about('Their small talk'),
});

const foePart = group({
  name: optional(name.about('Its name, as written in the middle of a sentence')),
  entrance: optional(withFullStop(paragraph).about("Follows the foe's name, or is a whole sentence")),
  return: optional(paragraph.about("A boss's greeting to a hero who comes back")),
  weakness: optional(paragraph.about('A clue to beating a boss, shown when the hero meets it')),
  bloodied: optional(withFullStop(paragraph).about('Said on losing half its health')),
  lastWord: optional(paragraph),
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
  summary: text(70),
  land: name,
  accent: tone,
  ground: group(each(GROUND_IDS, group({ name, glyph, tone }))),
  items: byId(noun),
  hide: name.about('The name of what monsters leave. An s is added for the plural'),
  gold: name.about('The name of the money. It has no plural'),
  intro: list(paragraph, 4, 1),
  people: group(each(PEOPLE, voice)),
  shortages: table(paragraph, { key: token(/^[1-9]$/, 'a number of bosses') }).about(
    "Why the store doesn't yet have the items that go on sale after the first boss, the second and so on",
  ),
  questions: byId(paragraph).about('The text of each question, under the id of its asker'),
  answers: byId(group({ label: name, reply: paragraph })).about(
    'The label and the reply of each answer, under the id of its decision',
  ),
  legacies: byId(withFullStop(sentence)).about('The result of each decision, shown with the ending'),
  foes: byId(foePart),
  portraits: byId(portrait),
  landmarks: byId(landmark).about('Scenery, under the id of the townsperson or the boss who is found there'),
  tells: byId(tell).about(
    'The text that warns of a foe\'s next move, under the id of the move, or under "feed"',
  ),
  revival: withFullStop(paragraph),
  death: paragraph,
  homecoming: group({ label: name, scene: paragraph, rest: name, continue: name, vigil: paragraph }).about(
    "The text shown after the tale's last boss: going home, the evening there, and the choice to rest or play on",
  ),
  endings: group(each(ENDINGS, group({ title: name, text: paragraph }))),
};

export type Tale = GroupOf<typeof taleFields>;

export type Voice = Tale['people']['mapmaker'];

export type FoePart = Tale['foes'][string];

export type Landmarks = Tale['landmarks'];

export type Landmark = Landmarks[string];

export type Gallery = Tale['portraits'];
