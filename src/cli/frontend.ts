import type { Dialogs } from '../ui/menu.js';
import { colourLevel, Palette } from '../ui/text/palette.js';
import type { DisplayFlags, GameFlags } from './flags.js';
import { byKeyboard, type Sitting } from './launcher.js';

/** One way of meeting the player: the full screen, or lines. */
export interface Frontend {
  readonly dialogs: Dialogs;
  /** Says where the player wants to go once they have done with the game and its sequels. */
  play(sitting: Sitting): Promise<'title' | 'quit'>;
  /** Lets go of the terminal, and says any last words. */
  close(): Promise<void>;
}

export function usesScreen({ plain, json, screenReader }: DisplayFlags): boolean {
  return (
    byKeyboard() && process.stdout.isTTY && process.env.TERM !== 'dumb' && !plain && !json && !screenReader
  );
}

export function paletteFor(flags: DisplayFlags): Palette {
  return new Palette(colourLevel(flags.color !== false, usesScreen(flags), process.env));
}

export function playThrough(sitting: Sitting, flags: GameFlags): Promise<void> {
  return withFrontend(flags, async (frontend) => {
    if ((await frontend.play(sitting)) === 'quit') return;
    await (await import('./title.js')).fromTheTitle(frontend, { name: flags.name, test: flags.test });
  });
}

/** Lends `use` the frontend that suits the flags and the streams. Line mode never loads inquirer. */
export async function withFrontend(
  flags: GameFlags,
  use: (frontend: Frontend) => Promise<void>,
): Promise<void> {
  const frontend = usesScreen(flags)
    ? new (await import('./screen-frontend.js')).ScreenFrontend(flags)
    : new (await import('./line-frontend.js')).LineFrontend(flags);
  try {
    await use(frontend);
  } finally {
    await frontend.close();
  }
}
