import { ConformanceSuite } from '../../src/authoring/conformance/suite.js';

/** Holds a variant of a game, or one made for a test, to what every game must do. */
export function describeConformance(ruleset, games) {
  test('passes the conformance suite', () => {
    const suite = new ConformanceSuite({ ruleset }, { games });
    expect(suite.run().filter(({ isWarning }) => !isWarning)).toEqual([]);
    expect(suite.testGames).toHaveLength(games);
  });
}
