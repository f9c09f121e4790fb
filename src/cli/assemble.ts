import { App } from '../app/app.js';
import { type GameRequest, Launcher } from '../app/launcher.js';
import type { Session } from '../app/session.js';
import type { SlotsToRead } from '../app/store.js';
import type { OfferedPack } from '../app/title/context.js';
import type { GameDefinition } from '../engine/definition.js';
import { loadGamesFor, loadPlainGames } from '../games/index.js';
import type { Archive } from '../storage/archive.js';
import { type Display, isByKeyboard, usesScreen } from '../ui/display.js';
import { warn } from '../ui/lines/print.js';
import type { ScreenFrontend } from '../ui/screen/screen-frontend.js';
import { findOwnGame } from './find-game.js';

export type GameFlags = GameRequest & Display;

// The one place that picks a store and a frontend for the app. Each is read only if it is needed.

/** It can read the saves in `slots`, and any of `games`. */
export async function openArchive(
  slots: SlotsToRead = [],
  games: readonly GameDefinition[] = [],
): Promise<Archive> {
  const { Archive } = await import('../storage/archive.js');
  return new Archive([...(await loadGamesFor(new Archive([]).savedGames(slots))), ...games]);
}

export function newLauncher(): Launcher {
  const loadRivalFinder = async () =>
    new (await import('./rivals/rival-finder.js')).LocalRivalFinder(openArchive);
  return new Launcher(isByKeyboard(), openArchive, findOwnGame, loadRivalFinder);
}

export async function openScreen(display: Display): Promise<ScreenFrontend> {
  const { ScreenFrontend } = await import('../ui/screen/screen-frontend.js');
  // A replay can be watched even where there is no data folder.
  const archive = await openArchive().catch(() => undefined);
  return new ScreenFrontend({ ...display, keys: display.keys ?? archive?.walkingKeys.recall() });
}

/** With no `first` game it opens at the title menu, which offers the pack that was `given`. */
export async function runApp(flags: GameFlags, first?: Session, given?: OfferedPack): Promise<void> {
  const frontend = usesScreen(flags)
    ? await openScreen(flags)
    : new (await import('../ui/lines/line-frontend.js')).LineFrontend(flags);
  const shipped = async () => (await import('./packs/with-pack.js')).shippedPacks();
  const loadReplay = async (path: string) => (await import('./load-replay.js')).loadReplay(path);
  const app = new App(frontend, newLauncher(), loadPlainGames, { given, shipped }, loadReplay);
  try {
    await app.run(flags, first);
  } finally {
    for (const problem of app.recordingProblems) reportStoppedRecording(problem);
  }
}

/** A script can't read a warning, so it gets a failing status too. */
export function reportStoppedRecording(problem: string | undefined): void {
  if (!problem) return;
  warn(problem);
  if (!isByKeyboard()) process.exitCode ||= 1;
}
