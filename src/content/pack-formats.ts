import { isRecord } from '../engine/plain-data.js';
import { RULES, type RulesName, rulesNamed } from '../engine/variant.js';
import { listed } from '../engine/words.js';
import { Location } from './location.js';
import type { Pack, PackFormat } from './pack.js';
import { oneOf } from './shapes/texts.js';
import { described, matchingName } from './spelling.js';

/** What a pack is about to be used for, where that is known. */
export interface Purpose {
  readonly mode?: string | undefined;
  readonly rules?: string | undefined;
}

/** A pack, with the format that read it. There is none if the pack doesn't say which game it is for. */
export type PackWithFormat = Pack<object> & { readonly format?: PackFormat };

/** The formats of all the rule sets that take packs. It picks the one that a pack is written for. */
export class PackFormats {
  readonly modes: readonly string[];

  constructor(private readonly formats: readonly PackFormat[]) {
    this.modes = [...new Set(formats.map(({ game }) => game.id))];
  }

  formatOf(mode: string, rules: RulesName): PackFormat | undefined {
    return this.formats.find(({ game }) => game.id === mode && game.rules === rules);
  }

  read(data: unknown, purpose: Purpose = {}): PackWithFormat {
    const location = new Location();
    const format = this.formatFor(data, purpose, location);
    if (format && isRecord(data)) this.noteOtherRules(Object.keys(data), format, location);
    return format
      ? { ...format.read(data, location), format }
      : { content: {}, text: '', mistakes: location.mistakes, warnings: [] };
  }

  private noteOtherRules(keys: readonly string[], format: PackFormat, location: Location): void {
    for (const key of keys.filter((typed) => !matchingName(typed, format.keys()))) {
      const other = this.formats.find(
        (each) => each.game.id === format.game.id && matchingName(key, each.keys()),
      );
      if (other)
        location
          .at(key)
          .fault(
            `is a key of the ${other.game.rules} rules only. For those, write "rules: ${other.game.rules}".`,
          );
    }
  }

  private formatFor(data: unknown, purpose: Purpose, location: Location): PackFormat | undefined {
    const [first = '', ...others] = this.modes;
    const example = `"game: ${purpose.mode ?? first}"`;
    if (!isRecord(data))
      return void location.fault(`must be keys such as ${example}, but is ${described(data)}.`);
    const given = (key: string) => data[matchingName(key, Object.keys(data)) ?? key];
    const named = <Name extends string>(key: string, names: readonly [Name, ...Name[]]) => {
      const name =
        given(key) === undefined
          ? undefined
          : oneOf(names).read(given(key), undefined, location.at(key)).value;
      return location.at(key).isFaulty ? undefined : name;
    };
    const [mode, rules] = [named('game', [first, ...others]), named('rules', RULES)];
    if (given('game') === undefined)
      location.fault(
        `names no game. Begin it with a line such as ${example}. The games are ${listed(this.modes)}.`,
      );
    const asked = purpose.rules === undefined ? rules : rulesNamed(purpose.rules);
    if (mode && purpose.mode && mode !== purpose.mode)
      return void location.at('game').fault(`is ${mode}, so the pack can't be used with ${purpose.mode}.`);
    if (rules && asked !== rules)
      return void location
        .at('rules')
        .fault(`is ${rules}, so the pack can't be used with the ${asked} rules.`);
    return this.formatOf(mode ?? purpose.mode ?? '', asked ?? 'classic');
  }
}
