import { existsSync } from 'node:fs';
import { ConformanceSuite } from '../../src/authoring/conformance/suite.js';
import { RULESETS } from '../support/playing.js';

/** A game without a secrets file must have nothing to reveal. */
async function secretsOf({ id, variant: { rules } }) {
  const file = `test/games/${id}${rules === 'classic' ? '' : `/${rules}`}/secrets.ts`;
  return existsSync(file) ? (await import(`../../${file}`)).withOtherSecrets : 'none';
}

/** Their games are long, and their hints search. */
const FEWER_GAMES = { 'Deep Dungeon': 3, 'Deep Hero Quest': 3 };

test.each(RULESETS)('$title passes the conformance suite, without a warning', async (ruleset) => {
  const games = FEWER_GAMES[ruleset.title] ?? 24;
  const suite = new ConformanceSuite({ ruleset, secrets: await secretsOf(ruleset) }, { games });
  expect(suite.run()).toEqual([]);
  expect(suite.testGames).toHaveLength(games);
});
