import type { Location } from '../../../../content/location.js';
import { plan } from '../../../../content/shapes/drawings.js';
import { effectFields } from '../../../../content/shapes/effects.js';
import { each, type GroupOf, group, optional, usually } from '../../../../content/shapes/groups.js';
import { list } from '../../../../content/shapes/lists.js';
import { amount, chance, decimal, integer, range } from '../../../../content/shapes/numbers.js';
import { noun } from '../../../../content/shapes/sentences.js';
import type { Shape } from '../../../../content/shapes/shape.js';
import { table } from '../../../../content/shapes/tables.js';
import { flag, id, name, oneOf, rowOf, text, token } from '../../../../content/shapes/texts.js';
import type { Effect, EffectSource } from '../../../../entities/effect.js';
import { type HookRow, HookTable } from '../../../../entities/hooks.js';
import { portrait, type Tale, tell } from './tale-shape.js';
import { FACINGS, GROUND_IDS, LAND, PEOPLE } from './terms.js';

export const MOST_EFFECT = 1000;
const SMALLEST_LAND = { width: 5, height: 5 };

export const figure = integer(0, 1000);
const points = integer(0, 10_000);
export const steps = range(1, 30);
export const items = list(rowOf('items'), 30);

export const itemFields = <E extends Effect>(effects: Shape<readonly E[]>) => ({
  name: noun,
  kind: oneOf(['supply', 'gear', 'weapon']).about(
    'A supply takes a slot in the bag, and is used once. Gear and weapons work all the time',
  ),
  effects: usually([], effects),
  price: optional(figure.about("Its price. The store doesn't sell an item that has no price")),
  after: optional(integer(0, 9).about('How many bosses must fall before it is on sale')),
  aliases: optional(list(name, 10).about('Other names that the player can type for it')),
  hotkey: optional(token(/^[bijnoptuvxyz]$/, 'one of b i j n o p t u v x y z', (key) => key.toLowerCase())),
  verb: optional(id.about('A verb that the player can type instead of "use"')),
  limit: optional(integer(1, 99).about('The most that anybody can carry')),
  dice: optional(range(0, 1000).about("A weapon's roll, to which the hero's attack is added")),
  covers: optional(id.about("Which of the hero's bare parts it covers")),
  term: optional(name.about("Its name where the calculation of a blow's damage is shown")),
});

/** The keys of an item's effect. It may be on any hook that some kind of item can use. */
export function itemEffectFields(hooks: HookTable, allowed: readonly string[]) {
  const rows = Object.entries(hooks.rows).map(([hook, row]) => [
    hook,
    isForItems(row) ? { ...row, carriers: ['item'] } : row,
  ]);
  return effectFields({
    hooks: new HookTable(Object.fromEntries(rows)),
    carrier: 'item',
    most: MOST_EFFECT,
    allowed,
  });
}

function isForItems({ carriers }: HookRow): boolean {
  return carriers.includes('supply') || carriers.includes('equipment');
}

/** Warns of each effect that would work on another kind of item, but not on this one. */
export function warnOfDeadEffects(hooks: HookTable, { kind, effects }: ItemRow, location: Location): void {
  if (location.isFaulty) return;
  // A supply that raises the fallen is never chosen as an action, so nothing else that it has is read.
  const isReviver = kind === 'supply' && effects.some(({ on }) => on === 'revival');
  const usable = isReviver ? ['revival'] : hooks.carriedBy(kind === 'supply' ? kind : 'equipment');
  for (const [index, { on }] of effects.entries()) {
    const row = hooks.rows[on];
    if (row && isForItems(row) && !usable.includes(on))
      location
        .at('effects', index + 1, 'on')
        .warn('dead-effect', `is ${on}, which does nothing on this kind of item.`);
  }
}

export const moveFields = <E extends Effect>(effects: Shape<readonly E[]>) => ({
  effects: usually([], effects),
  label: optional(name.about('Shown beside the range of its blow')),
  tell: optional(tell),
  ifGuarded: optional(rowOf('moves').about("The foe's next move, if the hero guards against this move")),
  isKillingBlow: optional(flag),
});

/** A boss rolls nothing, and takes the middle of a range. */
export const foeFields = {
  name,
  health: amount(1, 50_000),
  attack: range(0, 1000),
  speed: usually(0, amount(0, 100)),
  portrait: optional(portrait.about('Its portrait, used in every setting')),
  hides: optional(amount(0, 1000)),
  lair: optional(
    steps.about(
      'How many steps from the store a boss is placed. Without this key, it waits where the hero woke',
    ),
  ),
  gold: optional(points),
  drops: optional(items),
};

export const decisionFields = <E extends Effect>(effects: Shape<readonly E[]>) => ({
  name,
  asker: id.about('The id of the person or site that asks the question'),
  isGenerous: usually(false, flag.about('Two generous answers earn the best ending')),
  bringsCompanion: optional(flag),
  effects: usually([], effects),
});

export const battleFields = {
  accuracy: chance.about("An ordinary monster's chance to hit"),
  aim: group({
    level: integer(0, 100),
    faster: integer(-100, 100),
    slower: integer(-100, 100),
    limits: range(1, 100),
  }).about(
    "The hero's chance to hit, in percent, and how much it changes for each point of difference in speed",
  ),
  chanceToRun: group(each(FACINGS, integer(0, 100))).about(
    'The chance to run away, in percent, for each way that the monster can face',
  ),
  facings: list(oneOf(FACINGS), 20, 1).about(
    'The way that an ordinary monster faces is picked from this list',
  ),
  temper: range(0, 100).about('Added to both the lowest and the highest attack of an ordinary monster'),
  growth: group({ strength: decimal(0, 5), speed: decimal(0, 5) }).about(
    "What foes gain with each of the hero's levels",
  ),
  experience: group({ monster: figure, boss: figure }),
};

export const TABLE_RULES = {
  items: { fewest: 1, most: 40 },
  tales: { fewest: 1, most: 9, isCopiedFromFirst: true },
};

export const contentFields = {
  setting: optional(rowOf('tales').about('The tale that is used unless --setting names another')),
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
      'Distances in steps: from the middle to the hill, from the hill to the mapmaker, from the mapmaker to the store, and from the store to each other place',
    ),
    patches: list(oneOf(GROUND_IDS), 30),
  }),

  score: group({
    boss: points,
    level: points,
    win: points,
    thrift: points,
    turnsPerBoss: points,
    healingPerGold: integer(1, 1000).about('Wasting this much healing counts as wasting one gold'),
  }),
  bosses: list(rowOf('foes'), 9, 2).about(
    'The bosses, in the order in which they appear. The last appears only if the player plays on after winning',
  ),
};

export type Table<Row> = Readonly<Record<string, Row>>;
export type ItemRow = GroupOf<ReturnType<typeof itemFields<Effect>>>;
export type MoveRow = GroupOf<ReturnType<typeof moveFields<Effect>>>;
export type DecisionRow = GroupOf<ReturnType<typeof decisionFields<Effect>>>;
export type FoeRow = GroupOf<typeof foeFields>;
/** A number, or a range to roll it from. */
export type Amount = FoeRow['health'];

/** What the content of both rule sets has. */
export interface Content extends GroupOf<typeof contentFields> {
  readonly battle: GroupOf<typeof battleFields> & { readonly guard: EffectSource };
  readonly items: Table<ItemRow>;
  readonly moves: Table<MoveRow>;
  readonly foes: Table<FoeRow>;
  readonly decisions: Table<DecisionRow>;
  readonly tales: Table<Tale>;
}
