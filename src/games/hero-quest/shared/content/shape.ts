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
import { FACINGS, GROUND_IDS, LAND } from './terms.js';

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
  effects: usually([], effects.about('The numbers that it changes')),
  price: optional(figure.about("Its price. The store doesn't sell an item that has no price")),
  after: optional(integer(0, 9).about('How many bosses must fall before it is on sale')),
  aliases: optional(list(name, 10).about('Other names that the player can type for it')),
  hotkey: optional(
    token(/^[bijnoptuvxyz]$/, 'one of b i j n o p t u v x y z', (key) => key.toLowerCase()).about(
      'The key that uses this supply',
    ),
  ),
  verb: optional(id.about('A verb that the player can type instead of "use"')),
  limit: optional(integer(1, 99).about('The most of this supply that the hero can carry')),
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
  effects: usually([], effects.about('The numbers that it changes')),
  label: optional(name.about('Shown beside the range of its blow')),
  tell: optional(tell),
  ifGuarded: optional(rowOf('moves').about("The foe's next move, if the hero guards against this move")),
  isKillingBlow: optional(
    flag.about(
      'Classic rules only. A foe with the effect killing-blows uses the first move that is marked so',
    ),
  ),
});

/** A boss rolls nothing, and takes the middle of a range. */
export const foeFields = {
  name,
  health: amount(1, 50_000).about('Its health. A boss takes the middle of a range'),
  attack: range(0, 1000).about('The range of the damage of its blow'),
  speed: usually(
    0,
    amount(0, 100).about(
      'Classic rules only. Its speed. A monster that is faster than the hero strikes first',
    ),
  ),
  portrait: optional(portrait.about('Its portrait, used in every setting')),
  hides: optional(
    amount(0, 1000).about('How many hides an ordinary monster leaves. A hide is worth one gold'),
  ),
  lair: optional(
    steps.about(
      'How many steps from the store a boss is placed. Without this key, it waits where the hero woke',
    ),
  ),
  gold: optional(points.about('The gold that a boss leaves')),
  drops: optional(items.about('The items that a boss leaves')),
};

export const decisionFields = <E extends Effect>(effects: Shape<readonly E[]>) => ({
  name,
  asker: id.about('The id of the person or site that asks the question'),
  isGenerous: usually(false, flag.about('Counts towards the best ending, "hearth"')),
  bringsCompanion: optional(
    flag.about('Sets "companion" in the hero\'s view. Any help in play comes from the effects'),
  ),
  effects: usually([], effects.about('The numbers that it changes')),
});

export const battleFields = {
  accuracy: chance.about("Classic rules only. An ordinary monster's chance to hit"),
  aim: group({
    level: integer(0, 100).about('The chance when the hero and the foe have the same speed'),
    faster: integer(-100, 100).about('Added for each point of speed by which the hero is faster'),
    slower: integer(-100, 100).about('Added for each point of speed by which the hero is slower'),
    limits: range(1, 100).about('The lowest and the highest that the chance can be'),
  }).about("Classic rules only. The hero's chance to hit, in percent"),
  chanceToRun: group(
    each(
      {
        toward: 'When it faces the hero',
        away: 'When it faces away',
        opposite: 'When it has its back to the hero',
      },
      integer(0, 100),
    ),
  ).about('The chance to run away, in percent, for each way that the monster can face'),
  facings: list(oneOf(FACINGS), 20, 1).about(
    'The way that an ordinary monster faces is picked from this list',
  ),
  temper: range(0, 100).about(
    'Classic rules only. A roll in this range is added to every blow of an ordinary monster',
  ),
  growth: group({
    strength: decimal(0, 5).about(
      "Added to a monster's health, and half as much to its attack. A boss gains this much armour, if it has any",
    ),
    speed: decimal(0, 5).about("Added to a foe's speed"),
  }).about("Classic rules only. What foes gain with each of the hero's levels"),
  experience: group({
    monster: figure.about('For each ordinary monster'),
    boss: figure.about('For a boss'),
  }).about('The experience that the hero gains from a win'),
};

export const TABLE_RULES = {
  items: { fewest: 1, most: 40 },
  tales: { fewest: 1, most: 9, isCopiedFromFirst: true },
};

export const contentFields = {
  setting: optional(rowOf('tales').about('The tale that is used unless --setting names another')),
  map: optional(plan(SMALLEST_LAND, LAND).about('A world drawn by hand, with @ where the hero wakes')),
  hero: group({
    health: integer(1, 9999).about("The hero's full health"),
    attack: figure.about("Added to the weapon's roll"),
    speed: integer(0, 100).about("Classic rules only. It decides the hero's aim, and who strikes first"),
    perLevel: group({
      attack: integer(0, 100).about('The gain in attack'),
      speed: integer(0, 100).about('The gain in speed'),
    }).about('What the hero gains with each level'),
    levels: list(points, 20, 1).about('The experience at which each level begins'),
    slots: integer(0, 30).about('How many supplies the bag holds'),
    weapon: rowOf('items').about("The id of the hero's weapon"),
    gear: items.about('The ids of the gear that the hero wears'),
    items: items.about('The ids of the supplies in the bag'),
    hides: integer(0, 1_000_000).about('The hides that the hero has'),
    gold: integer(0, 1_000_000).about('The gold that the hero has'),
    badlyHurt: integer(0, 9999).about(
      'Classic rules only. At this health or less, the hero is told where healing is free',
    ),
    bare: table(text(20), { most: 4 }).about('What the status says of each part that no gear covers'),
  }).about('The hero at the start of the game'),
  land: group({
    width: integer(SMALLEST_LAND.width, LAND.width).about('The number of columns'),
    height: integer(SMALLEST_LAND.height, LAND.height).about('The number of rows'),
    sight: integer(0, 15).about('How far the hero sees, a diagonal counting as one'),
    encounters: group({
      wild: chance.about('On wild ground'),
      elsewhere: chance.about('On any other ground'),
    }).about('The chance that a step meets a monster'),
    steps: group(
      each(
        {
          mapmaker: 'From the hill to the mapmaker',
          storekeeper: 'From the mapmaker to the store',
          hunter: 'From the store to the hunter',
          healer: 'From the store to the healer',
          veteran: 'From the store to the veteran',
          child: 'From the store to the child',
          hill: 'From the middle of the land to the hill where the hero wakes',
          huntingGround: 'From the store to a patch of wild ground',
        },
        steps,
      ),
    ).about('The range of each distance, in steps'),
    patches: list(oneOf(GROUND_IDS), 30).about('Each entry puts one patch of that ground at a random place'),
  }).about('The world, and how it is generated when there is no map'),

  score: group({
    boss: points.about('The points for each boss that is beaten'),
    level: points.about('The points for each level that is gained'),
    win: points.about('The points for winning'),
    thrift: points.about('A bonus for winning, which goes down by one for each gold that is wasted'),
    turnsPerBoss: points.about(
      'A bonus for winning: this much for each boss that is beaten, less one for each turn of the game',
    ),
    healingPerGold: integer(1, 1000).about('Wasting this much healing counts as wasting one gold'),
  }).about('The score'),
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
