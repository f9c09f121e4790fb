import { requestedSeed } from '../../app/launcher.js';
import { InputError } from '../../engine/errors.js';
import { checkedName } from '../../engine/settings.js';
import { listed } from '../../engine/words.js';
import { GAME_IDS } from '../../games/index.js';
import { openPack } from '../../storage/packs/open-pack.js';
import { isByKeyboard } from '../../ui/display.js';
import { HIDDEN_TERMINAL_ADVICE, mayBeHiddenTerminal } from '../../ui/lines/hidden-terminal.js';
import { warn } from '../../ui/lines/print.js';
import type { GameFlags } from '../assemble.js';
import { newLauncher, runApp } from '../assemble.js';
import { catalogue } from '../catalogue.js';

/** What happens when no command is named. */
export async function openTitle(flags: GameFlags & { readonly pack?: string }): Promise<void> {
  if (!isByKeyboard() || flags.json) {
    const advice = mayBeHiddenTerminal() ? ` ${HIDDEN_TERMINAL_ADVICE}` : '';
    throw new InputError(
      `The title menu needs a keyboard. Name a game to play: ${listed(GAME_IDS, 'or')}.${advice}`,
    );
  }
  // A bad flag is refused now, not after a trip through the menu.
  requestedSeed(flags);
  checkedName(flags.name);
  const pack = flags.pack === undefined ? undefined : openPack(flags.pack, {}, warn);
  await runApp(newLauncher(catalogue()), flags, undefined, pack);
}
