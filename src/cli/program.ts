import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../engine/errors.js';
import type { Mode } from '../engine/ruleset.js';
import { quoted } from '../engine/words.js';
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
  const onlyGame = await gameNamed(args[0]);
  addGames(
    program.commandsGroup('Games:'),
    onlyGame ? [onlyGame] : (await import('../games/index.js')).MODES,
  );
  if (!onlyGame) (await import('./other-commands.js')).addOtherCommands(program);
  for (const command of program.commands) withQuietDisplayFlags(command).allowExcessArguments(false);
  return program;
}

/** Loads one game without the rest, for a quicker start. The bundler lists the folders. */
async function gameNamed(id: string | undefined): Promise<Mode | undefined> {
  try {
    const exported: Record<string, Mode> = await import(`../games/${id}/index.ts`);
    return Object.values(exported).find((mode) => mode.id === id);
  } catch {
    return undefined;
  }
}

function addGames(program: Command, modes: readonly Mode[]): void {
  for (const mode of modes) {
    const command = program.command(mode.id).description(mode.summary);
    withDisplayFlags(withModeOptions(withGameFlags(command), mode.options)).action(async () => {
      const flags = flagsOf(command);
      await (await import('./play.js')).playCommand(mode, modeOptionsIn(flags, [mode]), flags);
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
