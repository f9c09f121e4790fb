import { isFolder, moduleFile } from '../../authoring/modules/sources.js';
import { InputError } from '../../engine/errors.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { checkedSeed } from '../../engine/settings.js';
import { Briefing, type Prose } from '../briefing.js';
import { builtInBot, type Contestant } from '../contestant.js';
import type { BotSettings } from '../processes/bot-process.js';
import { ExecBot } from '../processes/exec-bot.js';
import { ModuleBot } from '../processes/module-bot.js';
import { shellCommand } from '../processes/process-tree.js';
import { pythonCommand } from '../processes/python.js';
import { checkedCount, checkedGames, DEFAULT_GAMES } from '../simulation.js';
import type { Plan } from './job.js';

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
  readonly text?: boolean | undefined;
}

/** How a command runs users' bots. `moveTime` holds unless its flag is given. */
interface BotTerms extends Pick<BotSettings, 'hostScript' | 'showsLogs'> {
  readonly seed: string;
  readonly moveTime?: number;
}

/** What a command decides for itself. */
type Outline = Omit<Plan, 'games' | 'jobs' | 'botSettings'> & BotTerms;

/** Throws an InputError if a flag, the seed or a bot can't be used. */
export function planFor(ruleset: Ruleset, outline: Outline, flags: RunFlags): Plan {
  const games = flags.games === undefined ? DEFAULT_GAMES : checkedGames(parseCount(flags.games));
  const jobs = Math.min(games, countIn(flags.jobs, 'The number of jobs', MOST_JOBS) ?? 1);
  const botSettings = botSettingsFor(outline, flags);
  if (outline.bots.length > MOST_BOTS)
    throw new InputError(`The arena takes at most ${MOST_BOTS} bots. Split them into groups.`);
  // A mistyped name or path is refused here, before any game is played.
  const bots = outline.bots.map((typed) => contestantFor(typed, ruleset, botSettings).name);
  return { ...outline, bots, seed: checkedSeed(outline.seed), games, jobs, botSettings, text: flags.text };
}

export function botSettingsFor(
  { hostScript, showsLogs, seed, moveTime }: BotTerms,
  flags: RunFlags,
): BotSettings {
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
export function parseCount(text: string): number | undefined {
  return /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text.trim()) ? Number(text.replace(/[,_]/g, '')) : undefined;
}

const EXEC = 'exec:';

/** The bot that a typed BOT names. Nothing is started until it has to play. Throws an InputError if there is none. */
export function contestantFor(
  typed: string,
  ruleset: Ruleset,
  botSettings: BotSettings,
  prose?: Prose,
): Contestant {
  const briefing = new Briefing(ruleset, prose);
  if (typed.startsWith(EXEC)) {
    const command = typed.slice(EXEC.length).trim();
    if (command) return new ExecBot(typed, shellCommand(command), botSettings, briefing);
    throw new InputError('exec: needs a command, in quotes if it has spaces: "exec:python3 bot.py".');
  }
  // The name of a built-in bot has no dot or slash.
  const isBuiltIn = ruleset.advisor.bots().some(({ name }) => name === typed);
  if (isBuiltIn || !(/[./\\]/.test(typed) || isFolder(typed))) return builtInBot(ruleset, typed);
  const file = moduleFile(typed, 'bot');
  if (/\.py$/i.test(typed)) return new ExecBot(typed, pythonCommand(file), botSettings, briefing);
  return new ModuleBot(typed, file, botSettings, briefing);
}

/** A seed shorter than this is any variable's value by chance, as in DEBUG=1. */
const SHORTEST_SECRET = 3;

/** Leaves out each variable that gives the seed away: one that holds it, or npm's or sudo's copy of the command. */
export function withoutSeed(environment: NodeJS.ProcessEnv, seed: string): NodeJS.ProcessEnv {
  const tells = (name: string, value = '') =>
    value.includes('--seed') || (value === seed && (seed.length >= SHORTEST_SECRET || /seed/i.test(name)));
  return Object.fromEntries(Object.entries(environment).filter(([name, value]) => !tells(name, value)));
}

/** Any program may read our command line, with its `--seed`, until this is written over it. */
export function hideCommandLine(): void {
  process.title = 'monster-quest';
}
