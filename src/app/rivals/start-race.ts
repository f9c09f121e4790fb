import { basename } from 'node:path';
import { faultMessage } from '../../bots/fault.js';
import type { PlayedGame } from '../../bots/match.js';
import { InputError } from '../../engine/errors.js';
import type { Rival } from '../../engine/rival.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Options } from '../../engine/settings.js';
import { rulesNamed } from '../../engine/variant.js';
import { capitalised, grouped, printable, shortened } from '../../engine/words.js';
import { type GameRequest, type Launcher, requestedSeed } from '../launcher.js';
import { freshSeed } from '../seeds.js';
import type { Session } from '../session.js';
import type { RivalFinder } from './rival-finder.js';

const PATIENCE_MILLISECONDS = 1000;
const LONGEST_NAME = 40;
const LONGEST_EXCUSE = 400;

/** What a player has asked for. A replay fills in whatever they have left open. */
interface RaceRequest {
  /** As it was typed: a BOT, or the path of a replay. */
  readonly rival: string;
  readonly mode: string;
  readonly options: Options;
  readonly seed: string | undefined;
}

interface ArrangedRace {
  readonly ruleset: Ruleset;
  /** The player's. */
  readonly seed: string;
  readonly rival: Rival;
}

/** Starts a game just as it would start alone, and gives it a rival. */
export async function startRace(
  launcher: Launcher,
  finder: RivalFinder,
  race: Omit<RaceRequest, 'seed'>,
  request: GameRequest,
  explainWait: (why: string) => void,
): Promise<Session> {
  const asked = request.daily || request.seed !== undefined ? requestedSeed(request) : undefined;
  const timer = setTimeout(explainWait, PATIENCE_MILLISECONDS, 'Your rival plays its whole game first.');
  const { ruleset, seed, rival } = await arrangeRace(finder, { ...race, seed: asked }).finally(() =>
    clearTimeout(timer),
  );
  const session = launcher.start(ruleset, asked === undefined ? { ...request, seed } : request);
  session.rival = rival;
  return session;
}

export async function arrangeRace(finder: RivalFinder, race: RaceRequest): Promise<ArrangedRace> {
  const { rival } = race;
  if (rival.trim() === '') throw new InputError('--rival is empty. Give a bot, such as best, or a replay.');
  return finder.isReplay(rival) ? againstReplay(finder, race) : againstBot(finder, race);
}

/** The player may take other dice, but not other rules, under which the two scores could not be compared. */
async function againstReplay(finder: RivalFinder, race: RaceRequest): Promise<ArrangedRace> {
  const { rival: path, mode } = race;
  const { ruleset, settings, steps } = finder.raceableReplay(path, mode);
  const conflict = await conflictWith(finder, ruleset, race);
  if (conflict)
    throw new InputError(
      `The replay ${path} was not played with that --${conflict}, so it can't be raced there. Leave out --${conflict}.`,
    );
  const { name, seed } = settings;
  const choices = steps.map(({ choice }) => choice);
  return { ruleset, seed: race.seed ?? seed, rival: { name, seed, choices } };
}

/** The name of an option that was given, and is not the replay's. */
async function conflictWith(
  finder: RivalFinder,
  recorded: Ruleset,
  { mode, options }: RaceRequest,
): Promise<string | undefined> {
  // Looked at first, since the replay's board or pack may not suit other rules.
  if (options.rules !== undefined && rulesNamed(options.rules) !== recorded.variant.rules) return 'rules';
  const merged = { ...recorded.options, ...options };
  const asked = await (options.pack === undefined
    ? finder.recordedRuleset(mode, merged)
    : finder.findRuleset(mode, merged));
  return Object.keys(options).find((name) => asked.options[name] !== recorded.options[name]);
}

/**
 * The bot plays its whole game first, and is then dismissed, so nothing that it does can reach the player's.
 * What it logs, and any fault after the opening Frame, would tell of dice to come, so neither is told now.
 */
async function againstBot(finder: RivalFinder, race: RaceRequest): Promise<ArrangedRace> {
  const { rival: bot, mode, options, seed = freshSeed() } = race;
  const ruleset = await finder.findRuleset(mode, options);
  const played = await finder.playBot(ruleset, bot, seed);
  const { choices = [], fault } = played;
  if (fault && choices.length === 0) throw new InputError(faultMessage(fault, played));
  return {
    ruleset,
    seed,
    rival: { name: nameOf(bot), seed: played.seed, choices, excuse: excuseFor(played) },
  };
}

/** "Best bot" for `best`, and "ada.py" for `bots/ada.py` or `exec:python3 bots/ada.py --bold`. */
function nameOf(bot: string): string {
  if (/^[a-z]+$/i.test(bot)) return `${capitalised(bot.toLowerCase())} bot`;
  const words = bot.startsWith('exec:') ? bot.slice('exec:'.length).trim().split(/\s+/) : [bot];
  const word = words.find((each) => /\w\.[a-z]+$/i.test(each)) ?? words[0] ?? bot;
  return printable(shortened(basename(word), LONGEST_NAME));
}

function excuseFor(played: PlayedGame): string | undefined {
  if (played.fault) return shortened(faultMessage(played.fault, played), LONGEST_EXCUSE);
  return played.status === 'unfinished' ? `It was stopped after ${grouped(played.turns)} turns.` : undefined;
}
