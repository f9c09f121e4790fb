import { KEY_SETS, type WalkingKeys } from '../../app/walking-keys.js';
import { Alphabets } from './alphabets.js';
import type { Key } from './keys.js';

const HOTKEYS = KEY_SETS.wasd.letters;

/**
 * Stands between the keys that a person presses and the hotkeys that games and screens know. Each
 * walking key trades places with the one of WASD that it replaces, so no hotkey is lost or shared.
 */
export class Keyboard {
  private readonly alphabets: Alphabets;

  constructor(
    public walkingKeys: WalkingKeys,
    language = '',
  ) {
    this.alphabets = new Alphabets(language);
  }

  /** Such as "WASD". */
  get walkingLabel(): string {
    return KEY_SETS[this.walkingKeys].label;
  }

  /** The key, named by the hotkey that it stands for. Its text stays as it was typed. */
  interpret(key: Key): Key {
    const place = this.alphabets.placeOf(key.name);
    // ZQSD are in the places of WASD already.
    if (place && this.walkingKeys === 'zqsd') return { ...key, name: place };
    return { ...key, name: this.keyFor(place ?? key.name) };
  }

  /** What to press for a hotkey. A trade is its own reverse. */
  keyFor(hotkey: string): string {
    if (hotkey.length !== 1) return hotkey;
    const { letters } = KEY_SETS[this.walkingKeys];
    return letters[HOTKEYS.indexOf(hotkey)] ?? HOTKEYS[letters.indexOf(hotkey)] ?? hotkey;
  }

  /** The rows as they are to be shown, with the keys to press. */
  labelled<Row extends { readonly hotkey?: string | undefined }>(rows: readonly Row[]): Row[] {
    return rows.map((row) => (row.hotkey ? { ...row, hotkey: this.keyFor(row.hotkey) } : row));
  }
}
