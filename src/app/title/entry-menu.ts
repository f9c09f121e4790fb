import { InputError } from '../../engine/errors.js';
import type { Choice } from '../../engine/frame.js';
import type { Dialogs, Menu } from '../dialogs.js';
import type { Session } from '../session.js';

/** A row of a menu, and what picking it does. */
export interface Entry extends Choice {
  /** Gives a game to play, or nothing to come back to the menu. An InputError is shown there. */
  open(): Promise<Session | undefined>;
}

export interface EntryMenu extends Menu {
  /** A row that is not an Entry, such as Quit, leaves the menu. */
  readonly rows: readonly (Entry | Choice)[];
}

/**
 * Opens each row that the player picks, until one gives a game or they back out. `menuNow` is asked again
 * each time, since a row may have changed what the menu says.
 */
export async function browse(dialogs: Dialogs, menuNow: () => EntryMenu): Promise<Session | undefined> {
  let menu = menuNow();
  for (;;) {
    const picked = await dialogs.pick(menu);
    const row = menu.rows.find(({ id }) => id === picked);
    if (!row || !('open' in row)) return undefined;
    let notice: string | undefined;
    try {
      const session = await row.open();
      if (session) return session;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notice = error.message;
    }
    menu = { ...menuNow(), start: picked, notice };
  }
}
