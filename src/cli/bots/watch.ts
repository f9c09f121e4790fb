import { firstAttemptAt, isStillOpen } from '../../app/first-attempt.js';
import { historyOf } from '../../app/history.js';
import { requestedSeed } from '../../app/launcher.js';
import { dailySeed, isDailySeed } from '../../app/seeds.js';
import type { RunFlags } from '../../bots/jobs/planning.js';
import { refuseForfeit } from '../../bots/match.js';
import { InputError } from '../../engine/errors.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { writeReplay } from '../../storage/replays/recorder.js';
import { checkedRecordPath } from '../../storage/replays/replay-folder.js';
import { isByKeyboard, usesScreen } from '../../ui/display.js';
import { printLines } from '../../ui/lines/print.js';
import { resultLine } from '../../ui/summaries.js';
import { type GameFlags, openArchive } from '../assemble.js';
import { showGame } from '../show-game.js';
import { playOneGame } from './one-game.js';
import { sessionOf } from './retrace.js';

interface WatchFlags extends GameFlags, RunFlags {
  readonly bot?: string;
}

/** Has a bot play one game, and then shows it. It enters no save and no score. */
export async function watchBot(ruleset: Ruleset, flags: WatchFlags): Promise<void> {
  const { bot, name, test, save } = flags;
  if (bot === undefined) throw new InputError('--move-time and --start-time are for a bot. Add --bot.');
  if (save !== undefined) throw new InputError("A bot's game is not saved. Use --record FILE to keep it.");
  const record = flags.record === undefined ? undefined : checkedRecordPath(flags.record);
  const seed = requestedSeed(flags);
  if (isByKeyboard()) await refuseScouting(ruleset, seed);
  const played = await playOneGame(ruleset, { bot, seed, name, showsLogs: true }, flags);

  const session = sessionOf(ruleset, { ...played, name }, test ? ['test'] : []);
  if (record) writeReplay(record, session);
  const history = played.fault?.kind === 'load' ? undefined : historyOf(session);
  if (history) await showGame({ ruleset, settings: session.game.settings, ...history }, flags);
  // The screen leaves nothing behind it, and a made-up seed is needed to see the game again.
  if (history && usesScreen(flags)) await printLines([resultLine(session.frame, played.seed)]);
  refuseForfeit(played);
}

/** A bot's game would give away the dice of a daily, today's or one to come, that the player has yet to finish. */
async function refuseScouting({ id, variant }: Ruleset, seed: string): Promise<void> {
  if (!isDailySeed(seed) || seed < dailySeed()) return;
  if (isStillOpen(firstAttemptAt({ mode: id, rules: variant.rules, seed }, await openArchive('all'))))
    throw new InputError('A bot would give away this daily. Finish it first, or give another --seed.');
}
