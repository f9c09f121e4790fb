import { historyOf } from '../../app/history.js';
import { requestedSeed } from '../../app/launcher.js';
import { InputError } from '../../engine/errors.js';
import type { TurnBasedGame } from '../../engine/game.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Contestant } from '../../simulation/contestant.js';
import { contestantFor } from '../../simulation/find-contestant.js';
import { housingFor, MOVE_TIME, type RunFlags } from '../../simulation/jobs/planning.js';
import { Match, type PlayedGame, refuseForfeit } from '../../simulation/match.js';
import { hideCommandLine } from '../../simulation/processes/housing.js';
import { writeReplay } from '../../storage/replays/recorder.js';
import { checkedRecordPath } from '../../storage/replays/replay-folder.js';
import { usesScreen } from '../../ui/display.js';
import { type Interrupted, onStopSignal } from '../../ui/interrupted.js';
import { printLines } from '../../ui/lines/print.js';
import { resultLine } from '../../ui/summaries.js';
import type { GameFlags } from '../flags.js';
import { showGame } from '../show-game.js';
import { sessionOf } from './retrace.js';
import { HOST_SCRIPT } from './scripts.js';

interface WatchFlags extends GameFlags, RunFlags {
  readonly bot?: string;
}

/** Has a bot play one game just as it would in the arena, and then shows it. It enters no save and no score. */
export async function watchBot(ruleset: Ruleset, flags: WatchFlags): Promise<void> {
  const { bot, name, test, save } = flags;
  if (bot === undefined) throw new InputError('--move-time and --start-time are for a bot. Add --bot.');
  if (save !== undefined) throw new InputError("A bot's game is not saved. Use --record FILE to keep it.");
  const record = flags.record === undefined ? undefined : checkedRecordPath(flags.record);
  const seed = requestedSeed(flags);
  const housing = housingFor({ seed, hostScript: HOST_SCRIPT, showsLogs: true, moveTime: MOVE_TIME }, flags);
  const game = ruleset.start({ seed, name });
  const played = await playUntilSignal(game, contestantFor(bot, ruleset, housing));

  const session = sessionOf(ruleset, { ...played, name }, test ? ['test'] : []);
  if (record) writeReplay(record, session);
  const history = played.fault?.kind === 'load' ? undefined : historyOf(session);
  if (history) await showGame({ ruleset, settings: game.settings, ...history }, flags);
  // The screen leaves nothing behind it, and a made-up seed is needed to see the game again.
  if (history && usesScreen(flags)) await printLines([resultLine(session.frame, game.settings.seed)]);
  refuseForfeit(played);
}

async function playUntilSignal(game: TurnBasedGame, bot: Contestant): Promise<PlayedGame> {
  hideCommandLine();
  let interruption: Interrupted | undefined;
  onStopSignal((reason) => {
    interruption = reason;
    bot.kill?.();
  });
  try {
    const played = await new Match(game, bot, { keepsChoices: true }).play();
    if (interruption) throw interruption;
    return played;
  } finally {
    await bot.dismiss?.();
  }
}
