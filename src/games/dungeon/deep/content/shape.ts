import { group, optional } from '../../../../content/shapes/groups.js';
import { list } from '../../../../content/shapes/lists.js';
import { integer } from '../../../../content/shapes/numbers.js';
import { noun, opening, withFullStop, withoutFullStop } from '../../../../content/shapes/sentences.js';
import type { ContentOf } from '../../../../content/shapes/shape.js';
import { table } from '../../../../content/shapes/tables.js';
import { flag, name, paragraph, sentence, text } from '../../../../content/shapes/texts.js';
import {
  boss,
  bossFields,
  breed,
  few,
  type foe,
  foeEffects,
  foeMove,
  guardian,
  kind,
  type move,
  quirk,
  traitFields,
} from './creature-shape.js';
import { dilemma } from './dilemma-shape.js';
import { floorFields, map } from './floor-shape.js';
import { HOOKS, type Hook } from './hooks.js';

const figure = integer(0, 1000);
const points = integer(0, 10_000);

/** The rules start from `base` only for the numbers that relics can change, apart from a monster's own figures. */
function baseOf(hook: Hook) {
  const { meaning, carriers } = HOOKS.rows[hook];
  const isRead = carriers.includes('relic') && !['health', 'attack', 'damage-taken'].includes(hook);
  return optional(integer(0, 200).about(isRead ? meaning : 'Does nothing here. Use an effect to change it'));
}

/** Under the classic rules the same key follows the player's name, as in "wakes in the dark". */
const aboutThePlayer = withFullStop(paragraph).adjusted((words) =>
  /^\p{Ll}+s\b/u.test(words) ? `The explorer ${words}` : words,
);

