import { InputError } from '../../engine/errors.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { checkedSeed } from '../../engine/settings.js';
import { contestantFor } from '../find-contestant.js';
import { type Housing, withoutSeed } from '../processes/housing.js';
import { checkedCount, checkedGames, DEFAULT_GAMES } from '../schedule.js';
import type { Plan } from './plan.js';

/** In milliseconds. */
export const MOVE_TIME = 2000;
const START_TIME = 10_000;
const LONGEST_WAIT = 86_400_000;

const MOST_JOBS = 256;
const MOST_BOTS = 500;

/** The flags of a run, as they were typed. */
export interface RunFlags {
  readonly games?: string | undefined;
  readonly jobs?: string | undefined;
  readonly moveTime?: string | undefined;
  readonly startTime?: string | undefined;
}

/** How a command runs users' bots. `moveTime` holds unless its flag is given. */
interface Terms extends Pick<Housing, 'hostScript' | 'showsLogs'> {
  readonly seed: string;
  readonly moveTime?: number;
}

/** What a command decides for itself. */
type Outline = Omit<Plan, 'games' | 'jobs' | 'housing'> & Terms;

/** Throws an InputError if a flag, the seed or a bot can't be used. */
export function planFor(ruleset: Ruleset, outline: Outline, flags: RunFlags): Plan {
  const games = flags.games === undefined ? DEFAULT_GAMES : checkedGames(parseCount(flags.games));
  const jobs = Math.min(games, countIn(flags.jobs, 'The number of jobs', MOST_JOBS) ?? 1);
  const housing = housingFor(outline, flags);
  if (outline.bots.length > MOST_BOTS)
    throw new InputError(`There is room for ${MOST_BOTS} bots at most. Split them into groups.`);
  // A mistyped name or path is refused here, before any game is played.
  const bots = outline.bots.map((typed) => contestantFor(typed, ruleset, housing).name);
  return { ...outline, bots, seed: checkedSeed(outline.seed), games, jobs, housing };
}

export function housingFor({ hostScript, showsLogs, seed, moveTime }: Terms, flags: RunFlags): Housing {
  return {
    hostScript,
    showsLogs,
    environment: withoutSeed(process.env, seed),
    moveTime: countIn(flags.moveTime, 'The move time, in milliseconds,', LONGEST_WAIT) ?? moveTime,
    startTime: countIn(flags.startTime, 'The start time, in milliseconds,', LONGEST_WAIT) ?? START_TIME,
  };
}

function countIn(text: string | undefined, what: string, most: number): number | undefined {
  return text === undefined ? undefined : checkedCount(what, parseCount(text), most);
}

/** Digits, perhaps grouped in threes as 1,000 or 1_000. Anything else is no number: "1,5" isn't 15. */
function parseCount(text: string): number | undefined {
  return /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text.trim()) ? Number(text.replace(/[,_]/g, '')) : undefined;
}
