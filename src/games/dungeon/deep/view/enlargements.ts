import { type Enlargement, SKELETOR } from '../../classic/view/enlargements.js';
import { PORTRAITS } from '../content/portraits.js';

const RISEN: Enlargement = {
  of: PORTRAITS.risen,
  art: [
    '    )    /\\  /\\  /\\  /\\    (   \\|/',
    '   ( (  /  \\/  \\/  \\/  \\  ) ) -(*)-',
    '    ) )  .-----/\\-----.  ( (   /Y\\',
    '   ( (  /      \\       \\  ) )  /',
    '    )  |  \\ | /  \\ | /  |  (  /',
    '   (   |  - * -  - * -  |   )/',
    '    )  |  / | \\/\\/ | \\  |  (/',
    '        \\_    /__\\    _/   /',
    ' o==o     |_|_|_||_|_|    =o',
    '    \\\\                   //',
    '     o==o  |_|_||_|_|  o=o',
    '            \\______/',
    '  -==-     (__    __)     -==-',
    '      /|  (___ || ___)  |\\',
    '   __/_|__  (__||__)  __|_\\__',
  ],
};

export const ENLARGEMENTS = [SKELETOR, RISEN];
