import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import type { GameDefinition } from '../engine/definition.js';
import { InputError } from '../engine/errors.js';
import { isDeceptive, quoted, unmistakable } from '../engine/words.js';
import { suggestion } from '../text/suggest.js';
import { warn } from '../ui/lines/print.js';
import { declareRuleSet } from './commands/play.js';
import { flagsOf, withDisplayFlags, withGameFlags, withGameOptions, withQuietDisplayFlags } from './flags.js';

/** The commands that are not games, in the order of `--help`. */
const COMMANDS = new Map<string, () => Promise<{ declare(program: Command): void }>>([
  ['packs', () => import('./commands/packs.js')],
  ['resume', () => import('./commands/resume.js')],
  ['retry', () => import('./commands/retry.js')],
  ['saves', () => import('./commands/saves.js')],
  ['replay', () => import('./commands/replay.js')],
  ['practice', () => import('./commands/practice.js')],
  ['scores', () => import('./commands/scores.js')],
  ['records', () => import('./commands/records.js')],
  ['simulate', () => import('./commands/simulate.js')],
  ['arena', () => import('./commands/arena.js')],
  ['serve', () => import('./commands/serve.js')],
  ['new', () => import('./commands/new.js')],
  ['check', () => import('./commands/check.js')],
  ['schema', () => import('./commands/schema.js')],
  ['content', () => import('./commands/content.js')],
]);

const EXAMPLES = `
Examples:
  monster-quest                                  open the title menu
  monster-quest dungeon --daily                  play today's dungeon
  monster-quest dungeon --rules deep             play by the deep rules
  monster-quest packs                            list more adventures
  monster-quest hero-quest --setting space       play Hero Quest in space
  monster-quest monster-run --seed 7 < game.txt  play the choices in a file
  monster-quest new pack dungeon mine.yaml       start a dungeon of your own
  monster-quest new game mine.ts                 start a game of your own
  monster-quest ./mine.ts                        play that game
  monster-quest resume                           continue your latest game
  monster-quest practice                         practise your worst mistakes
  monster-quest simulate dungeon --games 1000    see how the best bot does
  monster-quest arena dungeon best my-bot.js     rank bots on the same games

Each game and command has more options. Try: monster-quest dungeon --help`;

/** Declares the commands that `args` could need. */
export async function buildProgram(args: readonly string[]): Promise<Command> {
  const program = quietCommand('monster-quest')
    .description('Terminal games of dice and monsters. With no command, opens the title menu.')
    .usage('[command] [options]')
    .version(manifest.version)
    .helpCommand(true)
    .enablePositionalOptions()
    .addHelpText('after', EXAMPLES)
    .hook('preAction', refuseMisplacedFlags)
    .hook('preAction', warnOfDeceptiveSeed);
  withProgramFlags(program)
    .allowExcessArguments()
    .action(async () => {
      const [word] = program.args;
      if (word !== undefined) throw unknownCommand(word, program);
      await (await import('./commands/title.js')).openTitle(flagsOf(program));
    });
  await declareCommands(program, args);
  for (const command of program.commands) withQuietDisplayFlags(command).allowExcessArguments(false);
  checkFlagValues(program, args);
  return program;
}

/** The flags that may come before a command's name, or with none. */
function withProgramFlags(command: Command): Command {
  return withDisplayFlags(
    withGameFlags(command).option('--pack <id|file>', 'offer this pack in the title menu'),
  );
}

/** Loads only the command or the rule set that `args` name. Help, and advice on a misspelt name, need them all. */
async function declareCommands(program: Command, args: readonly string[]): Promise<void> {
  const preview = withProgramFlags(quietCommand()).option('--rules <name>');
  const { operands, unknown } = preview.parseOptions([...args]);
  const [name = ''] = operands;
  if (operands.length + unknown.length === 0) return;
  const loadCommand = COMMANDS.get(name);
  if (loadCommand) return (await loadCommand()).declare(program);

  // A pack may name other rules, and a slot may hold a save of any game.
  const { rules = 'classic', pack, save } = preview.opts();
  const game = pack === undefined && save === undefined ? await loadRuleSet(name, rules) : undefined;
  if (game && takesAll(game, unknown)) return declareRuleSet(program, game);

  (await import('./commands/games.js')).declare(program, name);
  if (program.commands.some((command) => command.name() === name)) return;
  for (const load of COMMANDS.values()) (await load()).declare(program);
}

/** Undefined if there is no such folder. The build turns this import into a table of the folders that there are. */
function loadRuleSet(id: string, rules: string): Promise<GameDefinition | undefined> {
  return import(`../games/${id}/${rules}/index.ts`).then(
    (module) => module.default,
    () => undefined,
  );
}

function takesAll(game: GameDefinition, flags: string[]): boolean {
  return withGameOptions(quietCommand(), [game]).parseOptions(flags).unknown.length === 0;
}

/** A command that throws its errors, for main.ts to report. */
function quietCommand(name?: string): Command {
  return new Command(name).exitOverride().configureOutput({ outputError: () => {} });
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

/** Refuses a flag with no value, and warns of one that is given two. Scripts rely on the last counting. */
function checkFlagValues(program: Command, args: readonly string[]): void {
  const commands = [program, ...program.commands];
  const flags = commands.flatMap(({ options }) => options.map(({ long }) => long));
  const given = new Map<string, string[]>();
  for (const command of commands) {
    for (const option of command.options.filter(({ required }) => required)) {
      const flag = `--${option.name()}`;
      command.on(`option:${option.name()}`, (value: string) => {
        // commander takes whatever follows a flag for its value, even another flag.
        if (flags.includes(value) && !args.includes(`${flag}=${value}`))
          throw new InputError(
            `${flag} needs a value before ${value}. If that is its value, write ${flag}=${value}.`,
          );
        given.set(flag, [...(given.get(flag) ?? []), value]);
      });
    }
  }
  program.hook('preAction', () => {
    for (const [flag, values] of given) {
      if (new Set(values).size > 1)
        warn(`${flag} was given more than once. Only the last counts: ${quoted(values.at(-1) ?? '')}.`);
    }
  });
}

function warnOfDeceptiveSeed(_: Command, command: Command): void {
  const { seed } = flagsOf(command);
  if (typeof seed === 'string' && isDeceptive(seed))
    warn(`The seed ${unmistakable(seed)} has a space or a hidden character that makes it a different game.`);
}
