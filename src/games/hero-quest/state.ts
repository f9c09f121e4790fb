import * as v from 'valibot';
import { listOf, mapOf, pointEntries, prose, wholeNumber } from '../../engine/schema.js';
import {
  BEASTS,
  BOSSES,
  DECISIONS,
  ENDINGS,
  FACINGS,
  FOE_MOVES,
  GEAR,
  SUPPLIES,
  WARES,
  WEAPONS,
} from './ids.js';
import { FULL_HEALTH } from './items.js';
import { ASKERS } from './story/decisions.js';
import { LAND } from './world/ground.js';

const pointFields = pointEntries(LAND);
const point = v.object(pointFields);
export const supplies = v.pipe(v.array(v.picklist(SUPPLIES)), v.maxLength(20), v.readonly());
export const decisions = listOf(v.picklist(DECISIONS), DECISIONS.length);
export const bossCount = wholeNumber(0, BOSSES.length);
export const foeKind = v.picklist([...BEASTS, ...BOSSES]);

const figure = wholeNumber(0, 99_999);
export const range = v.pipe(
  v.strictTuple([figure, figure]),
  v.check(([low, high]) => low <= high, 'The range runs backwards'),
  v.readonly(),
);

export const heroFields = {
  ...pointFields,
  health: wholeNumber(0, FULL_HEALTH),
  experience: wholeNumber(),
  weapon: v.picklist(WEAPONS),
  woundUp: v.boolean(),
  gear: v.pipe(listOf(v.picklist(GEAR), GEAR.length), v.readonly()),
  items: supplies,
  hides: wholeNumber(),
  gold: wholeNumber(),
  companion: v.boolean(),
};

export const foeFields = {
  kind: foeKind,
  name: prose,
  health: wholeNumber(1, 99_999),
  maxHealth: wholeNumber(1, 99_999),
  usualAttack: range,
  speed: figure,
  armour: figure,
  facing: v.picklist(FACINGS),
  move: v.picklist(FOE_MOVES),
  beat: figure,
  killingBlows: wholeNumber(0, 9),
};

const foe = v.pipe(
  v.object(foeFields),
  v.check(({ health, maxHealth }) => health <= maxHealth, 'The foe has more than its full health'),
);

const person = v.object({
  ...pointFields,
  known: v.boolean(),
  visits: wholeNumber(),
  /** The chapter whose news was the last thing they said. */
  chapterHeard: v.nullable(bossCount),
});

const loot = v.object({ ...pointFields, items: supplies });

const groundRows = v.pipe(
  mapOf(LAND),
  v.check((rows) => /^[.^~Tx?]*$/.test(rows.join('')), 'Only ground belongs here'),
);

const world = v.object({
  ground: groundRows,
  /** The ground as far as it has been seen. */
  chart: groundRows,
  people: v.object({
    mapmaker: person,
    storekeeper: person,
    hunter: person,
    healer: person,
    veteran: person,
    child: person,
  }),
  lairs: v.object({ giant: point, duellist: point, flier: point, sleeper: point }),
  boss: v.object({ known: v.boolean(), met: v.boolean() }),
  loot: listOf(loot, 10),
});

const plot = v.object({
  bossesBeaten: bossCount,
  continued: v.boolean(),
  decisions,
  /** Whether the hero has been told where healing is free. */
  advised: v.boolean(),
  waste: wholeNumber(),
});

const scene = v.picklist([...ASKERS, 'aftermath', 'homecoming']);

const phase = v.variant('name', [
  v.object({ name: v.picklist(['explore', 'shop']) }),
  v.object({ name: v.literal('talk'), scene }),
  v.object({
    name: v.picklist(['challenge', 'battle', 'fallen']),
    foe,
    lacked: listOf(v.picklist(WARES), 20),
  }),
  v.object({ name: v.literal('ended'), ending: v.picklist(ENDINGS) }),
]);

export const stateSchema = v.pipe(
  v.object({ hero: v.object(heroFields), cameFrom: point, world, plot, phase }),
  v.check(
    (state) => (state.hero.health === 0) === (state.phase.name === 'fallen'),
    'Only the fallen have no health',
  ),
  v.check(
    ({ plot, phase }) =>
      plot.bossesBeaten < (plot.continued ? BOSSES.length : BOSSES.length - 1) ||
      phase.name === 'ended' ||
      (phase.name === 'talk' &&
        (phase.scene === 'aftermath' || phase.scene === 'homecoming') &&
        plot.bossesBeaten < BOSSES.length),
    'No boss is left to fight',
  ),
);

export type State = v.InferOutput<typeof stateSchema>;
export type WorldRecord = v.InferOutput<typeof world>;
export type PersonRecord = v.InferOutput<typeof person>;
export type LootRecord = v.InferOutput<typeof loot>;
export type Plot = Omit<v.InferOutput<typeof plot>, 'decisions'> & {
  decisions: readonly (typeof DECISIONS)[number][];
};
export type SceneId = v.InferOutput<typeof scene>;
