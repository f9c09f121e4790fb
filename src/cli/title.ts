import { InputError } from '../engine/errors.js';
import { checkedName } from '../engine/settings.js';
import { listed } from '../engine/words.js';
import { GAME_IDS, loadGames } from '../games/index.js';
import type { GameFlags } from './flags.js';
import { type Frontend, withFrontend } from './frontend.js';
import { byKeyboard, openArchive, requestedSeed } from './launcher.js';
import { TitleMenu } from './title-menu.js';

export async function titleCommand(flags: GameFlags): Promise<void> {
  if (!byKeyboard() || flags.json) {
    throw new InputError(`The title menu needs a keyboard. Name a game to play: ${listed(GAME_IDS, 'or')}.`);
  }
  // A bad flag is refused now, not after a trip through the menu.
  requestedSeed(flags);
  checkedName(flags.name ?? '');
  await withFrontend(flags, (frontend) => fromTheTitle(frontend, flags));
}

/** Plays games that are picked at the title menu, for as long as the player comes back to it. */
export async function fromTheTitle(frontend: Frontend, flags: GameFlags): Promise<void> {
  const archive = await openArchive();
  for (let applying = flags; ; applying = { name: flags.name, test: flags.test }) {
    const sitting = await new TitleMenu(frontend.dialogs, archive, await loadGames(), applying).pickGame();
    if (!sitting || (await frontend.play(sitting)) !== 'title') return;
  }
}