export const deepShape = group({
  map: optional(map.about('Makes the dungeon this one floor, with @ at the start and S at the way out')),
  start: group({
    oil: integer(1, 1000).about('The oil in the lantern'),
    food: figure.about('The food in the bag'),
    monsters: integer(1, 5).about('How many monsters are in the party'),
  }).about('What the player starts with'),
  base: group(Object.fromEntries(HOOKS.names.map((hook) => [hook, baseOf(hook)]))).about(
    "The values that the party's and the lantern's numbers have before any effect. The default is 0",
  ),
  places: integer(1, 5).about('How many monsters the party can hold'),
  partingGift: few.about('The food that a monster takes with it when another replaces it'),
  hunger: figure.about(
    'The health that every monster loses for each missing food at supper. Hunger never kills',
  ),
  evolveAt: list(integer(2, 9), 2, 2).about(
    'How many monsters of one kind are needed for its second form, and for its third',
  ),
  oil: group({
    battleTurn: figure.about('The oil for each turn of battle'),
    coaxing: figure.about('The oil for a catch'),
    flare: figure.about('The oil for fleeing from a battle'),
    dimBelow: figure.about('With less oil than this, the condition "dim" is true'),
  }).about('What burns oil, apart from walking'),
  keenEars: optional(
    flag.about(
      'Hearing a foe reveals as much as seeing it, and the map marks where each hunting foe is going',
    ),
  ),
  dazzle: figure.about('How many steps a foe stays blinded by a flare'),
  few: few.about('The largest party for which the condition "few" is true'),
  relicsOffered: integer(1, 6).about('How many relics the player chooses from, at a casket or a stair'),
  darkness: group(traitFields('darkness')).about(
    'Effects that the party always has. Give one "when: dark" to limit it to battles with no oil',
  ),
  startled: foeMove.about('What a foe does first when it is taken by surprise'),
  ...floorFields,
  kinds: table(kind, { fewest: 1, most: 12 }).about('The monsters that can be caught, each under its id'),
  names: list(text(5), 200, 5).about('The names that the seed gives to the monsters that can be caught'),
  quirks: table(quirk, {
    fewest: 1,
  }).about('The personalities of the monsters that can be caught, each under its id'),
  foeMoves: table(foeMove).about('The moves that foes can have, each under its id'),
  breeds: table(breed, { fewest: 1, most: 20 }).about(
    'The foes that roam the floors (the Octopods), each under its id',
  ),
  boss: boss.about('The boss, who guards the way out of the last floor'),
  bosses: table(group(bossFields), { most: 12 }).about(
    'If there are any, the seed picks one to replace "boss"',
  ),
  guardians: table(guardian, { most: 30 }).about(
    'The foes that can stand on a stair, each under its id. A floor names one as its "guardian"',
  ),
  dilemmas: table(dilemma, { most: 40 }).about(
    'The offers that the player can find on a floor, each under its id',
  ),
  relics: table(
    group({
      ...traitFields('relic'),
      name: noun,
      lore: sentence.about('Said when the player picks it'),
      isReserved: optional(
        flag.about('Only a dilemma or a guardian gives it, and it is never taken as a price'),
      ),
    }),
  ).about('The treasures whose effects apply to the party and the lantern, each under its id'),
  handicaps: list(
    group({
      ...traitFields('handicap'),
      onOctopods: optional(foeEffects.about('Effects on every Octopod')),
      onGuardians: optional(foeEffects.about('Effects on every guardian')),
      onBoss: optional(foeEffects.about('Effects on the boss')),
    }),
    8,
  ).about(
    'Each difficulty after the first adds the next of these. Their "effects" apply to the party and the lantern',
  ),
  points: group({
    floor: points.about('The points for each stair that the player goes down'),
    octopod: points.about('The points for each Octopod that is beaten'),
    escape: points.about('The points for escaping'),
    monster: points.about(
      'The points for each caught monster that escapes with you, alone or as part of an evolved monster',
    ),
  }).about('The score'),
  words: group({
    foe: noun.about('The general name for a foe of any breed'),
    foeSound: withoutFullStop(name).about('What is heard of one through a wall'),
    casket: noun.about('The name of the box that holds relics'),
    casketSound: withoutFullStop(name).about('What is heard of that box through a wall'),
  }).about('The names that the game uses in its own sentences'),
  text: group({
    waking: aboutThePlayer.about('Said at the start, in one or more whole sentences'),
    joining: withFullStop(sentence).about('Follows the names of the first party, and "have"'),
    whistle: withFullStop(sentence).about('Said when the player whistles'),
    supper: opening.about('Said on a stair, before the food eaten and the oil gained'),
    bite: withFullStop(sentence).about('Said when the dark hurts the party'),
    casket: paragraph.about('Said when the player opens a casket'),
    lanternOut: paragraph.about('Said when the oil runs out'),
    leaving: aboutThePlayer.about('Said when the boss is beaten, in one or more whole sentences'),
    outside: optional(
      withFullStop(paragraph).about(
        'Said after leaving the dungeon. It replaces the built-in line about the party and the grass',
      ),
    ),
    mourning: opening.about('Said last, before "for" and the names of the monsters that were lost'),
    doom: paragraph.about('Said when the game is lost'),
  }).about("The game's own sentences"),
});

export type DeepContent = ContentOf<typeof deepShape>;
/** A move, a quirk, a relic or a handicap. */
export type Trait = ContentOf<typeof move>;
export type EffectRows = Trait['effects'];
export type Kind = DeepContent['kinds'][string];
export type Form = Kind['forms'][number];
export type Quirk = DeepContent['quirks'][string];
export type Relic = DeepContent['relics'][string];
export type Handicap = DeepContent['handicaps'][number];
export type FoeMove = DeepContent['foeMoves'][string];
export type FoeRow = ContentOf<typeof foe>;
export type BreedRow = DeepContent['breeds'][string];
export type Habit = BreedRow['habit'];
export type BossRow = DeepContent['boss'];
export type GuardianRow = DeepContent['guardians'][string] & { readonly id: string };
export type DilemmaRow = DeepContent['dilemmas'][string];
export type DilemmaOption = DilemmaRow['options'][number];
export type Price = NonNullable<DilemmaOption['price']>;
export type Gain = NonNullable<DilemmaOption['gain']>;
export type Terrain = DeepContent['terrains'][string];
export type Supply = DeepContent['supplies'][string];
export type FloorRow = DeepContent['floors'][number];
