import { titleOf } from '../../authoring/games/mode.js';
import type { GameDefinition } from '../../engine/definition.js';
import { titleWith, type Variant } from '../../engine/variant.js';
import type { Catalogue } from '../adventures.js';
import type { Dialogs } from '../dialogs.js';
import type { PastGame } from '../history.js';
import type { GameRequest, Launcher } from '../launcher.js';
import type { RivalFinder } from '../rivals/rival-finder.js';
import type { Store } from '../store.js';

/** What the title menu's entries have to work with. */
export interface TitleContext extends Catalogue {
  readonly dialogs: Dialogs;
  readonly launcher: Launcher;
  readonly store: Store;
  /** The one that `--pack` named. */
  readonly givenPack?: OfferedPack | undefined;
  /** Throws an InputError unless the file is a valid replay. */
  readonly loadReplay: (path: string) => PastGame;
  readonly rivalFinder: RivalFinder;
  /** What the command line asks of the next game, with the player's name as it now stands. */
  request: GameRequest & { readonly name: string };
}

/** A pack that the title menu can start. */
export interface OfferedPack {
  readonly name: string;
  readonly summary: string;
  /** Made of the pack's content. */
  readonly game: GameDefinition;
}

/** The full title of the game that a save or a replay is of. */
export function titleIn({ games }: TitleContext, played: Variant & { readonly mode: string }): string {
  const { mode, rules } = played;
  const { title = titleOf(mode) } = games.find((game) => game.id === mode && game.rules === rules) ?? {};
  return titleWith(title, played);
}

/** Plays a replay back. Throws an InputError unless the file is a valid one. */
export async function watchReplay(
  { dialogs, launcher, loadReplay }: TitleContext,
  path: string,
): Promise<void> {
  const game = loadReplay(path);
  launcher.noteWatched(game);
  await dialogs.watch(game);
}
