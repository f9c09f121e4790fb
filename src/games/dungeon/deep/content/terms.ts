/** The numbers that a row of content can change. */
export const HOOKS = [
  // Of any creature.
  'health',
  'attack',
  'damage-taken',
  // Health that it gives back: a monster to the worst hurt of its party, and a foe to itself.
  'mend',
  // Of the party's monsters.
  'mend-all',
  // The foe loses this much at the end of the turn, then 1 less after the next, and so on.
  'venom',
  // Above 0, the foe loses its move.
  'stun',
  // Damage to a foe that hits it.
  'thorns',
  // The turns before its move can be used again.
  'rest',
  'meal',
  'appetite',
  'growth',
  // Of foes. Above 0, a sweep hits the whole party, and a snipe its weakest.
  'sweep',
  'snipe',
  // Power that it gains for each monster that the party has lost.
  'reap',
  // Oil that it takes.
  'spill',
  // Of the one who holds the lantern.
  'sight',
  'hearing',
  // How far off an Octopod notices them.
  'noticed',
  'bait',
  'ink',
  'refill',
  // The steps between two bites of the dark.
  'dark-steps',
] as const;
export type Hook = (typeof HOOKS)[number];

/** What the `when` of an effect may name. These hold only in battle. */
export const CONDITIONS = ['fighting', 'using-move', 'wounded', 'venomed', 'dim', 'dark', 'few'] as const;
export type Condition = (typeof CONDITIONS)[number];

/** Of every floor. It is all that the screen has room for. */
export const SIZE = { width: 39, height: 13 };

/** The terrains that every floor is dug from. */
export const WALL = '#';
export const DOOR = '+';

export const STAIR = '>';
export const CASKET = '$';
/** Stands on the map for an Octopod that has been heard but never seen. */
export const HEARD = '*';
/** On a floor that is drawn by hand, one of that floor's Octopods. */
export const ANY_OCTOPOD = 'O';
