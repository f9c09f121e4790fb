import type { PastGame } from '../app/history.js';
import { type Display, usesScreen } from '../ui/display.js';
import { transcribe } from '../ui/lines/line-replay.js';
import { Output } from '../ui/lines/output.js';
import { newLauncher, openScreen } from './assemble.js';

/** Plays a game back on the screen, or prints it. */
export async function showGame(game: PastGame, display: Display): Promise<void> {
  await newLauncher().noteWatched(game);
  if (!usesScreen(display)) return transcribe(game, new Output(process.stdout), display);
  const { dialogs, terminal } = await openScreen(display);
  try {
    await dialogs.watch(game);
  } finally {
    await terminal.close();
  }
}
