import * as v from 'valibot';
import { Grid } from '../../../engine/grid.js';
import {
  eventOf,
  type Infer,
  listOf,
  mapOf,
  pointEntries,
  prose,
  wholeNumber,
} from '../../../engine/schema.js';
import type { Content, ItemRow } from './content/shape.js';
import { ENDINGS, FACINGS, PEOPLE } from './content/terms.js';

export const PHASES = ['explore', 'talk', 'shop', 'challenge', 'battle'] as const;

export function landOf({ land }: Content): Grid {
  return new Grid(land.width, land.height);
}

function idsIn(content: Content) {
  const { items, foes, bosses, moves, decisions, tales } = content;
  const itemsOf = (kind: ItemRow['kind']) => Object.keys(items).filter((id) => items[id]?.kind === kind);
  return {
    weapon: v.picklist(itemsOf('weapon')),
    gear: v.picklist(itemsOf('gear')),
    supply: v.picklist(itemsOf('supply')),
    potion: v.picklist(itemsOf('supply')),
    ware: v.picklist(Object.keys(items)),
    foe: v.picklist(Object.keys(foes)),
    boss: v.picklist(bosses),
    move: v.picklist(Object.keys(moves)),
    decision: v.picklist(Object.keys(decisions)),
    tale: v.picklist(Object.keys(tales)),
    bossCount: wholeNumber(0, bosses.length),
    land: landOf(content),
  };
}

type Ids = ReturnType<typeof idsIn>;

function eventSchemas(ids: Ids) {
  const count = wholeNumber();
  const inBattle = [
    eventOf(['attack'], {
      by: v.picklist(['hero', 'foe']),
      hit: v.boolean(),
      /** The die alone, and 0 on a miss. */
      roll: count,
      damage: count,
    }),
    eventOf(['drank'], { item: ids.potion, healed: count, spilled: count }),
    eventOf(['ran'], { escaped: v.boolean() }),
    eventOf(['fed'], { healed: count }),
    eventOf(['telegraph'], { move: ids.move }),
    eventOf(['wound-up', 'wind-up-lost', 'guarded', 'bombed', 'revived'], {}),
  ] as const;
  const event = v.variant('type', [
    ...inBattle,
    eventOf(['moved'], pointEntries(ids.land)),
    eventOf(['said'], { by: v.picklist(PEOPLE) }),
    eventOf(['encounter'], { kind: ids.foe }),
    eventOf(['victory'], { hides: count, gold: count }),
    eventOf(['levelled'], { level: count }),
    eventOf(['healed'], { healed: count }),
    eventOf(['collected'], { items: listOf(ids.supply) }),
    eventOf(['bought', 'dropped'], { item: ids.ware }),
    eventOf(['sold'], { hides: count }),
    eventOf(['decided'], { decision: ids.decision }),
    eventOf(['story', 'notice', 'marked', 'retreated', 'died'], {}),
  ]);
  return { event, battleEvent: v.variant('type', inBattle) };
}

const MOST_HEALTH = 99_999;

function rangeSchema() {
  const end = wholeNumber(0, 100 * MOST_HEALTH);
  return v.pipe(
    v.strictTuple([end, end]),
    v.check(([low, high]) => low <= high, 'The range runs backwards'),
  );
}

/** What Frames and saves both say of the hero and of a foe. */
function fighterEntries(ids: Ids) {
  const figure = wholeNumber(0, MOST_HEALTH);
  const hero = {
    ...pointEntries(ids.land),
    health: figure,
    experience: wholeNumber(),
    weapon: ids.weapon,
    /** Whether a slow weapon is raised, so that the next Fight strikes. */
    woundUp: v.boolean(),
    gear: listOf(ids.gear),
    /** One entry for each thing held. */
    items: listOf(ids.supply),
    hides: wholeNumber(),
    gold: wholeNumber(),
    /** Whether an ally distracts ordinary monsters. */
    companion: v.boolean(),
  };
  const foe = {
    kind: ids.foe,
    name: prose,
    health: wholeNumber(1, MOST_HEALTH),
    maxHealth: wholeNumber(1, MOST_HEALTH),
    /** The range of a plain `strike`, which other moves multiply. */
    usualAttack: rangeSchema(),
    speed: figure,
    /** Taken off each of the hero's blows. */
    armour: figure,
    facing: v.picklist(FACINGS),
    /** What it will do after the hero's next action. */
    move: ids.move,
    /** Its place in its cycle of moves, from 0. */
    beat: figure,
    /** How many it has yet to deal. */
    killingBlows: figure,
  };
  return { hero, foe };
}

