import type { Command } from 'commander';
import type { GameDefinition } from '../../engine/definition.js';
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
    // Only a named slot can hold a save of another game.
    const launcher = newLauncher(flags.save === undefined ? [game] : undefined);
    await runApp(flags, await launcher.start(game.configure(gameOptionsIn(flags, [game])), flags));
  });
}
