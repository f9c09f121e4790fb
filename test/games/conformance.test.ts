import { describeConformance } from '../support/conformance.js';
import { RULESETS } from '../support/playing.js';

/** Its games are long, and its hints search. */
const FEWER_SEEDS = { 'Deep Dungeon': 3 };

for (const ruleset of RULESETS) describeConformance(ruleset, FEWER_SEEDS[ruleset.title]);
