import { describeConformance } from '../support/conformance.js';
import { RULESETS } from '../support/playing.js';

for (const ruleset of RULESETS) describeConformance(ruleset);
