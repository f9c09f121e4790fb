import { readFileSync } from 'node:fs';
import { historyOf } from '../../src/app/history.js';
import { recordOfPlay } from '../../src/app/records/game-record.js';
import { keptGameOf } from '../../src/app/records/record-store.js';
import { Session } from '../../src/app/session.js';
import { rulesetOf } from '../support/playing.js';

/** Whole games, each of which only just earns a feat or only just misses one. */
export const PLAYED = JSON.parse(readFileSync('test/records/games.json', 'utf8'));

/** One of those games, played up to the choice at `end`. */
export function sessionOf({ mode, options, seed, choices }, end = Infinity, marks = []) {
  const session = Session.start(rulesetOf(mode, options), { seed }, marks);
  for (const choice of choices.split(' ').slice(0, end)) session.play(choice);
  return session;
}

export const recordOf = (chronicle, session) =>
  recordOfPlay(chronicle, keptGameOf('', session), '', historyOf(session));

export const featsOf = (chronicle, session) => recordOf(chronicle, session).feats;
