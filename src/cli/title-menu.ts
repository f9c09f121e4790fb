import type { Dialogs } from '../app/dialogs.js';
import { type GameRequest, Launcher } from '../app/launcher.js';
import type { OfferedPack } from '../app/title/context.js';
import { TitleMenu } from '../app/title/title-menu.js';
import { GAMES } from '../games/index.js';
import { Archive } from '../storage/archive.js';
import { readReplay } from '../storage/replays/reader.js';
import { catalogue } from './catalogue.js';
import { LocalRivalFinder } from './rival-finder.js';

/** Connects the title menu to the games, files and bots of this machine. It offers the pack that was `given`. */
export function newTitleMenu(dialogs: Dialogs, request: GameRequest, given?: OfferedPack): TitleMenu {
  const store = Archive.of(catalogue());
  const parts = {
    ...catalogue(),
    givenPack: given,
    dialogs,
    store,
    launcher: new Launcher(true, () => store),
    loadReplay: (path: string) => readReplay(path, GAMES),
    rivalFinder: new LocalRivalFinder(() => store),
  };
  return new TitleMenu(parts, request);
}
