import { InputError } from './errors.js';
import { LIMITS } from './limits.js';
import type { Mode } from './ruleset.js';
import type { Settings } from './snapshot.js';
import { printable, quoted } from './words.js';

export const DEFAULT_NAME = 'Hero';

export interface RequestedSettings {
  readonly seed: string;
  readonly name?: string | undefined;
  readonly options?: Readonly<Record<string, string | undefined>>;
}

/** Checks what the user asked for, and gives it in the one spelling that games and files use. */
export function settingsFor(mode: Mode, requested: RequestedSettings): Settings {
  const options: Record<string, string> = {};
  for (const [name, text] of Object.entries(requested.options ?? {})) {
    if (text === undefined) continue;
    const option = mode.options.find((candidate) => candidate.name === name);
    if (!option) throw new InputError(`${mode.title} has no option ${quoted(name)}. Leave it out.`);
    options[name] = option.parse(text);
  }
  return { seed: checkedSeed(requested.seed), name: checkedName(requested.name ?? ''), options };
}

function checkedSeed(text: string): string {
  if (text === '') throw new InputError('The seed is empty. Give it any text, or leave it out.');
  // Keyboards differ in how they spell an accented letter, and the game must not.
  return withinLimit('seed', text.normalize(), LIMITS.seedCharacters);
}

export function checkedName(text: string): string {
  return printable(withinLimit('name', text.trim(), LIMITS.nameCharacters)) || DEFAULT_NAME;
}

function withinLimit(what: string, text: string, limit: number): string {
  if (text.length <= 2 * limit && [...text].length <= limit) return text;
  throw new InputError(`The ${what} is longer than ${limit} characters. Use a shorter one.`);
}
