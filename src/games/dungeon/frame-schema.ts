import * as v from 'valibot';
import { mapOf, pointEntries, signedNumber, wholeNumber } from '../../engine/schema.js';
import { MONSTERS_OF_A_KIND, ROOM } from './content.js';
import {
  collectionSchema,
  eventSchema,
  evolvedSchema,
  friendlyEntries,
  monsterList,
  row,
  stat,
} from './schema-parts.js';

const unmetCount = wholeNumber(0, MONSTERS_OF_A_KIND);

const foeSchema = v.variant('kind', [
  v.object(friendlyEntries),
  v.object({ kind: v.picklist(['octopod', 'skeletor']), skill: stat, health: stat }),
]);

export const dungeonFrameSchema = {
  phases: ['explore', 'friendly', 'battle'],
  event: eventSchema,
  view: v.object({
    score: signedNumber,
    map: mapOf(ROOM),
    exitRow: v.nullable(row),
    player: v.object({ ...pointEntries(ROOM), skill: stat, health: stat }),
    nearby: wholeNumber(0, 8),
    collection: collectionSchema,
    evolved: evolvedSchema,
    foe: v.nullable(foeSchema),
    waiting: monsterList(v.object({ ...friendlyEntries, ...pointEntries(ROOM) })),
    unmet: v.object({ bugbear: unmetCount, platypie: unmetCount, emoo: unmetCount }),
  }),
};
