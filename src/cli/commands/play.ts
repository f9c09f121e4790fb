import type { Command } from 'commander';
import type { GameDefinition } from '../../engine/definition.js';
import { findRuleset } from '../find-game.js';
import {
  flagsOf,
  type GameFlags,
  gameOptionsIn,
  withDisplayFlags,
  withGameFlags,
  withGameOptions,
  withTimeFlags,
} from '../flags.js';
import { newLauncher, runApp } from '../wiring.js';

/** `mode` is its id, or the path of a user's own. */
export function declareGame(
  program: Command,
  mode: string,
  game: Pick<GameDefinition, 'summary' | 'options'>,
): void {
  // A path may have spaces, which commander would take to begin the arguments.
  const command = program.commandsGroup('Games:').command('game').name(mode).description(game.summary);
  withGameOptions(withGameFlags(command), [game]).option('--bot <bot>', 'watch a bot play the game');
  withDisplayFlags(withTimeFlags(command, '2000')).action(async () => {
    const flags = flagsOf<GameFlags>(command);
    const options = gameOptionsIn(flags, [game]);
    const ruleset = await findRuleset(mode, options);
    if ('bot' in flags || 'moveTime' in flags || 'startTime' in flags)
      return (await import('../bots/watch.js')).watchBot(ruleset, flags);
    await runApp(flags, await newLauncher().start(ruleset, flags));
  });
}
