import type { Champion } from '../hero.js';

/** What the hero's effects come to for one turn, once its deed and its conditions are among them. */
export function bearingOf({ effects, rulebook }: Champion, isTired: boolean) {
  return {
    blows: effects.apply('blows'),
    burst: effects.apply('burst'),
    blast: effects.apply('blast'),
    poison: effects.apply('poison'),
    sap: effects.apply('sap'),
    stuns: effects.apply('stun') > 0,
    leech: effects.apply('leech'),
    feeding: effects.apply('feeding'),
    block: Math.min(1, effects.apply('block')) * (isTired ? rulebook.content.night.tiredBlock : 1),
    reflect: effects.apply('reflect'),
    focus: effects.apply('focus'),
    focusPerKill: effects.apply('focus-per-kill'),
    focusWhenStung: effects.apply('focus-when-stung'),
    fury: Math.max(0, Math.round(effects.apply('fury'))),
    edge: effects.apply('edge'),
  };
}

export type Bearing = Readonly<ReturnType<typeof bearingOf>>;
