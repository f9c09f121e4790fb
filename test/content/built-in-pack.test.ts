import { PACK_FORMATS } from '../../src/games/index.js';
import { PackFile } from '../../src/storage/packs/pack-file.js';
import { call } from '../support/command.js';
import { botOf, turnsOf } from '../support/playing.js';
import { fileOf, PACKABLE, rulesetWith } from './support.js';

const printed = ({ id, rules }, ...flags) => call(['content', id, '--rules', rules, ...flags]).stdout;

/** A drawing loses the spaces and the empty rows at its ends, which are never seen. */
const trimmed = (content) =>
  JSON.parse(JSON.stringify(content), (_, value) => {
    if (typeof value === 'string') return value.trimEnd();
    return Array.isArray(value) ? value.slice(0, value.findLastIndex((row) => row !== '') + 1) : value;
  });

describe.each(PACKABLE.map((game) => [game.title, game]))('the content of %s', (_, game) => {
  test('is a pack with no mistakes or warnings, which changes nothing', () => {
    const file = new PackFile(fileOf(printed(game)), PACK_FORMATS, {});
    expect([file.problems, file.warnings]).toEqual([[], []]);
    expect(trimmed(file.valid().content)).toEqual(trimmed(game.content));
    expect(rulesetWith(printed(game, '--json')).options.pack).toBe(file.valid().text);
  });

  test('gives the same Frames as the built-in game', () => {
    const builtIn = game.configure();
    const packed = rulesetWith(printed(game)).start({ seed: '1' });
    const plain = builtIn.start({ seed: '1' });
    expect(packed.frame(true)).toEqual(plain.frame(true));
    for (const { choice, after } of turnsOf(plain, botOf(builtIn, 'best'), 150)) {
      packed.play(choice);
      expect(packed.frame()).toEqual(after);
    }
  });
});

test('it is laid out to be read, with the meaning of keys and hooks', () => {
  const text = printed({ id: 'hero-quest', rules: 'classic' });
  expect(text).toContain('\n  giant:\n    name: the Giant\n');
  expect(text).toMatch(/- \{ on: slots, plus: 7 \} # slots: How many supplies the bag holds/);
  expect(text).toMatch(/# Its moves, which it repeats in this order\n +cycle: \[ strike \]/);
  expect(text).toMatch(/\n +prowler: \|/);
});

test('an unknown game is refused', () => {
  expect(call(['content', 'dungoen'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Did you mean dungeon/),
  });
});
