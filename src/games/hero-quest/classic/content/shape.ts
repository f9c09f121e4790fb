import { effectsOn } from '../../../../content/shapes/common.js';
import { plan } from '../../../../content/shapes/drawings.js';
import { each, group, optional, usually } from '../../../../content/shapes/groups.js';
import { list } from '../../../../content/shapes/lists.js';
import { amount, chance, decimal, integer, range } from '../../../../content/shapes/numbers.js';
import { table } from '../../../../content/shapes/tables.js';
import { flag, id, name, oneOf, rowOf, sentence, text, token } from '../../../../content/shapes/texts.js';
import { portrait, taleFields } from './tale-shape.js';
import {
  FACINGS,
  FOE_HOOKS,
  GROUND_IDS,
  HERO_HOOKS,
  type Hook,
  LAND,
  PEOPLE,
  SUPPLY_HOOKS,
} from './terms.js';

export const MOST_EFFECT = 1000;
const SMALLEST_LAND = { width: 5, height: 5 };

export const figure = integer(0, 1000);
const points = integer(0, 10_000);
export const steps = range(1, 30);
export const items = list(rowOf('items'), 30);
const heroEffects = effectsOn<Hook>(HERO_HOOKS, MOST_EFFECT);
const foeEffects = effectsOn<Hook>(FOE_HOOKS, MOST_EFFECT);

export const itemFields = {
  name,
  kind: oneOf(['supply', 'gear', 'weapon']).about(
    'A supply takes a slot, and acts once. The others act all the time',
  ),
  effects: usually([], effectsOn<Hook>([...SUPPLY_HOOKS, ...HERO_HOOKS], MOST_EFFECT)),
  price: optional(figure.about("Without one, the store doesn't stock it")),
  after: optional(integer(0, 9).about('How many bosses must fall before it is on sale')),
  aliases: optional(list(name, 10).about('What else a typed line may call it')),
  hotkey: optional(token(/^[bijnoptuvxyz]$/, 'one of b i j n o p t u v x y z', (key) => key.toLowerCase())),
  verb: optional(id.about('What a typed line may say in place of "use"')),
  limit: optional(integer(1, 99).about('The most that anybody can carry')),
  dice: optional(range(0, 1000).about("A weapon's roll, to which the hero's attack is added")),
  covers: optional(id.about("Which of the hero's bare parts it covers")),
  term: optional(name.about('What the sum behind a blow calls it')),
};

export const moveFields = {
  effects: usually([], foeEffects),
  label: optional(name.about('Shown beside the range of its blow')),
  tell: optional(sentence.about("The warning that follows the foe's name")),
  ifGuarded: optional(rowOf('moves').about('What the foe does next if the hero guards against this')),
  isKillingBlow: optional(flag),
};

/** Figures are for a hero of level 1. A boss rolls nothing, and takes the middle of a range. */
export const foeFields = {
  name,
  health: amount(1, 50_000),
  attack: range(0, 1000),
  speed: usually(0, amount(0, 100)),
  armour: optional(figure),
  cycle: usually(['strike'], list(rowOf('moves'), 20, 1).about('Its moves, over and over')),
  effects: optional(foeEffects.about('Its traits')),
  portrait: optional(portrait.about('For every setting')),
  levels: optional(range(1, 20).about("The hero's levels at which it is met in the open")),
  hides: optional(amount(0, 1000)),
  foughtAs: optional(
    oneOf(['skirmish', 'duel']).about('A skirmish is a fight that it costs little to leave'),
  ),
  lair: optional(steps.about("A boss's steps from the store. Without them, it waits where the hero woke")),
  healthPerLevel: optional(integer(0, 500)),
  gold: optional(points),
  drops: optional(items),
  kit: optional(items.about('What the story tells the hero to bring, in the order in which to buy it')),
  gate: optional(
    table(integer(1, 30), { key: rowOf('items') }).about(
      'What no luck should beat it without, and how many. It is for check to test',
    ),
  ),
};

export const decisionFields = {
  name,
  asker: id.about('Whoever puts the question'),
  isGenerous: usually(false, flag.about('Two generous answers earn the best ending')),
  bringsCompanion: optional(flag),
  effects: usually([], heroEffects),
};

export const battleFields = {
  guard: group({ name, effects: heroEffects }),
  accuracy: chance.about("An ordinary monster's chance to hit"),
  aim: group({
    level: integer(0, 100),
    faster: integer(-100, 100),
    slower: integer(-100, 100),
    limits: range(1, 100),
  }).about("The hero's chance to hit, in percent, and what each point of speed over or under the foe's adds"),
  chanceToRun: group(each(FACINGS, integer(0, 100))).about('In percent, by the way that the monster faces'),
  facings: list(oneOf(FACINGS), 20, 1).about("An ordinary monster's is picked from these"),
  temper: range(0, 100).about("Added to both ends of an ordinary monster's attack"),
  growth: group({ strength: decimal(0, 5), speed: decimal(0, 5) }).about(
    "What foes gain with each of the hero's levels",
  ),
  experience: group({ monster: figure, boss: figure }),
};

export const tableRules = {
  items: { fewest: 1, most: 40 },
  tales: { fewest: 1, most: 9, isCopiedFromFirst: true },
};

export const contentFields = {
  setting: optional(rowOf('tales').about('The tale that is told unless --setting names another')),
  map: optional(plan(SMALLEST_LAND, LAND).about('A world drawn by hand, with @ where the hero wakes')),
  hero: group({
    health: integer(1, 9999),
    attack: figure,
    speed: integer(0, 100),
    perLevel: group({ attack: integer(0, 100), speed: integer(0, 100) }),
    levels: list(points, 20, 1).about('The experience at which each level begins'),
    slots: integer(0, 30),
    weapon: rowOf('items'),
    gear: items,
    items,
    hides: integer(0, 1_000_000),
    gold: integer(0, 1_000_000),
    badlyHurt: integer(0, 9999).about('At this health the hero is told where healing is free'),
    bare: table(text(20), { most: 4 }).about('What the status says of each part that no gear covers'),
  }),
  land: group({
    width: integer(SMALLEST_LAND.width, LAND.width),
    height: integer(SMALLEST_LAND.height, LAND.height),
    sight: integer(0, 15).about('How far the hero sees, a diagonal counting as one'),
    encounters: group({ wild: chance, elsewhere: chance }).about('The chance that a step meets a monster'),
    steps: group(each([...PEOPLE, 'hill', 'huntingGround'], steps)).about(
      'From the middle to the hill, on to the mapmaker, on to the store, and from there to the rest',
    ),
    patches: list(oneOf(GROUND_IDS), 30),
  }),
  battle: group(battleFields),
  score: group({
    boss: points,
    level: points,
    win: points,
    thrift: points,
    turnsPerBoss: points,
    healingPerGold: integer(1, 1000).about('This much healing poured away counts as one gold thrown away'),
  }),
  items: table(group(itemFields), tableRules.items).about("In the order of the store's menu"),
  moves: table(group(moveFields)),
  foes: table(group(foeFields)),
  bosses: list(rowOf('foes'), 9, 2).about(
    'In the order in which they appear. The last waits for a hero who plays on',
  ),
  decisions: table(group(decisionFields)),
  tales: table(group(taleFields), tableRules.tales).about(
    'The settings. A new one starts as a copy of the first',
  ),
};

export const contentShape = group(contentFields);