function viewSchema(ids: Ids) {
  const count = wholeNumber();
  const { hero, foe } = fighterEntries(ids);
  const marked = { ...pointEntries(ids.land), name: prose };
  const place = v.variant('kind', [
    v.object({ kind: v.literal('fire'), ...marked }),
    v.object({ kind: v.literal('person'), id: v.picklist(PEOPLE), met: v.boolean(), ...marked }),
    v.object({ kind: v.literal('boss'), id: ids.boss, ...marked }),
    v.object({ kind: v.literal('loot'), items: listOf(ids.supply), ...marked }),
  ]);
  return v.object({
    score: count,
    setting: ids.tale,
    /** What to do next, in a sentence. */
    goal: prose,
    /**
     * `@` the hero, `$` the store, `M` the mapmaker, `G` a guide, a digit a boss, `*` loot. The rest is
     * ground: `?` unseen, `.` open, `^` high, `~` wet, `T` wild and `x` the fire.
     */
    map: mapOf(ids.land),
    places: listOf(place, ids.land.width * ids.land.height),
    hero: v.object({
      ...hero,
      maxHealth: count,
      level: count,
      /** Added to every roll of the weapon. */
      attack: count,
      speed: count,
      capacity: count,
    }),
    /** Present in `challenge` and `battle`, and after a defeat. */
    foe: v.nullable(
      v.object({
        ...foe,
        /** 0 for an ordinary monster, else the boss's number. */
        boss: ids.bossCount,
        /** The range of its very next blow, before gear and a guard. */
        attack: rangeSchema(),
      }),
    ),
    bossesBeaten: ids.bossCount,
    decisions: listOf(ids.decision),
    /** Present once the game is won. */
    ending: v.nullable(v.picklist(ENDINGS)),
  });
}

function worldSchema(ids: Ids) {
  const point = pointEntries(ids.land);
  const person = v.object({
    ...point,
    known: v.boolean(),
    visits: wholeNumber(),
    /** The chapter whose news was the last thing they said. */
    chapterHeard: v.nullable(ids.bossCount),
  });
  const ground = v.pipe(
    mapOf(ids.land),
    v.check((rows) => /^[.^~Tx?]*$/.test(rows.join('')), 'Only ground belongs here'),
  );
  return v.object({
    ground,
    /** The ground as far as it has been seen. */
    chart: ground,
    people: v.object(v.entriesFromList(PEOPLE, person)),
    lairs: v.pipe(v.record(v.string(), v.object(point)), v.minEntries(1)),
    boss: v.object({ known: v.boolean(), met: v.boolean() }),
    loot: listOf(v.object({ ...point, items: listOf(ids.supply) }), ids.land.width * ids.land.height),
  });
}

function stateParts(ids: Ids, { decisions }: Content) {
  const { hero, foe } = fighterEntries(ids);
  const plot = v.object({
    bossesBeaten: ids.bossCount,
    continued: v.boolean(),
    decisions: listOf(ids.decision),
    /** Whether the hero has been told where healing is free. */
    advised: v.boolean(),
    waste: wholeNumber(),
  });
  const askers = Object.values(decisions).map(({ asker }) => asker);
  const phaseRecords = [
    v.object({ name: v.picklist(['explore', 'shop']) }),
    v.object({ name: v.literal('talk'), scene: v.picklist([...askers, 'aftermath', 'homecoming']) }),
    v.object({ name: v.literal('ended'), ending: v.picklist(ENDINGS) }),
  ] as const;
  const state = v.object({
    hero: v.object(hero),
    cameFrom: v.object(pointEntries(ids.land)),
    world: worldSchema(ids),
    plot,
  });
  return { state, phaseRecords, foe: v.object(foe) };
}

/** What both rule sets show and save. Each builds its own schemas from these. */
export function sharedSchemasFor(content: Content) {
  const ids = idsIn(content);
  return {
    phases: PHASES,
    view: viewSchema(ids),
    ...eventSchemas(ids),
    ...stateParts(ids, content),
    ware: ids.ware,
  };
}

type Schemas = ReturnType<typeof sharedSchemasFor>;
export type Unworded<Event> = Event extends unknown ? Omit<Event, 'text'> : never;

export type PhaseName = (typeof PHASES)[number];
export type QuestView = Infer<Schemas['view']>;
export type QuestEvent = Infer<Schemas['event']>;
/** All that is saved, but for the phase. */
export type QuestState = Infer<Schemas['state']>;

export type HeroView = QuestView['hero'];
export type FoeView = NonNullable<QuestView['foe']>;
/** Something marked on the map. */
export type Place = QuestView['places'][number];
/** What happened in a turn of battle, before it is put into words. */
export type BattleFact = Unworded<Infer<Schemas['battleEvent']>>;

export type HeroRecord = QuestState['hero'];
export type WorldRecord = QuestState['world'];
/** A phase that holds no battle. */
export type PhaseRecord = Infer<Schemas['phaseRecords'][number]>;
export type SceneId = Extract<PhaseRecord, { name: 'talk' }>['scene'];
