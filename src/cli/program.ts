import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../core/errors.js';
import { quoted } from '../core/words.js';
import { MODES } from '../games/index.js';
import { suggestion } from '../ui/suggest.js';
import { findMode } from './find-mode.js';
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

/** Declares the commands. Each loads its own file only when it is run, to keep start-up quick. */
export function buildProgram(): Command {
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
  addGames(program.commandsGroup('Games:'));
  addKeeping(program.commandsGroup('Saves, replays and scores:'));
  addSimulate(program.commandsGroup('Bots:'));
  for (const command of program.commands) withQuietDisplayFlags(command).allowExcessArguments(false);
  return program;
}

function addGames(program: Command): void {
  for (const mode of MODES) {
    const command = program.command(mode.id).description(mode.summary);
    withDisplayFlags(withModeOptions(withGameFlags(command), mode.options)).action(async () => {
      const flags = flagsOf(command);
      await (await import('./play.js')).playCommand(mode, modeOptionsIn(flags, [mode]), flags);
    });
  }
}

function addKeeping(program: Command): void {
  const resume = program
    .command('resume [name]')
    .description('go on with a saved game, by default the latest');
  withDisplayFlags(resume).action(async (name?: string) =>
    (await import('./play.js')).resumeCommand(name, flagsOf(resume)),
  );

  const retry = program
    .command('retry <file>')
    .description("take a lost game's replay back to its last safe moment");
  retry
    .option('--save <name>', 'keep the new game in this slot')
    .option('--record <file>', 'write its replay');
  withDisplayFlags(retry).action(async (file: string) =>
    (await import('./retry.js')).retryCommand(file, flagsOf(retry)),
  );

  const saves = program.command('saves').description('list the saved games, or delete one');
  saves
    .option('--delete <name>', 'delete this slot')
    .option('--json', 'print JSON')
    .action(async () => (await import('./saves.js')).savesCommand(flagsOf(saves)));

  const replay = program
    .command('replay [file]')
    .description('watch, check or review a game, by default your latest');
  replay
    .option('--script', 'print the choices as an input script')
    .option('--verify', "play the choices through today's rules, and name the first turn that differs")
    .option('--review', 'split the result into luck and decisions');
  withDisplayFlags(replay).action(async (file?: string) =>
    (await import('./replay.js')).replayCommand(file, flagsOf(replay)),
  );

  const scores = program.command('scores [mode]').description('show the high scores');
  scores
    .option('--json', 'print every score as JSON')
    .action(async (mode?: string) =>
      (await import('./scores.js')).scoresCommand(
        mode === undefined ? MODES : [findMode(mode)],
        flagsOf(scores),
      ),
    );
}

function addSimulate(program: Command): void {
  const simulate = program
    .command('simulate <mode>')
    .description('have a bot play many games, and print its figures')
    .option('--games <count>', 'how many games to play')
    .option('--bot <name>', "random, best, another of the game's bots, or the path of your own module")
    .option('--seed <text>', 'the same seed gives the same figures');
  withModeOptions(
    simulate,
    MODES.flatMap((mode) => mode.options),
  )
    .option('--json', 'print the figures as JSON')
    .option('--ascii', 'draw with ASCII only')
    .action(async (mode: string) => {
      const flags = flagsOf(simulate);
      const { simulateCommand } = await import('./simulate.js');
      await simulateCommand(findMode(mode), { ...flags, options: modeOptionsIn(flags, MODES) });
    });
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
