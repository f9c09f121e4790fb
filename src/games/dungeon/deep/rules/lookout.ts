import { capitalised, listed } from '../../../../engine/words.js';
import type { Delver } from './delver.js';
import { type Floor, HEARD } from './floor.js';
import type { Teller } from './teller.js';

/** Looks and listens, puts what is new on the player's map, and says so. */
export function lookAround(floor: Floor, delver: Delver, teller: Teller): void {
  const seen: string[] = [];
  const tips: [topic: string, text: string][] = [];
  for (const square of floor.survey(delver)) {
    const [thing, terrain] = [floor.things.at(square), floor.ground.at(square)];
    if (terrain.tip) tips.push([terrain.name, terrain.tip]);
    if (thing && !thing.isKnown) seen.push(`${thing.name} (${thing.symbol})`);
    thing?.discover();
  }

  const calls: string[] = [];
  const heard: string[] = [];
  for (const thing of floor.things) {
    if (thing.isKnown || !thing.call || !floor.hears(delver, thing.position)) continue;
    thing.discover();
    calls.push(`${thing.call}: ${thing.name} (${thing.symbol})`);
  }
  for (const foe of floor.foes) {
    if (foe.noted !== 'seen' && floor.sees(delver, foe.position)) {
      foe.noted = 'seen';
      seen.push(`${foe.indefiniteTitle} (${foe.symbol})`);
      tips.push([foe.id, `${capitalised(foe.indefiniteTitle)} ${foe.row.summary}.`]);
    } else if (foe.noted === 'not' && floor.hears(delver, foe.position)) {
      foe.noted = 'heard';
      heard.push(`a slither: some Octopod (${HEARD})`);
    }
  }

  if (seen.length > 0) teller.say('sighted', `You see ${listed(seen)}.`);
  for (const call of calls) teller.say('heard', `${capitalised(call)}.`);
  for (const sound of heard) teller.say('sighted', `${capitalised(sound)}.`);
  for (const [topic, text] of tips) teller.tip(topic, text);
}
