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
export class Alphabets {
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
