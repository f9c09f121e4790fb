import { type Command, Option } from 'commander';
import type { GameDefinition } from '../../engine/definition.js';
import { type GameFlags, newLauncher, runApp } from '../assemble.js';
import {
  flagsOf,
  gameOptionsIn,
  withBotFlags,
  withDisplayFlags,
  withGameFlags,
  withGameOptions,
} from '../flags.js';

/** Declares the command of one rule set, for a game that needs nothing else. games.ts declares it for all the rest. */
export function declareRuleSet(program: Command, game: GameDefinition): void {
  const command = gameCommand(program, game.id, [game]).action(() => {
    const flags = flagsOf<GameFlags>(command);
    const launcher = newLauncher({ games: [game] });
    return runApp(launcher, flags, launcher.start(game.configure(gameOptionsIn(flags, [game])), flags));
  });
}

/** A game's command with its flags. `mode` is its id, or the path of a user's game, which has no `ruleSets` yet. */
export function gameCommand(program: Command, mode: string, ruleSets: readonly GameDefinition[]): Command {
  const { summary = 'a game of your own, made with the kit', takesRivals = false } = ruleSets[0] ?? {};
  // A path may have spaces, which commander would take to begin the arguments.
  const command = program.commandsGroup('Games:').command('game').name(mode).description(summary);
  withGameOptions(withGameFlags(command), ruleSets).option(
    '--bot <bot>',
    'watch a bot play: best, random, a file, or exec:COMMAND',
  );
  const rival = new Option('--rival <bot|replay>', 'race a bot, or the replay of a finished game');
  command.addOption(rival.hideHelp(!takesRivals));
  return withDisplayFlags(withBotFlags(command, '2000'));
}
