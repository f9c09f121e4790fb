import { effectFields, effectList, effectsOf } from '../../../../content/shapes/effects.js';
import { each, group, optional, usually } from '../../../../content/shapes/groups.js';
import { list } from '../../../../content/shapes/lists.js';
import { chance, decimal, integer, range } from '../../../../content/shapes/numbers.js';
import { refused } from '../../../../content/shapes/refused.js';
import { withFullStop } from '../../../../content/shapes/sentences.js';
import type { ContentOf } from '../../../../content/shapes/shape.js';
import { table } from '../../../../content/shapes/tables.js';
import { flag, id, name, oneOf, paragraph, rowOf, text } from '../../../../content/shapes/texts.js';
import {
  battleFields,
  contentFields,
  decisionFields,
  figure,
  foeFields,
  itemEffectFields,
  itemFields,
  items,
  MOST_EFFECT,
  moveFields,
  steps,
  TABLE_RULES,
  warnOfDeadEffects,
} from '../../shared/content/shape.js';
import { byId, taleFields } from '../../shared/content/tale-shape.js';
import { type Carrier, CONDITION_MEANINGS, CONDITIONS, HOOKS } from './hooks.js';

/** A pack may put any hook anywhere, and `check` warns of those that do nothing there. */
const rulesFor = (carrier: Carrier) => ({ hooks: HOOKS, carrier, most: MOST_EFFECT, allowed: HOOKS.names });

const when = optional(
  oneOf(CONDITIONS)
    .explaining(CONDITION_MEANINGS)
    .about('A condition for the effect. It can be true only in battle'),
);
const heroEffects = (carrier: Carrier) => effectList(group({ ...effectFields(rulesFor(carrier)), when }));
const foeEffects = (carrier: Carrier) => effectsOf(rulesFor(carrier));
const traitFields = (carrier: Carrier) => ({
  name,
  effects: usually([], heroEffects(carrier).about('The numbers that it changes')),
});
const hours = range(0, 99);

const stage = group({
  deck: list(rowOf('moves'), 20, 1).about(
    'Its moves. It plays each once, in a shuffled order, before it repeats any',
  ),
  effects: optional(foeEffects('stage').about('Its traits during this stage')),
  escort: optional(rowOf('foes').about('A foe that joins in as the stage begins')),
});

const { health, attack, speed, portrait, hides, lair, gold, drops } = foeFields;

/** Figures are for the first hour of the night. */
const foe = group({
  ...{ name, health, attack, speed, portrait, hides, lair, gold, drops },
  effects: optional(foeEffects('foe').about('Its traits')),
  stages: usually(
    [{ deck: ['strike'] }],
    list(stage, 3, 1).about('The stages of a battle with it. Each stage has an equal share of its health'),
  ),
  hours: optional(hours.about('The hours of the night in which it is met alone')),
  cycle: optional(refused('Give it stages, each with a deck.')),
});

const night = group({
  minutes: group(
    each(
      {
        step: 'A step on the map',
        turn: 'A turn of battle',
        hunt: 'A hunt for monsters',
        wildHunt: 'A hunt on wild ground',
        care: 'Being patched up by a townsperson',
      },
      integer(0, 60),
    ),
  ).about('The minutes that each action takes. The fire spreads by one square each hour'),
  growth: group({ monster: chance.about('For an ordinary monster'), boss: chance.about('For a boss') }).about(
    'The share of their starting health and attack that foes gain each hour',
  ),
  fireDepth: integer(0, 30).about('Squares from the front of the fire to the ash behind it'),
  scorch: figure.about('The damage from a step into the fire. It never kills'),
  healing: group(
    each(
      { care: 'Once from each townsperson', level: 'With each new level', boss: 'After each boss' },
      figure,
    ),
  ).about('The health that the hero regains for free'),
  wounds: optional(figure.about('How far below full health the hero starts')),
  focus: integer(0, 12).about('The most focus that the hero can hold. Skills cost focus'),
  sting: figure.about('Losing this much health in a turn counts as being stung'),
  tiredBlock: chance.about(
    'The fraction of its strength that a block keeps if the hero also blocked on the previous turn',
  ),
  poisonFades: decimal(0.05, 1).about('The share of poison that wears off each turn'),
  perksOffered: integer(1, 6).about('How many perks the player chooses from'),
  sites: list(steps, 8).about('How many steps each side site is from where the fire began'),
  store: group({
    gear: integer(0, 40).about('How many kinds of gear the seed puts on sale'),
    prices: range(0, 1000).about("The range of each price, in percent of the item's own price"),
  }).about('What the store has'),
}).about('The clock, the fire, and the other numbers that only the deep rules have');

