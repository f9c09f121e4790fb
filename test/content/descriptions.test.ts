import { PACK_FORMATS } from '../../src/games/index.js';
import { builtInPackText } from '../../src/storage/packs/built-in-pack.js';
import { PACKABLE } from './support.js';

/** Every key that a JSON Schema names, at any depth, as [path, description]. */
function keysOf(schema, path = '') {
  const { properties = {}, additionalProperties, anyOf = [] } = schema;
  return [
    ...Object.entries(properties).flatMap(([key, under]) => [
      [`${path}/${key}`, under.description],
      ...keysOf(under, `${path}/${key}`),
    ]),
    // This holds the entries of a table, and those of a list too.
    ...(additionalProperties ? keysOf(additionalProperties, `${path}/*`) : []),
    ...anyOf.flatMap((alternative) => keysOf(alternative, path)),
  ];
}

describe.each(PACKABLE.map(({ title, id, rules }) => [title, PACK_FORMATS.formatOf(id, rules)]))(
  'a pack for %s',
  (_, format) => {
    test('has a description for every key', () => {
      const keys = keysOf(format.jsonSchema());
      expect(keys.filter(([path]) => path.includes('/*/'))).not.toEqual([]);
      expect(keys.filter(([, description]) => !description).map(([path]) => path)).toEqual([]);
    });

    test('is printed by `content` with each description only once', () => {
      const comments = builtInPackText(format).match(/(?<=^ *# )[A-Z].*/gm);
      expect(comments).toEqual([...new Set(comments)]);
    });
  },
);
