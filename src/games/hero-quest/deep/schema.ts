import * as v from 'valibot';
import type { Frame } from '../../../engine/frame.js';
import {
  eventOf,
  type Infer,
  listOf,
  pointEntries,
  prose,
  signedNumber,
  wholeNumber,
} from '../../../engine/schema.js';
import { ENDINGS, PEOPLE } from '../shared/content/terms.js';
import { landOf, sharedSchemasFor, type Unworded } from '../shared/schema.js';
import { MOST_FOES } from './content/hooks.js';
import type { DeepContent } from './content/shape.js';

/** The shared schemas, with what the long night adds. */
export function schemasFor(content: DeepContent) {
  const shared = sharedSchemasFor(content);
  const person = v.picklist(PEOPLE);
  const idIn = (table: object) => v.picklist(Object.keys(table));
  const count = wholeNumber();
  const calling = idIn(content.callings);
  const perk = idIn(content.perks);
  const quirk = idIn(content.quirks);
  const site = v.picklist(content.sites);
  const { hero: heroView, foe: foeView } = shared.view.entries;
  const { kind, maxHealth, usualAttack, move, facing } = foeView.wrapped.entries;

  const build = { calling: v.nullable(calling), perks: listOf(perk), focus: count };
  const foe = {
    kind,
    health: count,
    maxHealth,
    usualAttack,
    move,
    /** The moves that it has yet to draw before it shuffles again. */
    deck: listOf(move, 100),
    /** From 1. */
    stage: wholeNumber(1),
    poison: count,
    /** Added to its attack. */
    fury: signedNumber,
    quirk: v.nullable(quirk),
  };
  const battleEntries = {
    /** An index into the foes. */
    target: wholeNumber(0, MOST_FOES),
    /** Turns played so far. */
    round: count,
    /** Added to the hero's attack, and the share added to the next turn of it. */
    fury: count,
    edge: v.pipe(v.number(), v.minValue(0), v.maxValue(1000)),
    /** Whether the hero blocked last turn, and so blocks less well. */
    isTired: v.boolean(),
    facing,
  };
  const foeSeen = v.object({ ...foeView.wrapped.entries, ...foe });
  const hasTarget = ({ foes, target }: { foes: readonly unknown[]; target: number }) => target < foes.length;
  const shelf = listOf(v.object({ item: idIn(content.items), price: count, left: count }));
  const minutes = v.pipe(v.number(), v.minValue(-1e9), v.maxValue(1e9));

  const view = v.object({
    ...shared.view.entries,
    hero: v.object({ ...heroView.entries, ...build, mostFocus: count }),
    /** The hero's target. */
    foe: v.nullable(foeSeen),
    /** Present with `foe`. Its foes include the fallen. */
    battle: v.nullable(
      v.pipe(
        v.object({ ...battleEntries, foes: listOf(foeSeen, MOST_FOES) }),
        v.check((battle) => hasTarget(battle), 'No such target'),
      ),
    ),
    /** The fire's clock. */
    minutes: count,
    /** The side sites on the map, each with the minute at which the fire will take it. */
    sites: listOf(v.object({ id: site, name: prose, ...pointEntries(landOf(content)), burnsAt: count })),
    /** The townspeople whose care is used up. */
    tended: listOf(person),
    /** Empty until the hero has been to the store. */
    shelf,
    /** The next boss's, once it is on the map. */
    quirk: v.nullable(quirk),
  });

  const inBattle = [
    eventOf(['harmed'], {
      by: v.picklist(['hero', 'foe']),
      cause: v.picklist(['burst', 'poison', 'reflect', 'thorns']),
      damage: count,
    }),
    eventOf(['used'], { deed: v.pipe(v.string(), v.maxLength(200)) }),
    eventOf(['leeched'], { healed: count }),
    eventOf(['drained', 'enraged'], { amount: count }),
    eventOf(['gained-gold', 'lost-gold'], { amount: count }),
    eventOf(['staged'], { stage: count }),
    eventOf(['stopped', 'felled', 'joined'], {}),
  ] as const;
  const event = v.variant('type', [
    ...shared.event.options,
    ...inBattle,
    eventOf(['called'], { calling }),
    eventOf(['perked'], { perk }),
    eventOf(['hurt'], { damage: count }),
    eventOf(['fire-spread'], { hour: count }),
    eventOf(['lesson', 'aimed'], {}),
  ]);

  const { hero, world } = shared.state.entries;

  const state = v.pipe(
    v.object({
      ...shared.state.entries,
      hero: v.object({ ...hero.entries, ...build }),
      world: v.object({
        ...world.entries,
        minutes,
        sites: listOf(v.object({ id: site, ...pointEntries(landOf(content)), known: v.boolean() })),
        quirks: listOf(quirk),
        tended: listOf(person),
      }),
      /** `stocked` is how many there are after each boss. */
      store: listOf(v.object({ item: idIn(content.items), percent: count, stocked: count, left: count })),
      /** The rules that have been told. */
      lessons: listOf(v.pipe(v.string(), v.maxLength(40)), 100),
      phase: v.variant('name', [
        ...shared.phaseRecords,
        v.object({ name: v.literal('calling') }),
        v.object({
          name: v.literal('perk'),
          offer: v.pipe(
            listOf(perk, 20),
            v.check((ids) => ids.length > 0 && new Set(ids).size === ids.length, 'No perk can be picked'),
          ),
        }),
        v.object({ name: v.literal('epilogue'), ending: v.picklist(ENDINGS), recalled: count }),
        v.object({
          name: v.picklist(['challenge', 'battle', 'fallen']),
          battle: v.pipe(
            v.object({ ...battleEntries, foes: listOf(v.object(foe), MOST_FOES) }),
            v.check((battle) => hasTarget(battle), 'No such target'),
          ),
        }),
      ]),
    }),
    v.check(
      ({ hero, phase }) => (hero.health === 0) === (phase.name === 'fallen'),
      'Only the fallen have no health',
    ),
  );
  return {
    phases: [...shared.phases, 'calling', 'perk', 'epilogue'] as const,
    view,
    event,
    battleEvent: v.variant('type', [...shared.battleEvent.options, ...inBattle]),
    state,
  };
}

type Schemas = ReturnType<typeof schemasFor>;

export type DeepPhase = Schemas['phases'][number];
export type DeepView = Infer<Schemas['view']>;
export type DeepEvent = Infer<Schemas['event']>;
export type DeepState = Infer<Schemas['state']>;
export type DeepQuestFrame = Frame<DeepView, DeepEvent, DeepPhase>;

export type BattleView = NonNullable<DeepView['battle']>;
export type BattleRecord = Extract<DeepState['phase'], { battle: unknown }>['battle'];
export type DeepFoeRecord = BattleRecord['foes'][number];
/** What happened in a turn of battle, before it is put into words. */
export type DeepBattleFact = Unworded<Infer<Schemas['battleEvent']>>;
