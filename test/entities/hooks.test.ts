import { Location } from '../../src/content/location.js';
import { effectsOf } from '../../src/content/shapes/effects.js';
import { Effects } from '../../src/entities/effect.js';
import { HookTable } from '../../src/entities/hooks.js';

const hooks = new HookTable({
  blows: { meaning: 'Its blows in a turn', carriers: ['weapon'], most: 3, isWhole: true },
  stealth: { meaning: 'How hard it is to notice', carriers: ['cloak'], least: -1 },
});
const effectsWith = (...effects) => new Effects([{ name: '', effects }]);

test("a hook's value is kept within its limits", () => {
  const read = (on, plus) => hooks.read(on, effectsWith({ on, plus }), 1);
  expect([read('blows', 0.6), read('blows', 9), read('blows', -9)]).toEqual([2, 3, 0]);
  expect([read('stealth', 0.5), read('stealth', -9)]).toEqual([1.5, -1]);
});

test('an effect with a condition counts only when that is among those passed in', () => {
  const effects = effectsWith({ on: 'blows', plus: 1, when: 'wounded' });
  const under = (conditions) => hooks.read('blows', effects, 1, conditions);
  expect([under(new Set(['wounded'])), under(new Set(['dark'])), under(undefined)]).toEqual([2, 1, 1]);
});

test('the schema gives the meanings, and a hook that its carrier cannot use is refused or warned of', () => {
  const findings = (allowed) => {
    const [shape, place] = [effectsOf({ hooks, carrier: 'weapon', most: 9, allowed }), new Location()];
    shape.verify(shape.read([{ on: 'stealth', plus: 1 }], undefined, place).value, {}, place);
    return [place.mistakes.length, place.warnings.map(({ code }) => code)];
  };
  expect([findings(undefined), findings(hooks.names)]).toEqual([
    [1, []],
    [0, ['dead-effect']],
  ]);
  const schema = effectsOf({ hooks, carrier: 'weapon', most: 9 }).jsonSchema();
  expect(JSON.stringify(schema)).toContain('{"const":"blows","description":"Its blows in a turn"}');
});
