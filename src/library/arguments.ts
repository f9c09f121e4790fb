import { freshSeed } from '../app/fresh-seed.js';
import { InputError } from '../engine/errors.js';
import type { Mode } from '../engine/ruleset.js';
import { settingsFor } from '../engine/settings.js';
import type { Settings } from '../engine/snapshot.js';
import { canonical, listed, quoted } from '../engine/words.js';
import { builtInBot, type Contestant, usersBot } from '../simulation/contestant.js';

// A caller may be plain JavaScript, so nothing here trusts the library's types.

export function modeFrom(modes: readonly Mode[], id: unknown): Mode {
  const mode = typeof id === 'string' ? modes.find((known) => known.id === canonical(id)) : undefined;
  if (mode) return mode;
  const ids = listed(
    modes.map((known) => quoted(known.id)),
    'or',
  );
  const fault =
    typeof id === 'string' ? `There is no game ${quoted(id)}` : 'The mode is missing, or is not text';
  throw new InputError(`${fault}. Use ${ids}.`);
}

export function fieldsFrom(value: unknown, advice: string): Record<string, unknown> {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return { ...value };
  throw new InputError(advice);
}

export function settingsFrom(mode: Mode, { seed, name, ...rest }: Record<string, unknown>): Settings {
  const unknown = Object.keys(rest).filter((key) => !mode.options.some((option) => option.name === key));
  const options = Object.entries(rest).map(([key, value]) => {
    // An option that the game lacks is refused for that, whatever its type.
    return [key, unknown.includes(key) && value !== undefined ? '' : textFrom(key, value)];
  });
  return settingsFor(mode, {
    seed: Number.isFinite(seed) ? `${seed}` : (textFrom('seed', seed) ?? freshSeed()),
    name: textFrom('name', name),
    options: Object.fromEntries(options),
  });
}

export function botFrom(mode: Mode, bot: unknown): Contestant {
  if (typeof bot === 'string') return builtInBot(mode, bot);
  if (typeof bot === 'function') return usersBot(bot.name || 'bot', bot);
  throw new InputError(
    'The bot must be a function (frame, random) => choiceId, or the name of a built-in bot.',
  );
}

function textFrom(option: string, value: unknown): string | undefined {
  if (value === undefined || typeof value === 'string') return value;
  throw new InputError(`The option ${quoted(option)} must be text. Give it a string, or leave it out.`);
}
