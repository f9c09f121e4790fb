import type { Catalogue } from '../app/adventures.js';
import { App } from '../app/app.js';
import type { Frontend } from '../app/frontend.js';
import type { PastGame } from '../app/history.js';
import { type GameRequest, Launcher } from '../app/launcher.js';
import type { Session } from '../app/session.js';
import type { OfferedPack } from '../app/title/context.js';
import { Archive } from '../storage/archive.js';
import { type Display, isByKeyboard, usesScreen } from '../ui/display.js';
import { LineFrontend } from '../ui/lines/line-frontend.js';
import { transcribe } from '../ui/lines/line-replay.js';
import { Output } from '../ui/lines/output.js';
import { warn } from '../ui/lines/print.js';
import type { ScreenFrontend } from '../ui/screen/screen-frontend.js';
import { reviewer } from './reviewer.js';

// The one place that picks a store and a frontend for the app. A game can start without the screen, the
// title menu and the other games, so they are loaded when they are first needed.

export type GameFlags = GameRequest & Display;

/** Its store knows only the games and the packs that it is given. */
export function newLauncher({ games = [], packs = [] }: Partial<Catalogue> = {}): Launcher {
  return new Launcher(isByKeyboard(), () => Archive.of({ games, packs }));
}

async function openScreen(display: Display): Promise<ScreenFrontend> {
  const { ScreenFrontend } = await import('../ui/screen/screen-frontend.js');
  const keys = display.keys ?? newLauncher().storeIfAny()?.walkingKeys.recall();
  return new ScreenFrontend({ ...display, keys }, reviewer);
}

export async function openFrontend(display: Display): Promise<Frontend> {
  return usesScreen(display) ? openScreen(display) : new LineFrontend(display, reviewer);
}

/** With no `first` game it opens at the title menu, which offers the pack that was `given`. */
export async function runApp(
  launcher: Launcher,
  flags: GameFlags,
  first?: Session,
  given?: OfferedPack,
): Promise<void> {
  const frontend = await openFrontend(flags);
  const loadCatalogue = async () => (await import('./catalogue.js')).catalogue();
  const pickAtTitle = async (request: GameRequest) =>
    (await import('./title-menu.js')).newTitleMenu(frontend.dialogs, request, given).pickGame();
  const app = new App(frontend, launcher, loadCatalogue, pickAtTitle);
  try {
    await app.run(flags, first);
  } finally {
    for (const problem of app.recordingProblems) reportStoppedRecording(problem);
  }
}

/** Plays a game back on the screen, or prints it. */
export async function showGame(game: PastGame, display: Display): Promise<void> {
  newLauncher().noteWatched(game);
  if (!usesScreen(display)) return transcribe(game, new Output(process.stdout), display);
  const { dialogs, terminal } = await openScreen(display);
  try {
    await dialogs.watch(game);
  } finally {
    await terminal.close();
  }
}

/** A script can't read a warning, so it gets a failing status too. */
export function reportStoppedRecording(problem: string | undefined): void {
  if (!problem) return;
  warn(problem);
  if (!isByKeyboard()) process.exitCode ||= 1;
}
