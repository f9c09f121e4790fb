import type { Command } from 'commander';
import type { Options } from '../engine/settings.js';
import { GAME_IDS } from '../games/index.js';
import { findGame } from './find-game.js';
import { gameOptionsIn, withGameOptions } from './flags.js';

/** Declares the flags of `simulate` and `arena`. Gives the function that picks the game's own options out of them. */
export async function withRunFlags(command: Command): Promise<(flags: Record<string, unknown>) => Options> {
  const games = await Promise.all(GAME_IDS.map((id) => findGame(id)));
  command
    .option('--games <count>', 'how many games to play (default: 1000)')
    .option('--seed <text>', 'the same seed gives the same figures')
    .option('--jobs <count>', 'how many games to play at once (default: 1)');
  withGameOptions(command, games)
    .option('--json', 'print the figures as JSON')
    .option('--ascii', 'draw with ASCII only');
  return (flags) => gameOptionsIn(flags, games);
}
