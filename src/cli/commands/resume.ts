import type { Command } from 'commander';
import { newLauncher, runApp } from '../assemble.js';
import { flagsOf, KEEPING_GROUP, withDisplayFlags } from '../flags.js';

export function declare(program: Command): void {
  const command = program
    .commandsGroup(KEEPING_GROUP)
    .command('resume [name]')
    .description('go on with a saved game, by default the latest')
    .option('--game <file>', 'the module of a game of your own, if it was begun elsewhere or has moved');
  withDisplayFlags(command).action(async (name?: string) =>
    runApp(flagsOf(command), await newLauncher().resume(name, command.opts().game)),
  );
}
