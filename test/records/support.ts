import { readFileSync } from 'node:fs';
import { recordOfPlay } from '../../src/app/records/game-record.js';
import { Session } from '../../src/app/session.js';
import { rulesetOf } from '../support/playing.js';

/** Whole games, each of which only just earns a feat or only just misses one. */
export const PLAYED = JSON.parse(readFileSync('test/records/games.json', 'utf8'));

export const earning = (feat) => PLAYED.find(({ earns }) => earns.includes(feat));

/** One of those games, played up to the choice at `end`. */
export function sessionOf({ mode, options, seed, choices }, end = Infinity, marks = []) {
  const session = Session.start(rulesetOf(mode, options), { seed }, marks);
  for (const choice of choices.split(' ').slice(0, end)) session.play(choice);
  return session;
}

/** The record of a game whose every turn is in `steps`. */
export function recordOf(chronicle, ruleset, steps) {
  const label = { mode: ruleset.id, ...ruleset.variant, marks: [] };
  return recordOfPlay(chronicle, label, '', { opening: steps[0].before, steps });
}
