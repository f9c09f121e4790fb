import { describeConformance } from '../support/conformance.js';
import { RULESETS } from '../support/playing.js';

/** Their games are long, and their hints search. */
const FEWER_SEEDS = { 'Deep Dungeon': 3, 'Deep Hero Quest': 3 };

for (const ruleset of RULESETS) describeConformance(ruleset, FEWER_SEEDS[ruleset.title]);
