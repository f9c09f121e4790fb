import { isBoss } from '../../../shared/rules/rulebook.js';
import type { Condition } from '../../content/hooks.js';
import type { DeepAdventurer } from '../hero.js';
import type { BattleAction } from '../rulebook.js';
import type { DeepFoe } from './foes.js';

/** A turn of battle as it begins. */
export interface TurnStart {
  readonly hero: DeepAdventurer;
  readonly target: DeepFoe;
  readonly standing: readonly DeepFoe[];
  readonly round: number;
}

interface ConditionRule {
  /** How a description begins or ends. */
  readonly words: (focus: string) => string;
  holds(start: TurnStart, action: BattleAction): boolean;
}

const BRIMMING = 4;

const doing = (kind: BattleAction['kind'], words: string): ConditionRule => ({
  words: () => words,
  holds: (_, action) => action.kind === kind,
});

/** What each condition that an effect may wait for means. */
export const CONDITION_RULES: Readonly<Record<string, ConditionRule>> = {
  fight: doing('fight', 'when you Fight'),
  guard: doing('guard', 'when you Guard'),
  skill: doing('skill', 'when you use a skill'),
  item: doing('item', 'when you use an item'),
  parry: {
    words: () => 'when you Guard an attack',
    holds: ({ standing }, { kind }) =>
      kind === 'guard' && standing.some(({ moves }) => moves.stats.blows > 0),
  },
  lull: {
    words: () => 'when you strike a foe that is not attacking',
    holds: ({ hero, target }, action) => target.moves.stats.blows === 0 && hero.strikesWith(action),
  },
  'first-turn': { words: () => "on a battle's first turn", holds: ({ round }) => round === 0 },
  wounded: { words: () => 'at half health or less', holds: ({ hero }) => hero.isWounded },
  healthy: { words: () => 'above half health', holds: ({ hero }) => !hero.isWounded },
  outnumbered: { words: () => 'while outnumbered', holds: ({ standing }) => standing.length > 1 },
  poisoned: { words: () => 'against a poisoned foe', holds: ({ target }) => target.poison.amount > 0 },
  boss: { words: () => 'against a boss', holds: ({ target }) => isBoss(target.breed.kind) },
  spent: { words: (focus) => `on a turn begun with no ${focus}`, holds: ({ hero }) => hero.focus === 0 },
  brimming: {
    words: (focus) => `while you have ${BRIMMING} ${focus} or more`,
    holds: ({ hero }) => hero.focus >= BRIMMING,
  },
} satisfies Record<Condition, ConditionRule>;
