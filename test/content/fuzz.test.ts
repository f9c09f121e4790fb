import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { printable } from '../../src/engine/words.js';
import { PACK_FORMATS } from '../../src/games/index.js';
import { PackDocument } from '../../src/storage/packs/document.js';
import { FORKED } from '../games/dungeon/deep/forked-pack.js';
import { fuzzing } from '../support/fuzz.js';
import { exercise } from './exercise.js';
import { PackMaker } from './random-packs.js';

const RULE_SETS = PACK_FORMATS.modes.flatMap((mode) => ['classic', 'deep'].map((rules) => [mode, rules]));
const STARTERS = RULE_SETS.map((names) =>
  readFileSync(`examples/packs/starters/${names.join('-')}.yaml`, 'utf8'),
);

test('any damage to a pack gives a pack or safe messages with lines, and never an error', () => {
  const scrap = fc.oneof(
    fc.constantFrom(
      ...'\t\n:-[]{},&*!|>"#%@?\0\x1b\u202e',
      '',
      ': ',
      'null',
      '<<: ',
      '-1',
      '1e99',
      '__proto__',
      '\n---\n',
      '!!binary ',
    ),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), scrap), { minLength: 1, maxLength: 3 });
  const property = fc.property(fc.constantFrom(...STARTERS), edits, (starter, changes) => {
    const text = changes.reduce((whole, [at, cut, put]) => {
      const start = (at * 7919) % whole.length;
      return whole.slice(0, start) + put + whole.slice(start + cut);
    }, starter);
    const document = new PackDocument(text);
    const { mistakes = [], format } = document.data === undefined ? {} : PACK_FORMATS.read(document.data);
    const { problems, warnings } = document.findings(mistakes, format?.jsonSchema() ?? {});
    const findings = [...problems, ...warnings];
    if (document.data === undefined) expect(findings).not.toEqual([]);
    const lines = text.split(/\r\n?|\n/).length;
    expect(
      findings.filter(({ message, line }) => message !== printable(message) || !(line >= 1 && line <= lines)),
    ).toEqual([]);
  });
  fc.assert(property, fuzzing(50));
});

test('any data under any key gives mistakes or a pack that reads back the same', () => {
  const property = fc.property(
    fc.constantFrom(...RULE_SETS),
    fc.nat(),
    fc.anything({ maxDepth: 2 }),
    ([game, rules], at, value) => {
      const keys = Object.keys(PACK_FORMATS.formatOf(game, rules).game.content);
      const { mistakes, text } = PACK_FORMATS.read({ game, rules, [keys[at % keys.length]]: value });
      if (mistakes.length === 0) expect(PACK_FORMATS.read(JSON.parse(text), { rules }).text).toBe(text);
    },
  );
  fc.assert(property, fuzzing(50));
});

// Chance alone would seldom make a dungeon with pools, two stairs, guardians and dilemmas.
test.each([...RULE_SETS.map((names) => [...names, {}]), ['dungeon', 'deep', FORKED]])(
  'any pack of %s %s that loads can be played, hinted at, saved and reviewed',
  (mode, rules, base) => {
    const format = PACK_FORMATS.formatOf(mode, rules);
    const property = fc.property(fc.noShrink(fc.nat()), (seed) => {
      const { text, content } = format.read(new PackMaker(format, `${seed}`, base).validPack());
      expect(format.read(JSON.parse(text)).content).toEqual(content);
      exercise(format.game.configure({ pack: text }), `${seed}`, { turns: 15 });
    });
    fc.assert(property, fuzzing(1));
  },
);
