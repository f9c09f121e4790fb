import { type Luck, loadedWith } from '../../../../../engine/dice.js';
import type { Deed } from '../rulebook.js';
import type { Melee } from './melee.js';

/** What one turn would come to. */
export interface Forecast {
  dealt: number;
  taken: number;
  healed: number;
  /** The change in the hero's focus. */
  focus: number;
  kills: number;
  stops: boolean;
  isFatal: boolean;
}

/** The lowest rolls, and no escape. */
export const UNLUCKY: Luck = { roll: loadedWith(0).roll, happens: (chance) => chance >= 1 };

/** Plays the turn by the real rules and takes it back, so the menu can't disagree with what then happens. */
export function forecast(melee: Melee, deed: Deed): Forecast {
  const { hero, standing } = melee;
  const { focus } = hero;
  const rewind = melee.bookmark();
  const seen = { dealt: 0, taken: 0, healed: 0, focus: 0, kills: 0, stops: false, isFatal: false };
  const result = melee.take(deed, UNLUCKY, (fact) => {
    if ('damage' in fact) seen[fact.by === 'hero' ? 'dealt' : 'taken'] += fact.damage;
    if (fact.type === 'drank' || fact.type === 'leeched') seen.healed += fact.healed;
    seen.stops ||= fact.type === 'stopped';
    seen.isFatal ||= fact.type === 'revived';
  });
  seen.isFatal ||= result === 'lost';
  seen.focus = hero.focus - focus;
  seen.kills = standing.filter(({ isStanding }) => !isStanding).length;
  rewind();
  return seen;
}
