import { LARGEST_AMOUNT } from '../../../../../entities/effect.js';
import { MOST_BLOWS } from '../../../classic/content/terms.js';
import { MOST_SHARE } from '../../content/terms.js';
import type { NightAdventurer } from '../hero.js';

/** What the hero's effects come to for one turn, once its deed and its conditions are among them. */
export function bearingOf({ effects, rulebook }: NightAdventurer, isTired: boolean) {
  return {
    blows: effects.amount('blows', 0, MOST_BLOWS),
    burst: effects.share('burst', 0, MOST_SHARE),
    blast: effects.share('blast', 0, LARGEST_AMOUNT),
    poison: effects.share('poison', 0, MOST_SHARE),
    sap: effects.share('sap'),
    stuns: effects.apply('stun') > 0,
    leech: effects.share('leech', 0, MOST_SHARE),
    feeding: effects.share('feeding', 0, LARGEST_AMOUNT),
    block: effects.share('block') * (isTired ? rulebook.content.night.tiredBlock : 1),
    reflect: effects.share('reflect', 0, MOST_SHARE),
    focus: effects.amount('focus'),
    focusPerKill: effects.amount('focus-per-kill'),
    focusWhenStung: effects.amount('focus-when-stung'),
    fury: effects.amount('fury'),
    edge: effects.share('edge', 0, MOST_SHARE),
  };
}

export type Bearing = Readonly<ReturnType<typeof bearingOf>>;
