import { isRecord } from '../../engine/plain-data.js';
import { listed, quoted } from '../../engine/words.js';
import { closestName, suggestion } from '../../text/suggest.js';
import type { Location } from '../location.js';
import { adviceOnRow, screenNameAdvice } from '../row-names.js';
import { matchingName, orNothing, scalarText } from '../spelling.js';
import { orNull } from './groups.js';
import { type JsonSchema, type Reading, Shape } from './shape.js';
import { id } from './texts.js';

type Rows<Row> = Readonly<Record<string, Row>>;

/** The key with which a row starts as a copy of another. */
const LIKE = 'like';

interface TableRules {
  readonly fewest?: number;
  readonly most?: number;
  readonly key?: Shape<string>;
  /** A new row that is `like` no other starts as a copy of the first. */
  readonly isCopiedFromFirst?: boolean;
}

/** Rows by id. A pack changes a row that is there, adds one that isn't, and takes one away with null. */
class Table<Row> extends Shape<Rows<Row>> {
  readonly blank = {};
  private readonly rules: Required<TableRules>;

  constructor(
    private readonly row: Shape<Row>,
    rules: TableRules,
  ) {
    super();
    this.rules = { fewest: 0, most: 100, key: id, isCopiedFromFirst: false, ...rules };
  }

  read(given: unknown, base: Rows<Row> = {}, location: Location): Reading<Rows<Row>> {
    const typed = orNothing(given);
    if (!isRecord(typed)) return this.refuse(given, 'entries, each under its id and a colon', base, location);
    const { fewest, most } = this.rules;
    const rows = new Map(Object.entries(base));
    const changes = new Map<string, unknown>();
    for (const [spelling, row] of Object.entries(typed)) {
      const key = matchingName(spelling, Object.keys(base)) ?? this.newKey(spelling, location);
      if (!key || row === undefined) continue;
      if (changes.has(key)) location.at(spelling).fault('is given twice. Keep one.');
      if (row !== null) {
        const { value, change } = this.readRow(
          key,
          row,
          new Map([...Object.entries(base), ...rows]),
          location,
        );
        rows.set(key, value);
        changes.set(key, change);
      } else if (rows.delete(key)) changes.set(key, null);
      else
        location
          .at(key)
          .fault(
            `is empty, and there is no such entry to remove.${adviceOnRow(key, [...rows.keys()], location.builtIn)}`,
          );
      // However many more there are, they are not worth the time.
      if (rows.size > 2 * most) break;
    }
    if (rows.size > most) location.fault(`has too many entries. The limit is ${most}.`);
    if (rows.size < fewest) location.fault(`needs at least ${fewest}.`);
    const made = [...changes].filter(([, change]) => change !== undefined);
    return {
      value: Object.fromEntries(rows),
      change: made.length > 0 ? Object.fromEntries(made) : undefined,
    };
  }

  override verify(rows: Rows<Row>, content: object, location: Location): void {
    for (const [key, row] of Object.entries(rows)) {
      this.rules.key.verify(key, content, location.at(key));
      this.row.verify(row, content, location.at(key));
    }
  }

  jsonSchema(): JsonSchema {
    const row = this.row.jsonSchema();
    const like = { type: ['string', 'integer'], description: 'The id of an earlier entry to copy' };
    const withLike = isRecord(row.properties)
      ? { ...row, properties: { [LIKE]: like, ...row.properties } }
      : orNull(row);
    return { type: ['object', 'null'], additionalProperties: withLike };
  }

  private newKey(spelling: string, location: Location): string {
    return this.rules.key.read(spelling, undefined, location.at(spelling)).value;
  }

  private readRow(
    key: string,
    given: unknown,
    rows: ReadonlyMap<string, Row>,
    table: Location,
  ): Reading<Row> {
    const keys = [...rows.keys()];
    const likeKey = isRecord(given) && matchingName(LIKE, Object.keys(given));
    if (!likeKey) {
      const base = rows.get(key) ?? (this.rules.isCopiedFromFirst ? [...rows.values()][0] : undefined);
      if (!base) this.noteMissingKeys(key, given, keys, table.at(key));
      const { value, change } = this.row.read(given, base, table.at(key));
      return { value, change: rows.has(key) ? change : (change ?? {}) };
    }
    const { [likeKey]: named, ...rest } = given;
    const typed = scalarText(named) ?? '';
    const model = matchingName(typed, keys);
    if (!model)
      table
        .at(key, LIKE)
        .fault(
          `names ${quoted(typed)}, which is not an entry above it.${adviceOnRow(typed, keys, table.builtIn)}`,
        );
    const base = rows.get(model ?? keys[0] ?? '');
    const { value, change } = this.row.read(rest, base, table.at(key));
    return { value, change: Object.assign({ [LIKE]: model }, change) };
  }

  /** An unknown id with too few keys is either a wrong id for an old row, or an unfinished new one. */
  private noteMissingKeys(key: string, given: unknown, keys: readonly string[], location: Location): void {
    const missing = this.row.missingKeys(given);
    if (missing.length === 0 || keys.length === 0) return;
    const typed = Object.keys(isRecord(given) ? given : {});
    const isMeantAsNew = typed.length > 1 && (matchingName('name', typed) ?? matchingName('symbol', typed));
    const meant = isMeantAsNew ? '' : screenNameAdvice(key, keys, location.builtIn) || suggestion(key, keys);
    const model = closestName(key, keys) ?? keys[0];
    location.fault(
      meant
        ? `does not exist, so it cannot be changed.${meant}`
        : `is new, so it needs ${listed(missing)}. Add what is missing, or add "${LIKE}: ${model}" to copy it from that entry.`,
    );
  }
}

export function table<Row>(row: Shape<Row>, rules: TableRules = {}): Shape<Rows<Row>> {
  return new Table(row, rules);
}
