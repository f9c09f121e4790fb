import { InputError } from './errors.js';
import type { GameOption, Options } from './settings.js';
import { canonical, listed, quoted } from './words.js';

/** The first is the default. */
export const RULES = ['classic', 'deep'] as const;
export type RulesName = (typeof RULES)[number];

/** What sets one way of playing a game apart from another. Each has its own table of scores. */
export interface Variant {
  readonly rules: RulesName;
  /** From 1. It is always 1 where there are no levels. */
  readonly difficulty: number;
}

export function rulesNamed(text: string = RULES[0]): RulesName {
  const rules = RULES.find((id) => id === canonical(text));
  if (!rules)
    throw new InputError(`There are no rules called ${quoted(text)}. Choose ${listed(RULES, 'or')}.`);
  return rules;
}

export function variantOf(options: Options): Variant {
  return { rules: rulesNamed(options.rules), difficulty: Number(options.difficulty ?? 1) };
}

export function isSameVariant(a: Variant, b: Variant): boolean {
  return a.rules === b.rules && a.difficulty === b.difficulty;
}

/** "Deep Dungeon, difficulty 2". */
export function titleWith(title: string, { difficulty }: Variant): string {
  return difficulty > 1 ? `${title}, difficulty ${difficulty}` : title;
}

/** The version of a game's files. Classic ones stay at 1, so that the first release can still read them. */
export function formatOf({ rules }: Pick<Variant, 'rules'>): 1 | 2 {
  return rules === 'classic' ? 1 : 2;
}

/** `--difficulty`, for a game whose every level after the first adds one of `handicaps` to those below it. */
export function difficultyOption(
  handicaps: readonly { readonly name: string; readonly summary: string }[],
): GameOption {
  const summaries = ['No handicap', ...handicaps.map(({ name, summary }) => `+ ${name}: ${summary}`)];
  const values = summaries.map((summary, index) => ({ id: `${index + 1}`, summary }));
  return {
    name: 'difficulty',
    valueName: 'level',
    description: `1 to ${values.length}`,
    values,
    ranksApart: false,
    parse(text) {
      const level = values.find(({ id }) => id === text.trim());
      if (level) return level.id;
      throw new InputError(`There is no difficulty ${quoted(text)}. Choose 1 to ${values.length}.`);
    },
  };
}
