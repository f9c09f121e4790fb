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
const traitFields = (carrier: Carrier) => ({ name, effects: usually([], heroEffects(carrier)) });
const hours = range(0, 99);

const stage = group({
  deck: list(rowOf('moves'), 20, 1).about(
    'Its moves. It plays each once, in a shuffled order, before it repeats any',
  ),
  effects: optional(foeEffects('stage')),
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
  minutes: group(each(['step', 'turn', 'hunt', 'wildHunt', 'care'], integer(0, 60))),
  growth: group({ monster: chance, boss: chance }).about(
    'The fraction by which the health and attack of foes grow each hour',
  ),
  fireDepth: integer(0, 30).about('Squares from the front of the fire to the ash behind it'),
  scorch: figure,
  healing: group(each(['care', 'level', 'boss'], figure)).about(
    'Free health: once from each townsperson, with each level, and after each boss',
  ),
  wounds: optional(figure.about('How far below full health the hero starts')),
  focus: integer(0, 12),
  sting: figure.about('Losing this much health in a turn counts as being stung'),
  tiredBlock: chance.about(
    'The fraction of its strength that a block keeps if the hero also blocked on the previous turn',
  ),
  poisonFades: decimal(0.05, 1).about('The share of poison that wears off each turn'),
  perksOffered: integer(1, 6),
  sites: list(steps, 8).about('How many steps each side site is from where the fire began'),
  store: group({ gear: integer(0, 40), prices: range(0, 1000) }).about(
    'How many kinds of gear the store has, and the range of its prices, in percent',
  ),
});

const item = group({
  ...itemFields(effectList(group({ ...itemEffectFields(HOOKS, HOOKS.names), when }))),
  stocked: optional(
    range(0, 20).about('How many the store has between one boss and the next. The default is one'),
  ),
  gist: optional(text(15).about("A short description, used in the store when the full one doesn't fit")),
});

const move = group({
  ...moveFields(foeEffects('move')),
  label: name,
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
  flavour: byId(withFullStop(paragraph)).about('A line for each calling and perk, said as it is taken'),
  turnings: byId(paragraph).about("What is seen as a foe's second stage begins"),
  forms: optional(
    group({ healthy: form, wounded: form }).about(
      "The hero's two forms, if the tale has them: one above half health, and one at half or less",
    ),
  ),
});

const { setting, map, hero, land, score, bosses } = contentFields;

export const deepShape = group({
  setting,
  map,
  hero,
  land,
  battle: group({ guard: group(traitFields('action')), ...battleFields }),
  score,
  items: table(
    item.where((row, place) => warnOfDeadEffects(HOOKS, row, place)),
    TABLE_RULES.items,
  ),
  moves: table(move, { most: 200 }),
  foes: table(foe),
  bosses,
  decisions: table(group({ ...decisionFields(heroEffects('decision')), gives: optional(items) }), {
    most: 200,
  }),
  tales: table(tale, TABLE_RULES.tales),
  night,
  fight: group(traitFields('action')),
  callings: table(group({ ...traitFields('calling'), skills: list(rowOf('skills'), 5) }), {
    fewest: 1,
    most: 9,
  }),
  skills: table(
    group({
      ...traitFields('action'),
      cost: integer(0, 12),
      level: usually(1, integer(1, 20).about('The level at which the hero learns it')),
    }),
  ),
  perks: table(
    group({
      ...traitFields('perk'),
      isForTheRoad: optional(flag.about("It is not offered once the tale's last boss is next")),
    }),
  ),
  quirks: table(group({ name, effects: usually([], foeEffects('quirk')) })).about(
    'Each boss is given one of these quirks at random',
  ),
  handicaps: list(group({ ...traitFields('handicap'), summary: text(80) }), 8).about(
    'One handicap for each difficulty after the first',
  ),
  bands: list(group({ foes: list(rowOf('foes'), 4, 1), hours }), 200).about(
    'The monsters that are met together, and in which hours',
  ),
  sites: list(id, 40).about('The ids of the side sites. Each must be the "asker" of at least one decision'),
});

export type DeepContent = ContentOf<typeof deepShape>;
export type DeepItemRow = DeepContent['items'][string];
export type DeepMoveRow = DeepContent['moves'][string];
export type DeepFoeRow = DeepContent['foes'][string];
export type StageRow = DeepFoeRow['stages'][number];
export type DeepDecisionRow = DeepContent['decisions'][string];
export type DeepTale = DeepContent['tales'][string];
