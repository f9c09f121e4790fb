import { isRecord } from '../engine/plain-data.js';
import { RULES, type RulesName, rulesNamed } from '../engine/variant.js';
import { listed } from '../engine/words.js';
import type { Pack, PackFormat } from './pack.js';
import { Place } from './place.js';
import { oneOf } from './shapes/texts.js';
import { described, spelt } from './spelling.js';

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
    const place = new Place();
    const format = this.formatFor(data, purpose, place);
    if (format && isRecord(data)) this.noteOtherRules(Object.keys(data), format, place);
    return format
      ? { ...format.read(data, place), format }
      : { content: {}, text: '', mistakes: place.mistakes, warnings: [] };
  }

  private noteOtherRules(keys: readonly string[], format: PackFormat, place: Place): void {
    for (const key of keys.filter((typed) => !spelt(typed, format.keys()))) {
      const other = this.formats.find((each) => each.game.id === format.game.id && spelt(key, each.keys()));
      if (other)
        place
          .at(key)
          .fault(
            `is a key of the ${other.game.rules} rules only. For those, write "rules: ${other.game.rules}".`,
          );
    }
  }

  private formatFor(data: unknown, purpose: Purpose, place: Place): PackFormat | undefined {
    const [first = '', ...others] = this.modes;
    const example = `"game: ${purpose.mode ?? first}"`;
    if (!isRecord(data))
      return void place.fault(`must be keys such as ${example}, but is ${described(data)}.`);
    const given = (key: string) => data[spelt(key, Object.keys(data)) ?? key];
    const named = <Name extends string>(key: string, names: readonly [Name, ...Name[]]) => {
      const name =
        given(key) === undefined ? undefined : oneOf(names).read(given(key), undefined, place.at(key)).value;
      return place.at(key).isFaulty ? undefined : name;
    };
    const [mode, rules] = [named('game', [first, ...others]), named('rules', RULES)];
    if (given('game') === undefined)
      place.fault(
        `names no game. Begin it with a line such as ${example}. The games are ${listed(this.modes)}.`,
      );
    const asked = purpose.rules === undefined ? rules : rulesNamed(purpose.rules);
    if (mode && purpose.mode && mode !== purpose.mode)
      return void place.at('game').fault(`is ${mode}, so the pack can't be used with ${purpose.mode}.`);
    if (rules && asked !== rules)
      return void place.at('rules').fault(`is ${rules}, so the pack can't be used with the ${asked} rules.`);
    return this.formatOf(mode ?? purpose.mode ?? '', asked ?? 'classic');
  }
}
