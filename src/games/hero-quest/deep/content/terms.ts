/** Here `blows`, `blast` and `feeding` are amounts for one turn. "Might" is the force of the hero's plain blow. */
export const NIGHT_HOOKS = [
  // The share of each blow that the hero turns aside.
  'block',
  // The share of a block that a foe's blow ignores.
  'pierce',
  // Damage to every foe, as a share of might.
  'burst',
  // The share of blasts and bursts that a foe shrugs off.
  'ward',
  // Poison put on the target, as a share of might.
  'poison',
  // The share of a foe's attack that comes back to it.
  'reflect',
  // Damage to a hero for each blow that lands.
  'thorns',
  // The share of the damage dealt that heals the hero.
  'leech',
  // Above 0, the target loses its move.
  'stun',
  // The share of a foe's full health that, lost in one turn, stops its move.
  'poise',
  // Attack gained for the rest of the battle.
  'fury',
  // The share of its attack that the target loses for the rest of the battle.
  'sap',
  // The share added to the hero's next turn of attack.
  'edge',
  // What the hero gains this turn of the resource that skills draw on.
  'focus',
  'focus-per-kill',
  'focus-when-stung',
  'most-focus',
  // Focus that a foe's blow takes, if it is not blocked.
  'drain',
  'prices',
  // Health from a townsperson's care.
  'care',
  // Damage from a step into the fire.
  'scorch',
  // The minutes that anything takes.
  'pace',
  'foe-attack',
  // These three are paid once, on making a decision.
  'health',
  'minutes',
  'experience',
] as const;

declare module '../../classic/content/terms.js' {
  interface Hooks extends Record<(typeof NIGHT_HOOKS)[number], number> {}
}

/** What an effect of the hero's may wait for. Each is judged once, as a turn of battle begins. */
export const OCCASIONS = [
  'fight',
  'guard',
  'skill',
  'item',
  // Guarding while a blow is coming.
  'parry',
  // Striking a target whose move is no attack.
  'lull',
  'first-turn',
  'wounded',
  'outnumbered',
  'poisoned',
  'boss',
  'spent',
  'brimming',
] as const;
export type Occasion = (typeof OCCASIONS)[number];

/** In one battle, the fallen included. */
export const MOST_FOES = 9;

/** That the hero can hold, whatever effects say. */
export const MOST_FOCUS = 20;

/** The largest that a share, such as of the hero's might, can come to. */
export const MOST_SHARE = 100;
