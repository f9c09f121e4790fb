import * as v from 'valibot';
import { listOf, mapOf, pointEntries, prose, wholeNumber } from '../../engine/schema.js';
import type { HeroQuestEvent, HeroQuestView } from './frame.js';
import { BOSSES, DECISIONS, ENDINGS, FOE_MOVES, PEOPLE, PHASES, SETTINGS, WARES } from './ids.js';
import { bossCount, decisions, foeFields, foeKind, heroFields, range, supplies } from './state.js';
import { LAND } from './world/ground.js';

const count = wholeNumber();
const point = pointEntries(LAND);

function event<const T extends readonly string[], F extends v.ObjectEntries>(types: T, fields: F) {
  return v.object({ type: v.picklist(types), ...fields, text: prose });
}

export const eventSchema: v.GenericSchema<unknown, HeroQuestEvent> = v.variant('type', [
  event(['attack'], { by: v.picklist(['hero', 'foe']), hit: v.boolean(), roll: count, damage: count }),
  event(['drank'], { item: v.picklist(['potion', 'super-potion']), healed: count, spilled: count }),
  event(['ran'], { escaped: v.boolean() }),
  event(['fed'], { healed: count }),
  event(['telegraph'], { move: v.picklist(FOE_MOVES) }),
  event(['wound-up', 'wind-up-lost', 'guarded', 'bombed', 'revived'], {}),
  event(['moved'], point),
  event(['said'], { by: v.picklist(PEOPLE) }),
  event(['encounter'], { kind: foeKind }),
  event(['victory'], { hides: count, gold: count }),
  event(['levelled'], { level: count }),
  event(['healed'], { healed: count }),
  event(['collected'], { items: supplies }),
  event(['bought', 'dropped'], { item: v.picklist(WARES) }),
  event(['sold'], { hides: count }),
  event(['decided'], { decision: v.picklist(DECISIONS) }),
  event(['story', 'notice', 'marked', 'retreated', 'died'], {}),
]);

const marked = { ...point, name: prose };

const place = v.variant('kind', [
  v.object({ kind: v.literal('fire'), ...marked }),
  v.object({ kind: v.literal('person'), id: v.picklist(PEOPLE), met: v.boolean(), ...marked }),
  v.object({ kind: v.literal('boss'), id: v.picklist(BOSSES), ...marked }),
  v.object({ kind: v.literal('loot'), items: supplies, ...marked }),
]);

const view: v.GenericSchema<unknown, HeroQuestView> = v.object({
  score: count,
  setting: v.picklist(SETTINGS),
  goal: prose,
  map: mapOf(LAND),
  places: listOf(place, 20),
  hero: v.object({
    ...heroFields,
    maxHealth: count,
    level: count,
    attack: count,
    speed: count,
    capacity: count,
  }),
  foe: v.nullable(v.object({ ...foeFields, boss: bossCount, attack: range })),
  bossesBeaten: bossCount,
  decisions,
  ending: v.nullable(v.picklist(ENDINGS)),
});

export const heroQuestFrameSchema = { phases: PHASES, view, event: eventSchema };
