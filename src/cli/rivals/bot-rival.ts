import { basename } from 'node:path';
import type { Challenge, RaceTerms } from '../../app/rivals/rival-finder.js';
import { freshSeed } from '../../app/seeds.js';
import { faultMessage } from '../../bots/fault.js';
import type { RunFlags } from '../../bots/jobs/planning.js';
import type { PlayedGame } from '../../bots/match.js';
import { InputError } from '../../engine/errors.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { capitalised, grouped, printable, shortened } from '../../engine/words.js';
import { playOneGame } from '../bots/one-game.js';

const LONGEST_NAME = 40;
const LONGEST_EXCUSE = 400;

/**
 * The bot plays its whole game first, and is then dismissed, so nothing that it does can reach the player's.
 * What it logs, and any misdeed after the opening Frame, would tell of dice to come, so neither is told now.
 */
export async function botRival(ruleset: Ruleset, challenge: Challenge, flags: RunFlags): Promise<RaceTerms> {
  const { rival: bot, seed = freshSeed() } = challenge;
  const played = await playOneGame(ruleset, { bot, seed, showsLogs: false }, flags);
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
