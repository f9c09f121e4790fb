import { MODES } from '../../src/games/index.js';
import { describeConformance } from '../support/conformance.js';

for (const mode of MODES) describeConformance(mode);
