import { type Command, Option } from 'commander';
import { WALKING_KEYS } from '../app/walking-keys.js';
import type { GameDefinition } from '../engine/definition.js';
import { InputError } from '../engine/errors.js';

export const KEEPING_GROUP = 'Saves, replays and scores:';
export const BOTS_GROUP = 'Bots:';
export const MAKING_GROUP = 'Making your own:';

export function withGameFlags(command: Command): Command {
  return command
    .optionsGroup('Game:')
    .option('--seed <text>', 'the same seed and choices give the same game')
    .option('--daily', "play today's seed, which everyone shares (the UTC date)")
    .option('--name <name>', "the player's name")
    .option('--test', 'reveal the map, and change nothing else')
    .option('--save <name>', 'keep the game in this slot')
    .option('--record <file>', 'write a replay to this file');
}

/** For the time limits on a user's bot. `byDefault` is the time for a move. */
export function withTimeFlags(command: Command, byDefault: string): Command {
  return command
    .option('--move-time <ms>', `a bot's time for each move (default: ${byDefault})`)
    .option('--start-time <ms>', 'its time to start, when moves are timed (default: 10000)');
}

function keysOption(): Option {
  return new Option('--keys <set>', 'the letters that walk, on the full screen').choices(WALKING_KEYS);
}

export function withDisplayFlags(command: Command): Command {
  return command
    .optionsGroup('Input and display:')
    .option('--plain', 'one command a line, even in a terminal')
    .option('--json', 'answer each command with one line of JSON')
    .option('--strict', 'stop at the first rejected line')
    .option('--screen-reader', 'lines of prose, with no map art or redrawing')
    .addOption(keysOption())
    .option('--ascii', 'draw with ASCII only')
    .option('--no-color', 'no colours')
    .option('--no-animation', 'no animations');
}

/** Commands that only print have little to change, but someone who always passes these needn't stop. */
export function withQuietDisplayFlags(command: Command): Command {
  const switches = ['--plain', '--screen-reader', '--ascii', '--no-color', '--no-animation'];
  for (const option of [...switches.map((flag) => new Option(flag)), keysOption()]) {
    if (!command.options.some(({ long }) => long === option.long)) command.addOption(option.hideHelp());
  }
  return command;
}

/** Any game takes these. They are declared without reading the deep rules, which most starts don't need. */
const VARIANT_FLAGS = [
  { name: 'rules', valueName: 'name', description: 'classic (the default), or deep for more to decide' },
  { name: 'difficulty', valueName: 'level', description: '1 to 5, in deep Dungeon and Hero Quest' },
  { name: 'pack', valueName: 'file', description: 'change or add to the content, from a YAML file' },
];

function flagsFor(games: readonly Pick<GameDefinition, 'options'>[]) {
  return [...games.flatMap((game) => game.options), ...VARIANT_FLAGS];
}

export function withGameOptions(
  command: Command,
  games: readonly Pick<GameDefinition, 'options'>[],
): Command {
  for (const { name, valueName, description } of flagsFor(games)) {
    command.addOption(new Option(`--${name} <${valueName.toLowerCase()}>`, description));
  }
  return command;
}

/** commander takes whatever follows a flag for its value, even another flag. */
export function refuseMissingValues(program: Command, args: readonly string[]): void {
  const options = [program, ...program.commands].flatMap((command) => command.options);
  const named = (word: string | undefined) => options.find(({ long }) => long === word);
  for (const [index, word] of args.entries()) {
    const next = args[index + 1];
    if (named(word)?.required && named(next)) {
      throw new InputError(
        `${word} needs a value before ${next}. If that is its value, write ${word}=${next}.`,
      );
    }
  }
}

/** The flags typed before and after a command's name, together. Those after it win. */
export function flagsOf<Flags extends object>(command: Command): Flags & Record<string, unknown> {
  const typed = (from: Command) =>
    Object.entries(from.opts()).filter(([name]) => from.getOptionValueSource(name) === 'cli');
  const entries = [...(command.parent ? typed(command.parent) : []), ...typed(command)];
  // commander has checked them against the declarations above, which is all that the type claims.
  return Object.fromEntries(entries) as Flags & Record<string, unknown>;
}

/** The values given for the options of any of `games`. */
export function gameOptionsIn(
  flags: Record<string, unknown>,
  games: readonly Pick<GameDefinition, 'options'>[],
): Record<string, string> {
  const given: Record<string, string> = {};
  for (const { name } of flagsFor(games)) {
    const value = flags[new Option(`--${name}`).attributeName()];
    if (typeof value === 'string') given[name] = value;
  }
  return given;
}
