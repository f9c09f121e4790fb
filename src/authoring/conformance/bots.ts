import { chooseAtRandom } from '../../engine/choices.js';
import type { Bot } from '../../engine/frame.js';
import type { Ruleset } from '../../engine/ruleset.js';

export const TESTERS = ['best', 'erratic', 'random'] as const;

const SLIPS = 0.15;

/** A bot by name. `erratic` is `best` with slips, which reaches deep states that neither would alone. */
export function botOf(ruleset: Ruleset, name: string): Bot {
  if (name === 'erratic') {
    const best = botOf(ruleset, 'best');
    return (frame, random) => (random() < SLIPS ? chooseAtRandom : best)(frame, random);
  }
  return ruleset.advisor.botNamed(name).choose;
}
