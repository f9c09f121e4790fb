import { type Luck, loadedWith } from '../../../../../engine/dice.js';
import type { HeroDeed } from '../rulebook.js';
import type { Melee } from './melee.js';
import type { Opponent } from './opponent.js';

/** What one turn would come to. */
export interface Forecast {
  dealt: number;
  taken: number;
  healed: number;
  /** The change in the hero's focus. */
  focus: number;
  killed: Opponent[];
  /** What is dealt to each foe that is left standing. */
  wounded: Map<Opponent, number>;
  stops: boolean;
  /** Whether the hero falls, if only to rise again. */
  isFatal: boolean;
  /** Whether that is the end. */
  isFinal: boolean;
}

/** The lowest rolls, and no escape. */
const UNLUCKY: Luck = { roll: loadedWith(0).roll, happens: (chance) => chance >= 1 };

/** Plays the turn by the real rules and takes it back, so the menu can't disagree with what then happens. */
export function forecast(melee: Melee, deed: HeroDeed): Forecast {
  const { hero, standing } = melee;
  const { focus } = hero;
  const rewind = melee.bookmark();
  const seen = { dealt: 0, taken: 0, healed: 0, focus: 0, stops: false, isFatal: false };
  const wounded = new Map<Opponent, number>();
  const result = melee.take(deed, UNLUCKY, (fact, opponent) => {
    if ('damage' in fact) seen[fact.by === 'hero' ? 'dealt' : 'taken'] += fact.damage;
    if ('damage' in fact && fact.by === 'hero' && fact.damage > 0)
      wounded.set(opponent, (wounded.get(opponent) ?? 0) + fact.damage);
    if (fact.type === 'drank' || fact.type === 'leeched') seen.healed += fact.healed;
    seen.stops ||= fact.type === 'stopped';
    seen.isFatal ||= fact.type === 'revived';
  });
  const isFinal = result === 'lost';
  seen.isFatal ||= isFinal;
  seen.focus = hero.focus - focus;
  const killed = standing.filter(({ isStanding }) => !isStanding);
  for (const opponent of killed) wounded.delete(opponent);
  rewind();
  return Object.assign(seen, { killed, wounded, isFinal });
}
