import { type Command, Option } from 'commander';
import type { GameDefinition } from '../../engine/definition.js';
import { pathsIn } from '../../storage/output-file.js';
import { type GameFlags, newLauncher, runApp } from '../assemble.js';
import { findRuleset } from '../find-game.js';
import {
  flagsOf,
  gameOptionsIn,
  withDisplayFlags,
  withGameFlags,
  withGameOptions,
  withTimeFlags,
} from '../flags.js';

interface PlayFlags extends GameFlags {
  readonly pack?: string;
  readonly bot?: string;
  readonly rival?: string;
}

/** `mode` is its id, or the path of a user's own. */
export function declareGame(
  program: Command,
  mode: string,
  game: Pick<GameDefinition, 'summary' | 'options' | 'takesRivals'>,
): void {
  // A path may have spaces, which commander would take to begin the arguments.
  const command = program.commandsGroup('Games:').command('game').name(mode).description(game.summary);
  withGameOptions(withGameFlags(command), [game]).option('--bot <bot>', 'watch a bot play the game');
  const rival = new Option('--rival <bot|replay>', 'race a bot, or the replay of a finished game');
  command.addOption(rival.hideHelp(!game.takesRivals));
  withDisplayFlags(withTimeFlags(command, '2000')).action(async () => {
    const typed = flagsOf<PlayFlags>(command);
    const flags = { ...typed, inputs: pathsIn([mode, typed.pack, typed.bot, typed.rival]) };
    const options = gameOptionsIn(typed, [game]);
    if (flags.rival !== undefined)
      return (await import('../rivals/race.js')).race(mode, options, flags.rival, flags);
    const ruleset = await findRuleset(mode, options);
    if ('bot' in flags || 'moveTime' in flags || 'startTime' in flags)
      return (await import('../bots/watch.js')).watchBot(ruleset, flags);
    await runApp(flags, await newLauncher().start(ruleset, flags));
  });
}
