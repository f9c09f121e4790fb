import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import type { GameDefinition } from '../engine/definition.js';
import { InputError } from '../engine/errors.js';
import { quoted } from '../engine/words.js';
import { loadGame, loadGames } from '../games/index.js';
import { suggestion } from '../ui/text/suggest.js';
import {
  flagsOf,
  modeOptionsIn,
  withDisplayFlags,
  withGameFlags,
  withModeOptions,
  withQuietDisplayFlags,
} from './flags.js';

const EXAMPLES = `
Examples:
  monster-quest                                  the title menu
  monster-quest dungeon --daily                  today's dungeon
  monster-quest hero-quest --setting space       the campaign, in space
  monster-quest monster-run --seed 7 < game.txt  play a script, a choice a line
  monster-quest resume                           go on with your latest game
  monster-quest simulate dungeon --games 1000    see how the best bot does`;

/** Declares the commands that `args` could need. Each loads its own file only when it is run. */
export async function buildProgram(args: readonly string[]): Promise<Command> {
  const program = new Command('monster-quest')
    .description('Three terminal games of dice and monsters. With no command, opens the title menu.')
    .usage('[command] [options]')
    .version(manifest.version)
    .helpCommand(true)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .addHelpText('after', EXAMPLES)
    .hook('preAction', refuseMisplacedFlags);
  withDisplayFlags(withGameFlags(program))
    .allowExcessArguments()
    .action(async () => {
      const [word] = program.args;
      if (word !== undefined) throw unknownCommand(word, program);
      await (await import('./title.js')).titleCommand(flagsOf(program));
    });
  const onlyGame = await loadGame(args[0] ?? '');
  const games = onlyGame ? [onlyGame] : await loadGames();
  addGames(program.commandsGroup('Games:'), games);
  if (!onlyGame) (await import('./other-commands.js')).addOtherCommands(program, games);
  for (const command of program.commands) withQuietDisplayFlags(command).allowExcessArguments(false);
  return program;
}

function addGames(program: Command, modes: readonly GameDefinition[]): void {
  for (const definition of modes) {
    const command = program.command(definition.id).description(definition.summary);
    withDisplayFlags(withModeOptions(withGameFlags(command), definition.options)).action(async () => {
      const flags = flagsOf(command);
      await (await import('./play.js')).playCommand(definition, modeOptionsIn(flags, [definition]), flags);
    });
  }
}

/** A flag may come before the command's name, but must not be silently ignored there. */
function refuseMisplacedFlags(program: Command, command: Command): void {
  for (const option of program.options) {
    const typed = program.getOptionValueSource(option.attributeName()) === 'cli';
    if (typed && !command.options.some(({ long }) => long === option.long)) {
      throw new InputError(`${command.name()} does not take ${option.long}. Leave it out.`);
    }
  }
}

function unknownCommand(word: string, program: Command): InputError {
  const names = program.commands.map((command) => command.name());
  const advice = suggestion(word, names) || ' Run monster-quest --help to see them all.';
  return new InputError(`${quoted(word)} is not a game or a command.${advice}`);
}
