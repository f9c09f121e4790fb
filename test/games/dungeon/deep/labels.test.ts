import { readFileSync } from 'node:fs';
import { plainText } from '../../../../src/engine/line.js';
import { SMALLEST_VIEWPORT } from '../../../../src/engine/scene.js';
import dungeon from '../../../../src/games/dungeon/deep/index.js';
import { describeForecast } from '../../../../src/games/dungeon/deep/rules/forecast.js';
import { Readiness } from '../../../../src/games/dungeon/deep/view/readiness.js';
import { rulesetWith } from '../../../content/support.js';
import { content, inBattle, monster, play, staged } from './staging.js';

const shipped = (id) => rulesetWith(readFileSync(`examples/packs/${id}.yaml`, 'utf8'));
const rulesWith = (changes) => dungeon.withContent({ ...content, ...changes }).configure();

test.each([
  ['dark', 0, 5],
  ['dark', 50, 0],
  ['dim', 5, 5],
  ['wounded', 50, 5],
  ['few', 50, 5],
  ['venomed', 50, 0],
])('power on foot is that of a battle, with a relic that needs "%s" and %i oil', (when, oil, bonus) => {
  const charm = { ...content.relics.whetstone, effects: [{ on: 'attack', plus: 5, when }] };
  const rules = rulesWith({ relics: { ...content.relics, charm } });
  const party = [monster('bugbear', { health: 3 }), monster('emoo', { health: 3 })];
  const game = staged(['@S'], { floor: 3, oil, party, relics: ['charm'] }, { rules });
  const frame = game.frame();
  const powers = play(game, 'right').view.party.map(({ power }) => power);
  expect(powers).toEqual(frame.view.party.map(({ power }) => power + bonus));

  const { presenter } = rules;
  const powersIn = (lines) =>
    lines.flatMap((line) => [...plainText(line).matchAll(/pow(?:er)? +(\d+)/g)].map(([, n]) => Number(n)));
  expect(powersIn(presenter.scene(frame, SMALLEST_VIEWPORT).status)).toEqual(powers);
  expect(powersIn(presenter.transcript(frame))).toEqual(powers);
  expect(powersIn(presenter.pages(frame)[0].lines)).toEqual(powers);
});

test('a wild monster and an evolved one are promised the power that they then have in the dark', () => {
  const charm = { ...content.relics.whetstone, effects: [{ on: 'attack', times: 2, when: 'dim' }] };
  const rules = rulesWith({ relics: { ...content.relics, charm } });
  const { bugbear } = content.kinds;
  const party = Array.from({ length: content.evolveAt[0] }, (_, n) => monster('bugbear', { name: `B${n}` }));
  const game = staged([`@${bugbear.symbol}`], { oil: 9, party, relics: ['charm'] }, { rules });
  expect(play(game, 'evolve').choices[0].detail).toContain(`power ${2 * bugbear.forms[1].power};`);
  expect(rules.presenter.describe(play(game, 'back right'))[0]).toContain(
    `power ${2 * bugbear.forms[0].power}.`,
  );
});

test.each([
  ['closing-time', 'grown'],
  ['the-undermarket', 'given up, grown or matched'],
])('the help for %s says only that the monster in front may be %s', (id, fates) => {
  const rules = shipped(id);
  const help = rules.presenter.rules(rules.start({ seed: '1' }).frame()).join(' ');
  expect(help).toContain(`A monster that is ${fates} is the one in front.`);
});

test("a guardian's strength says if it can reach those behind the front", () => {
  const game = shipped('closing-time').start({ seed: '1' });
  const { rulebook } = game.descent;
  const { guardians, foeMoves } = rulebook.content;
  const told = Object.entries(guardians).map(([id, { moves, risings }]) => {
    const all = [...moves, ...risings.flatMap((rising) => rising.moves)];
    const sweeps = all.some((move) => foeMoves[move].effects.some(({ on }) => on === 'sweep'));
    expect(new Readiness(rulebook).strength(game.frame().view, id).includes('can hit everyone')).toBe(sweeps);
    return sweeps;
  });
  expect(new Set(told)).toEqual(new Set([true, false]));
});

test.each([
  [{ poison: 6, dealt: 6, taken: 3 }, 'venom +6, take 3; deal 6'],
  [{ poison: 6, dealt: 6, taken: 12 }, 'deal 6, take 12; venom +6'],
  [{ stopped: 'Both Barrels', dealt: 4, taken: 2 }, 'deal 4, take 2; stop Both Barrels'],
  [{ stopped: 'Both Barrels', dealt: 4 }, 'stop Both Barrels; deal 4'],
])('a short battle row shows a gain beside the cost: %j', (figures, detail) => {
  const nothing = { dealt: 0, taken: 0, healed: 0, poison: 0, shares: [], fallen: [] };
  expect(describeForecast({ ...nothing, ...figures })).toBe(detail);
});

test("a foe's health of three digits takes no more room than one of two", () => {
  const [id, breed] = Object.entries(content.breeds)[0];
  const gaugeWith = (health) => {
    const rules = rulesWith({ breeds: { ...content.breeds, [id]: { ...breed, name: 'Mastiff', health } } });
    const frame = inBattle(breed.symbol, breed.moves, {}, { rules }).frame();
    return plainText(rules.presenter.scene(frame, SMALLEST_VIEWPORT).facts[0]);
  };
  expect(gaugeWith(200)).toMatch(/Mastiff \S+ \d{3}\/\d{3}$/);
  expect(gaugeWith(200)).toHaveLength(gaugeWith(20).length);
});

test('a whistle says so if no foe could hear it', () => {
  const { symbol } = Object.values(content.breeds).find(({ habit }) => habit.idles === 'sleeping');
  const whistleAt = (gap) => play(staged([`@${'.'.repeat(gap)}${symbol}`]), 'whistle');
  expect(whistleAt(4).events[0].text).toBe(content.text.whistle);
  expect(whistleAt(25).events[0].text).toBe(`${content.text.whistle} No Octopod that you know of hears it.`);
});
