import type { Command } from 'commander';
import { resumeGame } from '../../app/resume.js';
import { newLauncher, runApp } from '../assemble.js';
import { catalogue } from '../catalogue.js';
import { flagsOf, KEEPING_GROUP, withDisplayFlags } from '../flags.js';

export function declare(program: Command): void {
  const command = program
    .commandsGroup(KEEPING_GROUP)
    .command('resume [name]')
    .description('go on with a saved game: the latest, a slot, or a file')
    .option('--game <file>', 'the module of a game of your own, if it was begun elsewhere or has moved');
  withDisplayFlags(command).action(async (name?: string) => {
    const launcher = newLauncher(catalogue());
    await runApp(launcher, flagsOf(command), await resumeGame(launcher, name, command.opts().game));
  });
}
