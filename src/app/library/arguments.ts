import { builtInBot, type Contestant, usersBot } from '../../bots/contestant.js';
import { validPack } from '../../content/pack.js';
import { type GameDefinition, withRules } from '../../engine/definition.js';
import { InputError } from '../../engine/errors.js';
import { isRecord } from '../../engine/plain-data.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Entrant } from '../../engine/settings.js';
import { canonical, listed, quoted } from '../../engine/words.js';
import { GAME_IDS, PACK_FORMATS, ruleSetsOf } from '../../games/index.js';
import { freshSeed } from '../seeds.js';

// A caller may be plain JavaScript, so nothing here trusts the library's types.

/** The game's rule sets. */
export function definitionsFrom(id: unknown): GameDefinition[] {
  const definitions = typeof id === 'string' ? ruleSetsOf(canonical(id)) : [];
  if (definitions.length > 0) return definitions;
  const ids = GAME_IDS.map((known) => quoted(known));
  const fault =
    typeof id === 'string' ? `There is no game ${quoted(id)}` : 'The mode is missing, or is not text';
  throw new InputError(`${fault}. Use ${listed(ids, 'or')}.`);
}

export function fieldsFrom(value: unknown, advice: string): Record<string, unknown> {
  if (isRecord(value)) return { ...value };
  throw new InputError(advice);
}

export function optionsFrom(value: unknown): Record<string, unknown> {
  return fieldsFrom(value, "The options must be an object, such as { seed: '7' }.");
}

export function rulesetFrom(
  definitions: readonly GameDefinition[],
  { rules, pack, ...rest }: Record<string, unknown>,
): Ruleset {
  const named = textFrom('rules', rules);
  const definition = pack === undefined ? withRules(definitions, named) : withPack(definitions, pack, named);
  const options = Object.entries(rest).map(([key, value]) => {
    const isKnown = definition.options.some(({ name }) => name === key);
    // An option that the game lacks is refused for that, whatever its type.
    return [key, isKnown || value === undefined ? textFrom(key, numberAsText(value)) : ''];
  });
  return definition.configure(Object.fromEntries(options));
}

function withPack(definitions: readonly GameDefinition[], data: unknown, rules?: string): GameDefinition {
  const advice =
    "The option \"pack\" must be a pack's parsed content, such as { game: 'dungeon' }, and not its text, its path or its id. For a shipped pack, parse the file that monster-quest packs --json names.";
  const { text, format } = validPack(
    PACK_FORMATS.read(fieldsFrom(data, advice), { mode: definitions[0]?.id, rules }),
  );
  return (format?.game ?? withRules(definitions, rules)).withPack(text);
}

export function entrantFrom(seed: unknown, name: unknown): Entrant {
  return {
    seed: textFrom('seed', numberAsText(seed)) ?? freshSeed(),
    name: textFrom('name', name),
  };
}

export function botFrom(ruleset: Ruleset, bot: unknown): Contestant {
  if (typeof bot === 'string') return builtInBot(ruleset, bot);
  if (typeof bot === 'function') return usersBot(bot.name || 'bot', bot, ruleset);
  throw new InputError(
    'The bot must be a function (frame, random) => choiceId, or the name of a built-in bot.',
  );
}

function numberAsText(value: unknown): unknown {
  return Number.isFinite(value) ? `${value}` : value;
}

function textFrom(option: string, value: unknown): string | undefined {
  if (value === undefined || typeof value === 'string') return value;
  throw new InputError(`The option ${quoted(option)} must be text. Give it a string, or leave it out.`);
}