const item = group({
  ...itemFields(effectList(group({ ...itemEffectFields(HOOKS, HOOKS.names), when }))),
  stocked: optional(
    range(0, 20).about('How many the store has between one boss and the next. The default is one'),
  ),
  gist: optional(text(15).about("A short description, used in the store when the full one doesn't fit")),
});

const move = group({
  ...moveFields(foeEffects('move')),
  label: name.about('The name of the move'),
  next: optional(rowOf('moves').about("The foe's next move, if this move is completed")),
  ifStopped: optional(rowOf('moves').about("The foe's next move, if this move is stopped")),
});

const form = group({
  name: name.about('Its name, as written after "You are"'),
  change: paragraph.about('Said on taking this form in battle'),
});

const tale = group({
  ...taleFields,
  focus: name.about('The resource that skills draw on. It has no plural'),
  names: byId(name).about('The names of callings, skills, perks, quirks, moves and side sites, by id'),
  flavour: byId(withFullStop(paragraph)).about(
    'A line for each calling, perk and skill, by id. It is shown when the player chooses or uses one',
  ),
  turnings: byId(paragraph).about('Said when a foe begins a new stage, under the id of the foe'),
  forms: optional(
    group({
      healthy: form.about('The form above half health'),
      wounded: form.about('The form at half health or less'),
    }).about("The hero's two forms, if the tale has them: one above half health, and one at half or less"),
  ),
});

const { setting, map, hero, land, score, bosses } = contentFields;

export const deepShape = group({
  setting,
  map,
  hero,
  land,
  battle: group({ guard: group(traitFields('action')).about('The Guard action'), ...battleFields }).about(
    'The numbers that every battle uses',
  ),
  score,
  items: table(
    item.where((row, place) => warnOfDeadEffects(HOOKS, row, place)),
    TABLE_RULES.items,
  ).about('The weapons, gear and supplies, each under its id'),
  moves: table(move, { most: 200 }).about('The moves that foes can have, each under its id'),
  foes: table(foe).about(
    'The monsters and bosses, each under its id. The numbers are for the first hour of the night',
  ),
  bosses,
  decisions: table(
    group({
      ...decisionFields(heroEffects('decision')),
      gives: optional(items.about('The items that the hero gains')),
    }),
    {
      most: 200,
    },
  ).about('The answers that the hero can give to questions, each under its id'),
  tales: table(tale, TABLE_RULES.tales).about('The settings. A new one starts as a copy of the first'),
  night,
  fight: group(traitFields('action')).about('The Fight action'),
  callings: table(
    group({ ...traitFields('calling'), skills: list(rowOf('skills'), 5).about('The ids of its skills') }),
    {
      fewest: 1,
      most: 9,
    },
  ).about('The character classes that the player chooses from at the start, each under its id'),
  skills: table(
    group({
      ...traitFields('action'),
      cost: integer(0, 12).about('The focus that it costs'),
      level: usually(1, integer(1, 20).about('The level at which the hero learns it')),
    }),
  ).about('The actions that a calling can have in battle, each under its id'),
  perks: table(
    group({
      ...traitFields('perk'),
      isForTheRoad: optional(flag.about("It is not offered once the tale's last boss is next")),
    }),
  ).about('The lasting upgrades that the player chooses from as the hero grows, each under its id'),
  quirks: table(
    group({ name, effects: usually([], foeEffects('quirk').about('The numbers that it changes')) }),
  ).about('The seed gives each boss a different one of these, until they run out'),
  handicaps: list(
    group({ ...traitFields('handicap'), summary: text(80).about('What it does, in a few words') }),
    8,
  ).about('Each difficulty after the first adds the next of these'),
  bands: list(
    group({
      foes: list(rowOf('foes'), 4, 1).about('The ids of the monsters'),
      hours: hours.about('The first and the last hour in which they are met. The night starts at hour 0'),
    }),
    200,
  ).about('The monsters that are met together, and in which hours'),
  sites: list(id, 40).about('The ids of the side sites. Each must be the "asker" of at least one decision'),
});

export type DeepContent = ContentOf<typeof deepShape>;
export type DeepItemRow = DeepContent['items'][string];
export type DeepMoveRow = DeepContent['moves'][string];
export type DeepFoeRow = DeepContent['foes'][string];
export type StageRow = DeepFoeRow['stages'][number];
export type DeepDecisionRow = DeepContent['decisions'][string];
export type DeepTale = DeepContent['tales'][string];
