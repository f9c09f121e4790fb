import { KEY_SETS, type WalkingKeys } from '../../app/walking-keys.js';
import type { Key } from './keys.js';

const HOTKEYS = KEY_SETS.wasd.letters;

/**
 * Stands between the keys that a person presses and the hotkeys that games and screens know. Each
 * walking key trades places with the one of WASD that it replaces, so no hotkey is lost or shared.
 */
export class Keyboard {
  private readonly nonLatinLayouts: NonLatinLayouts;

  constructor(
    public walkingKeys: WalkingKeys,
    language = '',
  ) {
    this.nonLatinLayouts = new NonLatinLayouts(language);
  }

  /** Such as "WASD". */
  get walkingLabel(): string {
    return KEY_SETS[this.walkingKeys].label;
  }

  /** The key, named by the hotkey that it stands for. Its text stays as it was typed. */
  interpret(key: Key): Key {
    const place = this.nonLatinLayouts.placeOf(key.name);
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

const QWERTY = 'qwertyuiop asdfghjkl zxcvbnm';

/** What each language's standard layout has in QWERTY's places. */
const LAYOUTS: Readonly<Record<string, string>> = {
  ru: 'йцукенгшщз фывапролд ячсмить',
  uk: 'йцукенгшщз фівапролд ячсмить',
  el: ';ςερτυθιοπ ασδφγηξκλ ζχψωβνμ',
  he: "/'קראטוןםפ שדגכעיחלך זסבהנמצ",
  ar: 'ضصثقفغعهخح شسيبلاتنم ئءؤرﻻىة',
  th: 'ๆไำพะัีรนย ฟหกดเ้่าส ผปแอิืท',
  ko: 'ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ',
};

/** These put the letters of a layout above in other places, so only the locale can call for one. */
const REGIONAL_LAYOUTS: Readonly<Record<string, string>> = {
  sr: 'љњертзуиоп асдфгхјкл жџцвбнм',
  mk: 'љњертѕуиоп асдфгхјкл зџцвбнм',
  fa: 'ضصثقفغعهخح شسیبلاتنم ظطزرذدپ',
};

/** Other letters on the walking keys: newer Hebrew layouts, Persian anywhere, and Korean with Shift. */
const VARIANTS: Readonly<Record<string, string>> = { '׳': 'w', ی: 'd', ㅉ: 'w' };

/** Finds where a key is on a keyboard that isn't Latin. */
class NonLatinLayouts {
  private readonly layouts = Object.values(LAYOUTS);
  private inUse: string | undefined;

  /** `language` is the locale's, such as `he`. */
  constructor(language: string) {
    this.inUse = LAYOUTS[language] ?? REGIONAL_LAYOUTS[language];
    if (this.inUse) this.layouts.unshift(this.inUse);
  }

  /**
   * The QWERTY letter in the place of the key that was just pressed. Hebrew has `'` for W, which must
   * not walk for everyone else, so punctuation counts only after a letter of its own layout.
   */
  placeOf(name: string): string | undefined {
    if (name.length > 1) return undefined;
    if (name > '~') this.inUse = this.layouts.find((layout) => layout.includes(name)) ?? this.inUse;
    else if (/[a-z]/.test(name)) this.inUse = undefined;
    return VARIANTS[name] ?? QWERTY[this.inUse?.indexOf(name) ?? -1];
  }
}
