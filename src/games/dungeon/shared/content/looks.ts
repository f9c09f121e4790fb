// The symbols and the characters that both rule sets have.

/** How a map spells a square that is known to be empty. */
export const FLOOR = '.';

/** How a map that is drawn by hand spells the start. */
export const START = '@';

export const BUGBEAR = {
  tone: 'earth',
  portrait: ['     \\   /', '   ()-\\-/-()', '   (  o o  )', '  /(  (Y)  )\\', '   /(_____)\\'],
  evolvedPortrait: [
    '  *\\  vVVVv  /*',
    '  ()\\-------/()',
    ' \\(  \\O   O/  )/',
    ' =(   (vYv)   )=',
    ' /(##\\_____/##)\\',
  ],
} as const;

export const PLATYPIE = {
  tone: 'water',
  portrait: ['      ) ) )', "    .-'''''-.", ' __/ o  # # #\\', '(___~~~~~~~~~~)=', '    \\_n____n_/'],
  evolvedPortrait: [
    '  vVv  ( ( ( (',
    "  .-''''''''-.",
    '_/ O  #X#X#X# \\/',
    '__>~~~~~~~~~~~<#',
    ' \\_WW______WW_/\\',
  ],
} as const;

export const EMOO = {
  tone: 'leaf',
  portrait: ['  (__)', ' <(oo)', '   ||_.--.,', '   (  @  @ )~', "    _/'--'\\_"],
  evolvedPortrait: [
    '\\(vVv)/  /\\/\\/\\',
    ' <(OO)  /\\/\\/\\/',
    "   ||_.'--./\\/",
    '   (  @ * @ )~~',
    "   _/|'---'|\\_",
  ],
} as const;

export const SKELETOR = {
  id: 'skeletor',
  name: 'Skeletor',
  symbol: 'S',
  tone: 'bad',
  portrait: [
    '    /^^^^^\\   Y',
    '   / .---. \\  |',
    '  | ( O O ) | |',
    '  |  \\ ^ /  |=|',
    '  /\\ |HHH| /\\ |',
  ],
} as const;

/** For a large window. */
export const LARGE_SKELETOR = {
  of: SKELETOR.portrait,
  art: [
    '        /\\  /\\  /\\  /\\        \\ | /',
    '       /  \\/  \\/  \\/  \\      - (*) -',
    '      /  .----------.  \\      / Y \\',
    '     /  /            \\  \\       |',
    '    |  |  .--.  .--.  |  |      |',
    '    |  | ( () )( () ) |  |      |',
    "    |  |  '--'/\\'--'  |  |      |",
    '    |   \\_   /__\\   _/   |     =|=',
    '    |     |_|_||_|_|     |    //|',
    '   /\\     | | || | |     /\\  // |',
    '  /  \\     \\______/     /  \\//  |',
    ' /    \\__   __||__   __/    /   |',
    '/   /    \\ (__||__) /    \\_/    |',
    '|  |      \\(__||__)/      |     |',
    '|__|_______\\__||__/_______|     |',
  ],
};
