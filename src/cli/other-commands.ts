import type { Command } from 'commander';
import type { GameDefinition } from '../engine/definition.js';
import { findMode } from './find-mode.js';
import { flagsOf, modeOptionsIn, withDisplayFlags, withModeOptions } from './flags.js';

/** Declares the commands that are not games. */
export function addOtherCommands(program: Command, games: readonly GameDefinition[]): void {
  addKeeping(program.commandsGroup('Saves, replays and scores:'), games);
  addSimulate(program.commandsGroup('Bots:'), games);
}

function addKeeping(program: Command, games: readonly GameDefinition[]): void {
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
        mode === undefined ? games : [await findMode(mode)],
        flagsOf(scores),
      ),
    );
}

function addSimulate(program: Command, games: readonly GameDefinition[]): void {
  const simulate = program
    .command('simulate <mode>')
    .description('have a bot play many games, and print its figures')
    .option('--games <count>', 'how many games to play')
    .option('--bot <name>', "random, best, another of the game's bots, or the path of your own module")
    .option('--seed <text>', 'the same seed gives the same figures');
  withModeOptions(
    simulate,
    games.flatMap((mode) => mode.options),
  )
    .option('--json', 'print the figures as JSON')
    .option('--ascii', 'draw with ASCII only')
    .action(async (mode: string) => {
      const flags = flagsOf(simulate);
      const { simulateCommand } = await import('./simulate.js');
      await simulateCommand(await findMode(mode), { ...flags, options: modeOptionsIn(flags, games) });
    });
}
