import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { isGamePath } from '../authoring/games/mode.js';
import { InputError } from '../engine/errors.js';
import { isDeceptive, quoted, unmistakable } from '../engine/words.js';
import { GAME_IDS, loadGame } from '../games/index.js';
import { suggestion } from '../text/suggest.js';
import { warn } from '../ui/lines/print.js';
import { declareGame } from './commands/play.js';
import { flagsOf, withDisplayFlags, withGameFlags, withQuietDisplayFlags } from './flags.js';

/** The commands that are not games, in the order of `--help`. */
const COMMANDS = new Map<string, () => Promise<{ declare(program: Command): void | Promise<void> }>>([
  ['resume', () => import('./commands/resume.js')],
  ['retry', () => import('./commands/retry.js')],
  ['saves', () => import('./commands/saves.js')],
  ['replay', () => import('./commands/replay.js')],
  ['scores', () => import('./commands/scores.js')],
  ['records', () => import('./commands/records.js')],
  ['simulate', () => import('./commands/simulate.js')],
  ['arena', () => import('./commands/arena.js')],
  ['serve', () => import('./commands/serve.js')],
  ['new', () => import('./commands/new.js')],
  ['check', () => import('./commands/check.js')],
  ['schema', () => import('./commands/schema.js')],
]);

const OWN_GAME = { summary: 'a game of your own, made with the kit', options: [], takesRivals: false };

const EXAMPLES = `
Examples:
  monster-quest                                  the title menu
  monster-quest dungeon --daily                  today's dungeon
  monster-quest dungeon --rules deep             the descent: three floors, by lantern light
  monster-quest hero-quest --setting space       the campaign, in space
  monster-quest monster-run --seed 7 < game.txt  play a script, a choice a line
  monster-quest ./mine.ts                        a game of your own, from: new game mine.ts
  monster-quest new pack dungeon mine.yaml       start a dungeon of your own
  monster-quest resume                           go on with your latest game
  monster-quest simulate dungeon --games 1000    see how the best bot does
  monster-quest arena dungeon best my-bot.js     rank bots on the same games`;

/** Declares the commands that `args` could need. */
export async function buildProgram(args: readonly string[]): Promise<Command> {
  const program = new Command('monster-quest')
    .description('Terminal games of dice and monsters. With no command, opens the title menu.')
    .usage('[command] [options]')
    .version(manifest.version)
    .helpCommand(true)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .addHelpText('after', EXAMPLES)
    .hook('preAction', refuseMisplacedFlags)
    .hook('preAction', (_, command) => warnOfSuspectFlags(command, args));
  withDisplayFlags(withGameFlags(program).option('--pack <file>', 'offer this pack in the title menu'))
    .allowExcessArguments()
    .action(async () => {
      const [word] = program.args;
      if (word !== undefined) throw unknownCommand(word, program);
      await (await import('./commands/title.js')).openTitle(flagsOf(program));
    });
  await declareCommands(program, args);
  for (const command of program.commands) withQuietDisplayFlags(command).allowExcessArguments(false);
  return program;
}

/** When the first word names a command, no other is read. */
async function declareCommands(program: Command, args: readonly string[]): Promise<void> {
  const [first] = args;
  if (first === undefined) return;
  const operand = firstOperand(program, args);
  if (operand && isGamePath(operand)) return declareGame(program, operand, OWN_GAME);
  const names = [...GAME_IDS, ...COMMANDS.keys()];
  for (const name of names.includes(first) ? [first] : names) {
    const game = await loadGame(name);
    if (game) declareGame(program, name, game);
    else await (await COMMANDS.get(name)?.())?.declare(program);
  }
}

/** The word that names the command, after any flags that come before it. */
function firstOperand(program: Command, [word, ...rest]: readonly string[]): string | undefined {
  if (!word?.startsWith('-')) return word;
  const option = program.options.find(({ long }) => long === word.split('=')[0]);
  return option && firstOperand(program, rest.slice(option.required && !word.includes('=') ? 1 : 0));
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

/** Flags that may not do what was meant. Scripts rely on what they do, so they are obeyed with a warning. */
function warnOfSuspectFlags(command: Command, args: readonly string[]): void {
  for (const { long, required } of command.options) {
    const values = long && required ? valuesGiven(long, args) : [];
    if (new Set(values).size > 1)
      warn(`${long} was given more than once. Only the last counts: ${quoted(values.at(-1) ?? '')}.`);
  }
  const { seed } = flagsOf(command);
  if (typeof seed === 'string' && isDeceptive(seed))
    warn(`The seed ${unmistakable(seed)} has a space or a hidden character that makes it a different game.`);
}

function valuesGiven(flag: string, args: readonly string[]): string[] {
  return args.flatMap((word, index) => {
    if (word === flag) return args[index + 1] ?? [];
    return word.startsWith(`${flag}=`) ? word.slice(flag.length + 1) : [];
  });
}
