import * as v from 'valibot';
import { DIRECTIONS } from '../../engine/grid.js';
import { listOf, prose, wholeNumber } from '../../engine/schema.js';
import { CATCHES_TO_EVOLVE, FRIENDLY_KINDS, MONSTERS_OF_A_KIND, ORDINARY_KINDS, ROOM } from './content.js';
import type { DungeonEvent, MonsterKind } from './frame.js';

/** Skill and health size the loops of battles and forecasts, so both are bounded, though loosely. */
const LARGEST_STAT = 60;
const LARGEST_ORDINARY_STAT = LARGEST_STAT / CATCHES_TO_EVOLVE;

export const stat = wholeNumber(0, LARGEST_STAT);
export const ordinaryStat = wholeNumber(1, LARGEST_ORDINARY_STAT);
export const row = wholeNumber(0, ROOM.height - 1);

const friendlyKind = v.picklist(FRIENDLY_KINDS);
const monsterKind = v.picklist([...ORDINARY_KINDS, 'skeletor']);

export const friendlyEntries = { kind: friendlyKind, skill: ordinaryStat, health: ordinaryStat };

export const evolvedSchema = v.nullable(
  v.object({ kind: friendlyKind, skill: stat, health: stat, modifier: stat }),
);

export function monsterList<M extends { kind: MonsterKind }>(
  monster: v.GenericSchema<unknown, M>,
  mostOfAKind = MONSTERS_OF_A_KIND,
): v.GenericSchema<unknown, readonly M[]> {
  const fits = (monsters: readonly M[]) =>
    ORDINARY_KINDS.every((kind) => monsters.filter((other) => other.kind === kind).length <= mostOfAKind);
  return v.pipe(listOf(monster), v.check(fits, `There are more than ${mostOfAKind} of one kind`));
}

export const collectionSchema = monsterList(v.object(friendlyEntries), CATCHES_TO_EVOLVE - 1);

const text = prose;
const isNew = v.boolean();
const count = wholeNumber();

export const eventSchema: v.GenericSchema<unknown, DungeonEvent> = v.variant('type', [
  v.object({ type: v.literal('moved'), direction: v.picklist(DIRECTIONS), isNew, text }),
  v.object({ type: v.literal('warning'), isNew, text }),
  v.object({ type: v.literal('met'), kind: monsterKind, isNew, text }),
  v.object({ type: v.literal('rolled'), value: count, text }),
  v.object({ type: v.picklist(['caught', 'fled', 'left', 'evolved']), kind: friendlyKind, text }),
  v.object({
    type: v.literal('round'),
    ...{ die: count, foeDie: count, total: count, foeTotal: count, health: stat, foeHealth: stat },
    text,
  }),
  v.object({ type: v.picklist(['victory', 'defeat']), kind: monsterKind, text }),
  v.object({ type: v.picklist(['woke', 'thrown-back', 'escaped', 'stranded']), text }),
]);
