import * as v from 'valibot';
import { runningCount as count, type Schema } from '../engine/schema.js';
import type { Report } from './report.js';

const interval = v.strictTuple([v.number(), v.number()]);
const extreme = v.nullable(v.object({ score: v.number(), seed: v.string() }));
const histogram = v.array(v.object({ from: v.number(), to: v.number(), games: count }));

/** What `simulate --json` prints. TypeScript holds it to the type, which has the comments that users see. */
export const reportSchema: Schema<Report> = v.object({
  format: v.literal(1),
  mode: v.string(),
  bot: v.string(),
  seed: v.string(),
  options: v.record(v.string(), v.string()),
  turnLimit: count,
  games: count,
  won: count,
  lost: count,
  unfinished: count,
  moves: count,
  winRate: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  winRateInterval: interval,
  meanScore: v.number(),
  meanScoreInterval: v.nullable(interval),
  meanTurns: v.number(),
  lowest: extreme,
  highest: extreme,
  losses: v.array(v.object({ cause: v.string(), games: count, seed: v.string() })),
  scoreHistogram: histogram,
  turnHistogram: histogram,
});
