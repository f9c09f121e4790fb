import type { Command } from 'commander';
import type { GameDefinition } from '../../engine/definition.js';
import { findGame } from '../find-game.js';
import {
  flagsOf,
  type GameFlags,
  gameOptionsIn,
  withDisplayFlags,
  withGameFlags,
  withGameOptions,
} from '../flags.js';
import { newLauncher, runApp } from '../wiring.js';

export function declareGame(program: Command, game: GameDefinition): void {
  const command = program.commandsGroup('Games:').command(game.id).description(game.summary);
  withDisplayFlags(withGameOptions(withGameFlags(command), [game])).action(async () => {
    const flags = flagsOf<GameFlags>(command);
    const options = gameOptionsIn(flags, [game]);
    const chosen = await findGame(game.id, options.rules);
    // Only a named slot can hold a save of another game.
    const launcher = newLauncher(flags.save === undefined ? [chosen] : undefined);
    await runApp(flags, await launcher.start(chosen.configure(options), flags));
  });
}
