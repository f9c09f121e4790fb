import { Dice } from '../../src/engine/dice.js';
import { Rng } from '../../src/engine/rng.js';

const WORDS = [
  'X',
  'Old Tom',
  'Éowyn',
  '竜王',
  '🐉 drake',
  '=1+1',
  '$& {x} %s',
  'a rather long name for such a thing',
];

/** Makes packs from a format's own JSON Schema, with a liking for the ends of every range. */
export class PackMaker {
  /** Its packs are changes to the `base` pack. */
  constructor(format, seed, base = {}) {
    this.format = format;
    this.base = base;
    this.content = format.read(base).content;
    this.rng = Rng.fromSeed(seed, 'pack');
  }

  /** It grows by one change at a time, and keeps each that leaves it without a mistake. */
  validPack(tries = 12) {
    const { id: game, rules } = this.format.game;
    const {
      $schema,
      game: _,
      rules: __,
      author,
      version,
      description,
      license,
      ...properties
    } = this.format.jsonSchema().properties;
    let pack = { game, rules, ...this.base };
    for (let count = 0; count < tries; count++) {
      const larger = merged(pack, this.change({ properties }, this.content, ''));
      if (this.format.read(larger).mistakes.length === 0) pack = larger;
    }
    return pack;
  }

  roll(low, high) {
    return this.rng.roll(new Dice(low, high));
  }

  change(schema, base, key) {
    const { rng } = this;
    if (key === 'map') return this.map();
    if (key === 'board')
      return `S${this.several(this.roll(0, 58), () => rng.pick([...'..cp12333'])).join('')}F`;
    if (schema.anyOf)
      return this.change(
        { ...schema, anyOf: undefined, ...rng.pick([schema.anyOf[0], ...schema.anyOf]) },
        base,
        key,
      );
    if (schema.enum) return rng.pick(schema.enum);
    if (schema.properties) return this.group(schema, base);
    if (schema.items) return this.list(schema, base, key);
    if (schema.additionalProperties) return this.row(schema.additionalProperties, base ?? {});
    return this.scalar(schema, base, key);
  }

  group({ properties: { like, ...properties } }, base) {
    const keys = Object.keys(properties);
    if (keys.includes('on')) return this.effect(properties);
    // The tales are much of the schema, but have little to break.
    const chosen = base
      ? this.several(this.roll(1, 2), () => this.rng.pick(keys))
      : keys.filter(() => this.rng.happens(0.85));
    return Object.fromEntries(chosen.map((key) => [key, this.change(properties[key], base?.[key], key)]));
  }

  effect({ on, when, ...ways }) {
    const way = this.rng.pick(Object.keys(ways));
    const effect = { on: this.change(on), [way]: this.change(ways[way], 1) };
    return when && this.rng.happens(0.3) ? { ...effect, when: this.change(when) } : effect;
  }

  list({ items, minItems = 0, maxItems = 3 }, base, key) {
    if (typeof base?.[0] === 'object' && key !== 'effects') {
      const index = this.roll(0, base.length - 1);
      return { [index + 1]: this.change(items, base[index], '') };
    }
    const length = this.rng.pick([
      minItems,
      Math.min(maxItems, minItems + 1),
      Math.min(maxItems, 3),
      Math.min(maxItems, 10),
    ]);
    const list = this.several(length, () =>
      this.change(items, typeof base?.[0] === 'object' ? undefined : base?.[0], ''),
    );
    return typeof list[0] === 'number' ? list.sort((a, b) => a - b) : list;
  }

  row(schema, rows) {
    const { rng } = this;
    const old = rng.pick([...Object.keys(rows), 'extra']);
    if (rng.happens(0.1)) return { [old]: null };
    const change = this.change(schema, rows[old], '');
    if (!rows[old] || !schema.properties || rng.happens(0.6)) return { [old]: change };
    const symbol = schema.properties.symbol ? { symbol: rng.pick([...'qxyzQXYZ789']) } : {};
    return { [`new${this.roll(1, 9)}`]: { like: old, ...change, ...symbol } };
  }

  scalar({ type, minimum, maximum, $comment = '', maxLength }, base, key) {
    const { rng } = this;
    if (type === 'null') return null;
    if (type === 'boolean') return rng.happens(0.5);
    if (minimum !== undefined) {
      const near = (typeof base === 'number' ? base : 3) * rng.pick([0.3, 0.5, 1.5, 2, 3]);
      const value = Math.max(
        minimum,
        Math.min(maximum, rng.pick([minimum, maximum, 0, near, near, near, -near])),
      );
      return type === 'integer' ? Math.round(value) : value;
    }
    const table = $comment.match(/^One of the (\w+)/)?.[1];
    if (table) return rng.pick(idsIn(this.content[table]));
    if (key === 'symbol' || key === 'hotkey') return rng.pick([...'bnqxzQXZ789&']);
    return maxLength && rng.happens(0.2) ? 'Wide words '.repeat(99).slice(0, maxLength) : rng.pick(WORDS);
  }

  map() {
    const { id, rules } = this.format.game;
    const isWorld = id === 'hero-quest';
    const [width, height] = isWorld
      ? [this.roll(5, 15), this.roll(5, 15)]
      : [this.roll(5, 20), this.roll(3, 10)];
    const squares = isWorld
      ? '...^~TT'
      : rules === 'deep'
        ? `${'.'.repeat(16)}###+~,bpO%!$D`
        : this.rng.pick(['....BPEO', 'B', '.BO']);
    const rows = this.several(height, () => this.several(width, () => this.rng.pick([...squares])));
    const corner = this.rng.happens(0.5) ? 3 : 99;
    for (const mark of isWorld ? 'M$GGGG1234@' : '@')
      rows[this.roll(0, Math.min(corner, height - 1))][this.roll(0, Math.min(corner, width - 1))] = mark;
    if (!isWorld) rows[this.roll(0, height - 1)][width - 1] = 'S';
    return rows.map((row) => row.join(''));
  }

  several(length, make) {
    return Array.from({ length }, make);
  }
}

/** A table that starts empty gets its first row under this id. */
const idsIn = (rows) => (Object.keys(rows).length > 0 ? Object.keys(rows) : ['extra']);

const isRecord = (value) => value?.constructor?.name === 'Object';

function merged(base, change) {
  if (Array.isArray(base) && isRecord(change))
    return base.map((item, index) => (index + 1 in change ? merged(item, change[index + 1]) : item));
  if (!isRecord(base) || !isRecord(change)) return change;
  const changed = Object.entries(change).map(([key, value]) => [key, merged(base[key], value)]);
  return { ...base, ...Object.fromEntries(changed) };
}
