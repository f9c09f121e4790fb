import { InputError } from './errors.js';
import { Rng } from './rng.js';
import type { GameOption, Options } from './settings.js';
import { canonical, listed, printable, quoted } from './words.js';

/** The first is the default. */
export const RULES = ['classic', 'deep'] as const;
export type RulesName = (typeof RULES)[number];

/** What sets one way of playing a game apart from another. Each has its own table of scores. */
export interface Variant {
  readonly rules: RulesName;
  /** From 1. It is always 1 where there are no levels. */
  readonly difficulty: number;
  readonly pack?: PackLabel | undefined;
}

/** Tells one pack from another. Any change to a pack gives it a new `id`. */
export interface PackLabel {
  readonly id: string;
  readonly name?: string | undefined;
}

export function rulesNamed(text: string = RULES[0]): RulesName {
  const rules = RULES.find((id) => id === canonical(text));
  if (!rules)
    throw new InputError(`There are no rules called ${quoted(text)}. Choose ${listed(RULES, 'or')}.`);
  return rules;
}

export function variantOf(options: Options): Variant {
  const variant = { rules: rulesNamed(options.rules), difficulty: Number(options.difficulty ?? 1) };
  return options.pack === undefined ? variant : { ...variant, pack: labelOf(options.pack) };
}

function labelOf(pack: string): PackLabel {
  const [, hash = 0] = Rng.fromSeed(pack, 'pack').save();
  const id = (hash >>> 0).toString(16).padStart(8, '0');
  const { name } = JSON.parse(pack);
  return typeof name === 'string' ? { id, name: printable(name) } : { id };
}

/** Options fit to be shown, in which a pack goes by its label. */
export function shownOptions(options: Options): Options {
  const { pack } = variantOf(options);
  return pack ? { ...options, pack: pack.name ? `${pack.name} (${pack.id})` : pack.id } : { ...options };
}

export function isSameVariant(a: Variant, b: Variant): boolean {
  return a.rules === b.rules && a.difficulty === b.difficulty && a.pack?.id === b.pack?.id;
}

/** "Deep Dungeon, difficulty 2", or "Dungeon: The Hive". */
export function titleWith(title: string, { difficulty, pack }: Variant): string {
  const named = pack ? `${title}: ${pack.name ?? `pack ${pack.id}`}` : title;
  return difficulty > 1 ? `${named}, difficulty ${difficulty}` : named;
}

/** The `format` of a game's snapshot, which the library shows to programs. */
export function formatOf({ rules, pack }: Variant): 1 | 2 {
  return rules === 'classic' && !pack ? 1 : 2;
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
    description: `from 1 (the easiest) to ${values.length}`,
    values,
    ranksApart: false,
    parse(text) {
      const level = values.find(({ id }) => id === text.trim());
      if (level) return level.id;
      throw new InputError(`There is no difficulty ${quoted(text)}. Choose 1 to ${values.length}.`);
    },
  };
}
