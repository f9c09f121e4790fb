import type { Command } from 'commander';
import { resumeGame } from '../../app/resume.js';
import { newLauncher, runApp } from '../assemble.js';
import { catalogue } from '../catalogue.js';
import { flagsOf, KEEPING_GROUP, withDisplayFlags } from '../flags.js';

export function declare(program: Command): void {
  const command = program
    .commandsGroup(KEEPING_GROUP)
    .command('resume [name]')
    .description('continue a saved game, from a slot or a file (default: your latest)')
    .option(
      '--game <file>',
      "a custom game's .js or .ts file, if it has moved or the save came from another computer",
    );
  withDisplayFlags(command).action(async (name?: string) => {
    const launcher = newLauncher(catalogue());
    await runApp(launcher, flagsOf(command), await resumeGame(launcher, name, command.opts().game));
  });
}
