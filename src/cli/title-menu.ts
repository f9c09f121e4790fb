import type { Dialogs } from '../app/dialogs.js';
import { type GameRequest, Launcher } from '../app/launcher.js';
import type { OfferedPack } from '../app/title/context.js';
import { TitleMenu } from '../app/title/title-menu.js';
import { once } from '../engine/memo.js';
import { GAMES } from '../games/index.js';
import { Archive } from '../storage/archive.js';
import { shippedPacks } from '../storage/packs/open-pack.js';
import { readReplay } from '../storage/replays/reader.js';
import { LocalRivalFinder } from './rival-finder.js';

/** Connects the title menu to the games, files and bots of this machine. It offers the pack that was `given`. */
export function newTitleMenu(dialogs: Dialogs, request: GameRequest, given?: OfferedPack): TitleMenu {
  const store = new Archive(GAMES);
  const parts = {
    dialogs,
    store,
    games: GAMES,
    launcher: new Launcher(true, () => store),
    packs: { given, shipped: once(shippedPacks) },
    loadReplay: (path: string) => readReplay(path, GAMES),
    rivalFinder: new LocalRivalFinder(() => store),
  };
  return new TitleMenu(parts, request);
}
