import type { Command } from 'commander';
import { anotherTry } from '../../app/history.js';
import { Session } from '../../app/session.js';
import { isStandIn } from '../../authoring/games/stand-in.js';
import { InputError } from '../../engine/errors.js';
import { GAMES } from '../../games/index.js';
import { readReplay } from '../../storage/replays/reader.js';
import { verifyReplay } from '../../storage/replays/verifier.js';
import { type GameFlags, newLauncher, runApp } from '../assemble.js';
import { catalogue } from '../catalogue.js';
import { flagsOf, KEEPING_GROUP, withDisplayFlags } from '../flags.js';

export function declare(program: Command): void {
  const command = program
    .commandsGroup(KEEPING_GROUP)
    .command('retry <file>')
    .description('load the replay of a lost game, and play on from before the loss')
    .option('--save <name>', 'keep the new game in this slot')
    .option('--record <file>', 'write a replay of the new game to this file');
  withDisplayFlags(command).action((file: string) => tryAgain(file, flagsOf(command)));
}

/** The end screen's "another try", for those who play by lines or have left that screen. */
async function tryAgain(file: string, flags: GameFlags): Promise<void> {
  const replay = readReplay(file, GAMES);
  if (isStandIn(replay.ruleset))
    throw new InputError(`${file} is a replay of a game that does not support retry. Start a new game.`);
  const mismatch = verifyReplay(replay);
  if (mismatch)
    throw new InputError(
      `${file} differs from the current rules at turn ${mismatch.turn}. Start a new game.`,
    );
  const lost = Session.start(replay.ruleset, replay.settings, replay.marks);
  const retry = anotherTry(lost.retrace(replay.steps.map(({ choice }) => choice)));
  if (!retry)
    throw new InputError(`${file} is not a lost game with a safe moment to go back to. Start a new game.`);
  const launcher = newLauncher(catalogue());
  await runApp(launcher, flags, launcher.keep(retry.start(), { ...flags, inputs: [file] }));
}
