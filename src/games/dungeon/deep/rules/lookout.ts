import { capitalised, listed } from '../../../../engine/words.js';
import { HEARD } from '../content/terms.js';
import type { PlainEventType } from '../schema.js';
import type { Delver } from './delver.js';
import type { Floor } from './floor.js';
import type { Party } from './party.js';
import type { Teller } from './teller.js';

/** Looks and listens, puts what is new on the player's map, and says so. */
export function lookAround(floor: Floor, delver: Delver, party: Party, teller: Teller): void {
  const seen: string[] = [];
  const tips: [topic: string, text: string][] = [];
  for (const square of floor.survey(delver)) {
    const [thing, terrain] = [floor.things.at(square), floor.ground.at(square)];
    if (terrain.tip) tips.push([terrain.name, terrain.tip]);
    if (thing && !thing.isKnown) seen.push(`${thing.name} (${thing.symbol})`);
    thing?.discover();
  }

  const heard: [type: PlainEventType, text: string][] = [];
  for (const thing of floor.things) {
    if (thing.isKnown || !thing.call || !floor.hears(delver, thing.position)) continue;
    thing.discover();
    const isStranger = thing.recruit && party.family(thing.recruit.kind).length === 0;
    heard.push([
      isStranger ? 'overheard' : 'heard',
      `${capitalised(thing.call)}: ${thing.name} (${thing.symbol}).`,
    ]);
  }
  for (const foe of floor.foes) {
    if (foe.noted !== 'seen' && floor.sees(delver, foe.position)) {
      foe.noted = 'seen';
      seen.push(`${foe.indefiniteTitle} (${foe.symbol})`);
      tips.push([foe.id, `${capitalised(foe.indefiniteTitle)} ${foe.row.summary}.`]);
    } else if (foe.noted === 'not' && floor.hears(delver, foe.position)) {
      foe.noted = 'heard';
      heard.push(['overheard', `A slither: some Octopod (${HEARD}).`]);
    }
  }

  if (seen.length > 0) teller.say('sighted', `You see ${listed(seen)}.`);
  for (const [type, text] of heard) teller.say(type, text);
  for (const [topic, text] of tips) teller.tip(topic, text);
}
