import type { Occasion } from '../../content/terms.js';
import type { NightAdventurer } from '../hero.js';
import type { HeroDeed } from '../rulebook.js';
import type { Opponent } from './opponent.js';

/** A turn of battle as it begins. */
export interface Situation {
  readonly hero: NightAdventurer;
  readonly target: Opponent;
  readonly standing: readonly Opponent[];
  readonly round: number;
}

interface Condition {
  /** How a description begins or ends. */
  readonly words: (focus: string) => string;
  holds(situation: Situation, deed: HeroDeed): boolean;
}

const BRIMMING = 4;

const doing = (occasion: HeroDeed['occasion'], words: string): Condition => ({
  words: () => words,
  holds: (_, deed) => deed.occasion === occasion,
});

export const OCCASIONS: Readonly<Record<string, Condition>> = {
  fight: doing('fight', 'when you Fight'),
  guard: doing('guard', 'when you Guard'),
  skill: doing('skill', 'when you use a skill'),
  item: doing('item', 'when you use an item'),
  parry: {
    words: () => 'when you Guard an attack',
    holds: ({ standing }, { occasion }) => occasion === 'guard' && standing.some(({ blows }) => blows > 0),
  },
  lull: {
    words: () => 'when you strike a foe that is not attacking',
    holds: ({ hero, target }, deed) => target.blows === 0 && hero.strikesWith(deed),
  },
  'first-turn': { words: () => "on a battle's first turn", holds: ({ round }) => round === 0 },
  wounded: { words: () => 'at half health or less', holds: ({ hero }) => hero.health <= hero.maxHealth / 2 },
  outnumbered: { words: () => 'while outnumbered', holds: ({ standing }) => standing.length > 1 },
  poisoned: { words: () => 'against a poisoned foe', holds: ({ target }) => target.poison > 0 },
  boss: { words: () => 'against a boss', holds: ({ target }) => target.foe.occasion === 'boss' },
  spent: { words: (focus) => `on a turn begun with no ${focus}`, holds: ({ hero }) => hero.focus === 0 },
  brimming: {
    words: (focus) => `while you have ${BRIMMING} ${focus} or more`,
    holds: ({ hero }) => hero.focus >= BRIMMING,
  },
} satisfies Record<Occasion, Condition>;
