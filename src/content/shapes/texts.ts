import { isRecord } from '../../engine/plain-data.js';
import { canonical, isLongerThan, printable, quoted, withoutControls } from '../../engine/words.js';
import { adviceOn } from '../../text/suggest.js';
import type { Location } from '../location.js';
import { adviceOnRow } from '../row-names.js';
import { matchingName, scalarText } from '../spelling.js';
import { type JsonSchema, type Reading, Shape, whole } from './shape.js';

/** Words to be shown. They are one line, however the file wraps them, and can't give the terminal orders. */
class Text extends Shape<string> {
  readonly blank = '';

  constructor(
    private readonly shortest: number,
    private readonly longest: number,
  ) {
    super();
  }

  read(given: unknown, base: string | undefined, location: Location): Reading<string> {
    const typed = scalarText(given)?.replace(/\s+/g, ' ').trim();
    const text = typed && printable(typed).normalize();
    if (text === undefined || text.length < this.shortest) {
      const hint = isRecord(given) ? ' (in quotes, if it has a colon)' : '';
      return this.refuse(given, `text${hint}`, base, location);
    }
    if (typed && withoutControls(typed) !== typed) location.fault('has a control character. Take it out.');
    if (isLongerThan(this.longest, text)) location.fault(`is longer than ${this.longest} characters.`);
    return whole(text);
  }

  jsonSchema(): JsonSchema {
    return { type: 'string', minLength: this.shortest, maxLength: this.longest };
  }
}

/** Text of a set form, such as a symbol or an id. */
class Token extends Shape<string> {
  readonly blank = '';

  constructor(
    private readonly form: RegExp,
    private readonly wanted: string,
    private readonly respell: (text: string) => string,
  ) {
    super();
  }

  read(given: unknown, base: string | undefined, location: Location): Reading<string> {
    const text = this.respell(scalarText(given)?.trim().normalize() ?? '');
    return this.form.test(text) ? whole(text) : this.refuse(given, this.wanted, base, location);
  }

  jsonSchema(): JsonSchema {
    return { type: ['string', 'integer'], $comment: this.wanted };
  }
}

class OneOf<Name extends string> extends Shape<Name> {
  readonly blank: Name;

  constructor(private readonly names: readonly [Name, ...Name[]]) {
    super();
    [this.blank] = names;
  }

  read(given: unknown, base: Name | undefined, location: Location): Reading<Name> {
    const typed = scalarText(given);
    if (!typed) return this.refuse(given, `a word such as ${this.blank}`, base, location);
    const name = matchingName(typed, this.names);
    if (!name) location.fault(`can't be ${quoted(typed)}.${adviceOn(typed, this.names)}`);
    return whole(name ?? base ?? this.blank);
  }

  jsonSchema(): JsonSchema {
    return { enum: this.names };
  }
}

class Flag extends Shape<boolean> {
  readonly blank = false;

  read(given: unknown, base: boolean | undefined, location: Location): Reading<boolean> {
    const text = scalarText(given)?.trim() ?? '';
    if (!/^(true|yes|on|false|no|off)$/i.test(text))
      return this.refuse(given, 'true or false', base, location);
    return whole(/^(true|yes|on)$/i.test(text));
  }

  jsonSchema(): JsonSchema {
    return { type: 'boolean' };
  }
}

/** Names a row of one of the content's tables. */
class Reference extends Shape<string> {
  readonly blank = '';

  constructor(
    private readonly table: string,
    private readonly key: Shape<string>,
  ) {
    super();
  }

  read(given: unknown, base: string | undefined, location: Location): Reading<string> {
    return this.key.read(given, base, location);
  }

  override verify(name: string, content: object, location: Location): void {
    const { table } = this;
    const names = Object.keys(Reflect.get(content, table));
    // A name that was wrong or missing is left blank, and has been noted already.
    if (name === this.blank || names.includes(name)) return;
    const complaint = `names ${quoted(name)}, which is not among the ${table}.${adviceOnRow(name, names, location.builtIn)}`;
    location.fault(complaint, { cause: [table, name] });
  }

  jsonSchema(): JsonSchema {
    return { ...this.key.jsonSchema(), $comment: `One of the ${this.table}` };
  }
}

export function text(longest: number, shortest = 1): Shape<string> {
  return new Text(shortest, longest);
}

export const name = text(40).about('Its name');
export const sentence = text(200);
export const paragraph = text(600);

export function token(form: RegExp, wanted: string, respell = (typed: string) => typed): Shape<string> {
  return new Token(form, wanted, respell);
}

/** Every object has a `constructor`, so a row of that name would seem to be in every table. */
export const id = token(
  /^(?!constructor$)\p{L}[\p{L}\p{M}\d-]{0,29}$/u,
  'an id: a letter, then up to 29 letters, digits and hyphens',
  canonical,
);

/** A character of a map, other than those that the game has `reserved`. */
export function symbol(reserved: string, respell?: (typed: string) => string): Shape<string> {
  const wanted = `one ASCII character${reserved && `, other than ${[...reserved].join(' ')}`}`;
  return token(new RegExp(`^(?![${reserved.replace(/\W/g, '\\$&')}])[!-~]$`), wanted, respell);
}

export function oneOf<const Name extends string>(names: readonly [Name, ...Name[]]): Shape<Name> {
  return new OneOf(names);
}

export const flag: Shape<boolean> = new Flag();

export function rowOf(table: string, key = id): Shape<string> {
  return new Reference(table, key);
}
