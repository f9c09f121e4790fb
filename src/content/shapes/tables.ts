import { isRecord } from '../../engine/plain-data.js';
import { quoted } from '../../engine/words.js';
import { adviceOn, suggestion } from '../../text/suggest.js';
import { Place } from '../place.js';
import { orNothing, scalarText, spelt } from '../spelling.js';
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

  read(given: unknown, base: Rows<Row> = {}, place: Place): Reading<Rows<Row>> {
    const typed = orNothing(given);
    if (!isRecord(typed)) return this.refuse(given, 'rows, each under its id and a colon', base, place);
    const { fewest, most } = this.rules;
    const rows = new Map(Object.entries(base));
    const changes = new Map<string, unknown>();
    for (const [spelling, row] of Object.entries(typed)) {
      const key = spelt(spelling, Object.keys(base)) ?? this.newKey(spelling, place);
      if (!key || row === undefined) continue;
      if (changes.has(key)) place.at(spelling).fault('is given twice. Keep one.');
      if (row !== null) {
        const { value, change } = this.readRow(key, row, new Map([...Object.entries(base), ...rows]), place);
        rows.set(key, value);
        changes.set(key, change);
      } else if (rows.delete(key)) changes.set(key, null);
      else
        place
          .at(key)
          .fault(`is empty, and there is no such row to take out.${suggestion(key, [...rows.keys()])}`);
      // However many more there are, they are not worth the time.
      if (rows.size > 2 * most) break;
    }
    if (rows.size > most) place.fault(`has too many rows. The most is ${most}.`);
    if (rows.size < fewest) place.fault(`needs at least ${fewest}.`);
    const made = [...changes].filter(([, change]) => change !== undefined);
    return {
      value: Object.fromEntries(rows),
      change: made.length > 0 ? Object.fromEntries(made) : undefined,
    };
  }

  override verify(rows: Rows<Row>, content: object, place: Place): void {
    for (const [key, row] of Object.entries(rows)) {
      this.rules.key.verify(key, content, place.at(key));
      this.row.verify(row, content, place.at(key));
    }
  }

  jsonSchema(): JsonSchema {
    const row = this.row.jsonSchema();
    const like = { type: ['string', 'integer'], description: 'The id of a row to start as a copy of' };
    const withLike = isRecord(row.properties)
      ? { ...row, properties: { [LIKE]: like, ...row.properties } }
      : orNull(row);
    return { type: ['object', 'null'], additionalProperties: withLike };
  }

  private newKey(spelling: string, place: Place): string {
    return this.rules.key.read(spelling, undefined, place.at(spelling)).value;
  }

  private readRow(key: string, given: unknown, rows: ReadonlyMap<string, Row>, table: Place): Reading<Row> {
    const keys = [...rows.keys()];
    const likeKey = isRecord(given) && spelt(LIKE, Object.keys(given));
    if (!likeKey) {
      const base = rows.get(key) ?? (this.rules.isCopiedFromFirst ? [...rows.values()][0] : undefined);
      const meant = base || this.rules.key !== id ? '' : suggestion(key, keys);
      // A new row that lacks keys, and is all but named like an old one, is a slip of the pen.
      if (meant && isIncomplete(this.row, given)) table.at(key).fault(`is not there to change.${meant}`);
      const { value, change } = this.row.read(given, base, table.at(key));
      return { value, change: rows.has(key) ? change : (change ?? {}) };
    }
    const { [likeKey]: named, ...rest } = given;
    const typed = scalarText(named) ?? '';
    const model = spelt(typed, keys);
    if (!model)
      table.at(key, LIKE).fault(`names ${quoted(typed)}, which is no row above it.${adviceOn(typed, keys)}`);
    const base = rows.get(model ?? keys[0] ?? '');
    const { value, change } = this.row.read(rest, base, table.at(key));
    return { value, change: Object.assign({ [LIKE]: model }, change) };
  }
}

function isIncomplete(row: Shape<unknown>, given: unknown): boolean {
  const trial = new Place();
  row.read(given, undefined, trial);
  return trial.mistakes.some(({ path }) => path.length === 0);
}

export function table<Row>(row: Shape<Row>, rules: TableRules = {}): Shape<Rows<Row>> {
  return new Table(row, rules);
}
