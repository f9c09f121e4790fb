import { UNSEEN } from '../../../../engine/map.js';
import { START } from '../../shared/content/looks.js';

/** Of every floor. It is all that the screen has room for. */
export const SIZE = { width: 39, height: 13 };

/** The terrains that every floor is dug from. */
export const WALL = '#';
export const DOOR = '+';

export const STAIR = '>';
export const CASKET = '$';
/** For a dilemma that has no symbol of its own. */
export const DILEMMA = '&';
/** Stands on the map for an Octopod that has been heard but never seen. */
export const HEARD = '*';
/** On a floor that is drawn by hand, one of that floor's Octopods. */
export const ANY_OCTOPOD = 'O';

/** No row of content may take one of these for its own symbol. */
export const RESERVED = START + UNSEEN + HEARD + STAIR + CASKET;
