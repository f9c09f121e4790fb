import type { Choice } from '../../engine/frame.js';
import { isConfirm, isDigit } from '../terminal/keys.js';
import type { MenuKeys } from './menu-keys.js';
import type { SelectMenu } from './select-menu.js';

export type MenuView = Pick<SelectMenu, 'cursor' | 'lines'>;

export interface MenuQuestion {
  readonly rows: readonly Choice[];
  readonly start: number;
  /** Puts the menu on the screen. `digits` are those of a row's number that is still being typed. */
  show(menu: MenuView, digits: string): void;
}

/** Either a row, or the name of a key that means nothing to the menu itself. */
export type MenuAnswer = { readonly cursor: number } & ({ readonly row: Choice } | { readonly key: string });

/** Arrows and Enter go to inquirer. Hotkeys and numbers pick at once, where it would wait for Enter. */
export async function askMenu({ rows, start, show }: MenuQuestion, keys: MenuKeys): Promise<MenuAnswer> {
  const { SelectMenu } = await import('./select-menu.js');
  const menu = new SelectMenu(keys.keyboard.labelled(rows), Math.max(0, start));
  // Where each row shows a key of its own and 1 is among them, that key needn't wait for a second digit.
  const isNumbered =
    rows.some(({ hotkey }) => hotkey === undefined) || !rows.some(({ hotkey }) => hotkey === '1');
  try {
    for (let digits = ''; ; ) {
      show(menu, digits);
      const key = await keys.next();
      const number = isDigit(key) ? Number(digits + key.name) : 0;
      // Among ten rows or more, 1 may be the start of 10 or 11.
      digits = number > 0 && number * 10 <= rows.length && isNumbered ? String(number) : '';
      if (digits) menu.pointAt(number - 1);
      else if (key.name === 'up' || key.name === 'down') menu.press(key);
      else {
        const keyed = rows.findIndex(({ hotkey }) => hotkey === key.name);
        const named = number > 0 && (isNumbered || keyed < 0) ? number - 1 : keyed;
        const index = isConfirm(key) ? await menu.submit() : named;
        const row = rows[index];
        return row ? { cursor: index, row } : { cursor: menu.cursor, key: key.name };
      }
    }
  } finally {
    menu.close();
  }
}
