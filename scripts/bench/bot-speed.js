// Whole games a second by `best`, for each rule set, with the start of the process included.
import { commandOf, RULESETS } from '../../test/support/playing.js';
import { BIN, row, timed } from './measure.js';

const CLASSIC_GAMES = { 'monster-run': 5000, 'hero-quest': 1000, dungeon: 2000 };
const DEEP_GAMES = { 'monster-run': 1000, 'hero-quest': 250, dungeon: 250 };

export async function botSpeed() {
  const rows = [];
  for (const ruleset of RULESETS) {
    const games = (ruleset.variant.rules === 'deep' ? DEEP_GAMES : CLASSIC_GAMES)[ruleset.id];
    const args = [BIN, 'simulate', ...commandOf(ruleset), '--games', `${games}`, '--seed', 'bench'];
    const { milliseconds } = await timed(process.execPath, args);
    const rate = Math.round((1000 * games) / milliseconds);
    rows.push(row(`${ruleset.title}: games by \`best\``, `${rate} /s`, '', '', '', undefined));
  }
  return rows;
}
