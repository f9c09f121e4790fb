import { latestOf } from '../../app/history.js';
import type { Challenge, RaceTerms } from '../../app/rivals/rival-finder.js';
import { InputError } from '../../engine/errors.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { rulesNamed } from '../../engine/variant.js';
import type { Replay } from '../../storage/replays/reader.js';
import { verifyReplay } from '../../storage/replays/verifier.js';
import { findRuleset, rulesetAgain } from '../find-game.js';
import { loadReplay } from '../load-replay.js';

/** The player may take other dice, but not other rules, under which the two scores could not be compared. */
export async function replayRival(challenge: Challenge): Promise<RaceTerms> {
  const { rival: path, mode } = challenge;
  const { ruleset, settings, steps } = await raceableReplay(path, mode);
  const conflict = await conflictWith(ruleset, challenge);
  if (conflict)
    throw new InputError(
      `The replay ${path} was not played with that --${conflict}, so it can't be raced there. Leave out --${conflict}.`,
    );
  const { name, seed } = settings;
  const choices = steps.map(({ choice }) => choice);
  return { ruleset, seed: challenge.seed ?? seed, rival: { name, seed, choices } };
}

/** Throws an InputError unless the file holds a whole game of `mode` that today's rules would play alike. */
export async function raceableReplay(path: string, mode: string): Promise<Replay> {
  const replay = await loadReplay(path);
  const refusal = (fault: string) => new InputError(`The replay ${path} ${fault}. Give another rival.`);
  if (replay.ruleset.id !== mode) throw refusal(`is of ${replay.ruleset.title}, which is another game`);
  if (latestOf(replay).status === 'playing')
    throw refusal('is of an unfinished game, which has no score to beat');
  const mismatch = verifyReplay(replay);
  if (mismatch) throw refusal(`differs from today's rules at turn ${mismatch.turn}`);
  return replay;
}

/** The name of an option that was given, and is not the replay's. */
async function conflictWith(recorded: Ruleset, { mode, options }: Challenge): Promise<string | undefined> {
  // Looked at first, since the replay's board or pack may not suit other rules.
  if (options.rules !== undefined && rulesNamed(options.rules) !== recorded.variant.rules) return 'rules';
  const find = options.pack === undefined ? rulesetAgain : findRuleset;
  const asked = await find(mode, { ...recorded.options, ...options });
  return Object.keys(options).find((name) => asked.options[name] !== recorded.options[name]);
}
