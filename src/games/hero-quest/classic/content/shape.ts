import type { Location } from '../../../../content/location.js';
import { effectList, effectsOf } from '../../../../content/shapes/effects.js';
import { group, optional, usually } from '../../../../content/shapes/groups.js';
import { list } from '../../../../content/shapes/lists.js';
import { integer, range } from '../../../../content/shapes/numbers.js';
import type { ContentOf } from '../../../../content/shapes/shape.js';
import { table } from '../../../../content/shapes/tables.js';
import { name, oneOf, rowOf } from '../../../../content/shapes/texts.js';
import { SUPPLY_HOOKS } from '../../shared/content/hooks.js';
import {
  battleFields,
  type Content,
  contentFields,
  decisionFields,
  figure,
  foeFields,
  itemEffectFields,
  itemFields,
  items,
  MOST_EFFECT,
  moveFields,
  TABLE_RULES,
  type Table,
  warnOfDeadEffects,
} from '../../shared/content/shape.js';
import { taleFields } from '../../shared/content/tale-shape.js';
import { validateShared } from '../../shared/content/validation.js';
import { type Carrier, HOOKS, type Hook } from './hooks.js';

const effectsFor = (carrier: Carrier, allowed: readonly Hook[]) =>
  effectsOf({ hooks: HOOKS, carrier, most: MOST_EFFECT, allowed });

/** A pack may put any hook of the hero's on the hero's side, and any of a foe's on the foe's. */
const HERO_HOOKS = HOOKS.carriedBy('decision');
const FOE_HOOKS = HOOKS.carriedBy('foe');

const item = group(itemFields(effectList(group(itemEffectFields(HOOKS, [...SUPPLY_HOOKS, ...HERO_HOOKS])))));

/** Figures are for a hero of level 1. */
const foe = group({
  name,
  health: foeFields.health,
  attack: foeFields.attack,
  speed: foeFields.speed,
  armour: optional(figure.about("Taken off each of the hero's blows")),
  cycle: usually(['strike'], list(rowOf('moves'), 20, 1).about('Its moves, which it repeats in this order')),
  effects: optional(effectsFor('foe', FOE_HOOKS).about('Its traits')),
  portrait: foeFields.portrait,
  levels: optional(range(1, 20).about("The hero's levels at which it is met in the open")),
  hides: foeFields.hides,
  foughtAs: optional(
    oneOf(['skirmish', 'duel']).about(
      'How hints and automatic fights treat it. A skirmish, the default, is a fight that costs little to leave',
    ),
  ),
  lair: foeFields.lair,
  healthPerLevel: optional(
    integer(0, 500).about(
      "The health that a boss gains with each of the hero's levels, multiplied by battle.growth.strength",
    ),
  ),
  gold: foeFields.gold,
  drops: foeFields.drops,
  kit: optional(items.about('What the story tells the hero to bring, in the order in which to buy it')),
  gate: optional(
    table(integer(1, 30), { key: rowOf('items') }).about(
      'The items, and how many of each, without which it should be impossible to beat. The check command tests this',
    ),
  ),
});

const { setting, map, hero, land, score, bosses } = contentFields;

export const classicShape = group({
  setting,
  map,
  hero,
  land,
  battle: group({
    guard: group({
      name,
      effects: effectsFor('guard', HERO_HOOKS).about('The numbers that it changes'),
    }).about('The Guard action'),
    ...battleFields,
  }).about('The numbers that every battle uses'),
  score,
  items: table(
    item.where((row, location) => warnOfDeadEffects(HOOKS, row, location)),
    TABLE_RULES.items,
  ).about("The items, in the order of the store's menu"),
  moves: table(group(moveFields(effectsFor('move', FOE_HOOKS)))).about(
    'The moves that foes can have, each under its id',
  ),
  foes: table(foe).about('The monsters and bosses, each under its id. The numbers are for a hero of level 1'),
  bosses,
  decisions: table(group(decisionFields(effectsFor('decision', HERO_HOOKS)))).about(
    'The answers that the hero can give to questions, each under its id',
  ),
  tales: table(group(taleFields), TABLE_RULES.tales).about(
    'The settings. A new one starts as a copy of the first',
  ),
})
  .where(validateShared)
  .where(checkLevels)
  .where(checkUses);

export type ClassicContent = ContentOf<typeof classicShape>;
export type ClassicFoeRow = ContentOf<typeof foe>;

function checkLevels(
  { foes, bosses }: { foes: Table<ClassicFoeRow>; bosses: readonly string[] },
  location: Location,
): void {
  for (const [id, { levels }] of Object.entries(foes))
    if (levels && bosses.includes(id))
      location
        .at('foes', id, 'levels')
        .fault('is not for a boss. Write "levels: null".', { cause: ['bosses'] });
}

/** These rules ask only the supply itself what it does. */
function checkUses({ items }: Content, location: Location): void {
  for (const [id, { kind, effects }] of Object.entries(items)) {
    const use = SUPPLY_HOOKS.find((hook) => effects.some(({ on }) => on === hook));
    if (use && kind !== 'supply')
      location.at('items', id, 'effects').fault(`has ${use}, which is only for a supply.`);
  }
}
