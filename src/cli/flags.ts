import { type Command, Option } from 'commander';
import { WALKING_KEYS } from '../app/walking-keys.js';
import type { GameDefinition } from '../engine/definition.js';
import type { GameOption, Options } from '../engine/settings.js';
import { listed } from '../engine/words.js';

export const KEEPING_GROUP = 'Saves, replays and scores:';
export const BOTS_GROUP = 'Bots:';
export const MAKING_GROUP = 'Making your own:';

/** For `--help`, wherever a command takes the name of a game. */
export const MODE_HELP = 'the game: monster-run, hero-quest or dungeon';
export const MODE_OR_FILE_HELP = `${MODE_HELP}, or a custom game's .js or .ts file`;

export function withGameFlags(command: Command): Command {
  return command
    .optionsGroup('Game:')
    .option('--seed <text>', 'the same seed and choices give the same game')
    .option('--daily', "play today's seed, which everyone shares (the UTC date)")
    .option('--name <name>', "the player's name")
    .option('--test', 'reveal the map, without changing the rules')
    .option('--save <name>', 'save the game in a slot with this name')
    .option('--record <file>', 'write a replay to this file');
}

/** For how a user's bot is run. `byDefault` is the time for a move. */
export function withBotFlags(command: Command, byDefault: string): Command {
  return command
    .option('--move-time <ms>', `a bot's time limit for each move (default: ${byDefault})`)
    .option(
      '--start-time <ms>',
      'how long a bot may take to start, if its moves have a time limit (default: 10000)',
    )
    .option('--text', 'send the bot a description of each turn in prose, and let it answer in plain words');
}

function keysOption(): Option {
  return new Option('--keys <set>', 'the keys for walking, on the full screen').choices(WALKING_KEYS);
}

export function withDisplayFlags(command: Command): Command {
  return command
    .optionsGroup('Input and display:')
    .option('--plain', 'type one command a line, instead of using the full screen')
    .option('--json', 'answer each command with one line of JSON')
    .option('--strict', 'stop with an error at the first input line that is rejected')
    .option('--screen-reader', 'plain sentences, with no drawn map and no redrawing')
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

/** The flags that pick a rule set and its content, and one for each option that any of `ruleSets` declares. */
export function withGameOptions(command: Command, ruleSets: readonly GameDefinition[]): Command {
  command
    .option('--rules <name>', 'classic (the default), or deep, which gives you more choices')
    .option(
      '--pack <id|file>',
      'play with different content: an id from the "packs" command, or your own YAML file',
    );
  for (const { name, valueName, description } of optionsOf(ruleSets)) {
    const takers = ruleSets.filter(({ options }) => options.some((option) => option.name === name));
    const where = takers.length < ruleSets.length ? `, in ${listed(takers.map(({ title }) => title))}` : '';
    command.option(`--${name} <${valueName.toLowerCase()}>`, description + where);
  }
  return command;
}

/** The values given for the flags that `withGameOptions` declared. */
export function gameOptionsIn(flags: Record<string, unknown>, ruleSets: readonly GameDefinition[]): Options {
  const given: Record<string, string> = {};
  for (const name of [...optionsOf(ruleSets).map((option) => option.name), 'rules', 'pack']) {
    const value = flags[new Option(`--${name}`).attributeName()];
    if (typeof value === 'string') given[name] = value;
  }
  return given;
}

/** An option that several rule sets have is given once. */
function optionsOf(ruleSets: readonly GameDefinition[]): GameOption[] {
  const all = ruleSets.flatMap(({ options }) => options);
  return all.filter((option) => option === all.find(({ name }) => name === option.name));
}

/** The flags typed before and after a command's name, together. Those after it win. */
export function flagsOf<Flags extends object>(command: Command): Flags & Record<string, unknown> {
  const typed = (from: Command) =>
    Object.entries(from.opts()).filter(([name]) => from.getOptionValueSource(name) === 'cli');
  const entries = [...(command.parent ? typed(command.parent) : []), ...typed(command)];
  // commander has checked them against the declarations above, which is all that the type claims.
  return Object.fromEntries(entries) as Flags & Record<string, unknown>;
}
