import { firstAttemptAt, isStillOpen } from '../../app/daily.js';
import { historyOf } from '../../app/history.js';
import { requestedSeed } from '../../app/launcher.js';
import { dailySeed, isDailySeed } from '../../app/seeds.js';
import { Session } from '../../app/session.js';
import { seededGame } from '../../app/store.js';
import type { RunFlags } from '../../bots/jobs/planning.js';
import { refuseForfeit } from '../../bots/match.js';
import { InputError } from '../../engine/errors.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { replayFile, writeReplay } from '../../storage/replays/replay-file.js';
import { isByKeyboard, usesScreen } from '../../ui/display.js';
import { printLines } from '../../ui/lines/print.js';
import { resultLine } from '../../ui/summaries.js';
import { type GameFlags, openArchive, reportStoppedRecording } from '../assemble.js';
import { showGame } from '../show-game.js';
import { playOneGame } from './one-game.js';

interface WatchFlags extends GameFlags, RunFlags {
  readonly bot?: string;
}

/** Has a bot play one game, and then shows it. It enters no save and no score. */
export async function watchBot(ruleset: Ruleset, flags: WatchFlags): Promise<void> {
  const { bot, name, test, save } = flags;
  if (bot === undefined) throw new InputError('--move-time and --start-time are for a bot. Add --bot.');
  if (save !== undefined) throw new InputError("A bot's game is not saved. Use --record FILE to keep it.");
  const record = flags.record === undefined ? undefined : replayFile(flags.record, flags.inputs);
  const seed = requestedSeed(flags);
  if (isByKeyboard()) await refuseScouting(ruleset, seed);
  const played = await playOneGame(ruleset, { bot, seed, name, showsLogs: true }, flags);

  const session = Session.start(ruleset, { seed: played.seed, name }, test ? ['test'] : []);
  session.retrace(played.choices ?? []);
  const recordingProblem = record && writeReplay(record.path, session);
  const history = played.fault?.kind === 'load' ? undefined : historyOf(session);
  if (history) await showGame({ ruleset, settings: session.game.settings, ...history }, flags);
  // The screen leaves nothing behind it, and a made-up seed is needed to see the game again.
  if (history && usesScreen(flags)) await printLines([resultLine(session.frame, played.seed)]);
  reportStoppedRecording(recordingProblem);
  refuseForfeit(played);
}

/** A bot's game would give away the dice of a daily, today's or one to come, that the player has yet to finish. */
async function refuseScouting(ruleset: Ruleset, seed: string): Promise<void> {
  if (!isDailySeed(seed) || seed < dailySeed()) return;
  if (isStillOpen(firstAttemptAt(seededGame(ruleset, { seed }), await openArchive('all'))))
    throw new InputError('A bot would give away this daily. Finish it first, or give another --seed.');
}
