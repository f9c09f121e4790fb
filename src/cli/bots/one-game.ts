import {
  botSettingsFor,
  contestantFor,
  hideCommandLine,
  MOVE_TIME,
  type RunFlags,
} from '../../bots/jobs/planning.js';
import { Match, type PlayedGame } from '../../bots/match.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { type Interrupted, onStopSignal } from '../../ui/interrupted.js';
import { HOST_SCRIPT } from './scripts.js';

interface GameRequest {
  /** As it was typed. */
  readonly bot: string;
  readonly seed: string;
  readonly name?: string | undefined;
  readonly showsLogs: boolean;
}

/** Has a bot play one game just as it would in the arena, unless a signal stops it. */
export async function playOneGame(
  ruleset: Ruleset,
  request: GameRequest,
  flags: RunFlags,
): Promise<PlayedGame> {
  const { seed, name, showsLogs } = request;
  const botSettings = botSettingsFor(
    { seed, hostScript: HOST_SCRIPT, showsLogs, moveTime: MOVE_TIME },
    flags,
  );
  const game = ruleset.start({ seed, name });
  const bot = contestantFor(request.bot, ruleset, botSettings);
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
