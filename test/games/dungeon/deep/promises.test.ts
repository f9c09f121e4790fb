import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import format from '../../../../src/games/dungeon/deep/pack.js';
import { choice, healths, monster, play, staged } from './staging.js';

const contentOf = (id) => format.read(parse(readFileSync(`examples/packs/${id}.yaml`, 'utf8'))).content;
const numberIn = (text, pattern) => Number(pattern.exec(text)?.[1] ?? 0);

/** Takes the terms, and checks each thing that their label says against what happens. */
function expectPromiseKept({ descent }, terms) {
  const { trade, party, explorer, rulebook } = descent;
  const [, given = '', got] = /^(?:give (.*?); )?get (.*)$/.exec(trade.describe(terms));
  const change = (unit) =>
    numberIn(got, RegExp(`(\\d+) ${unit}(,|$)`)) - numberIn(given, RegExp(`(\\d+) ${unit}`));
  const before = {
    food: explorer.food,
    oil: explorer.oil,
    members: party.members.map((member) => member.save()),
  };
  const relicsBefore = party.relics;
  descent.strikeDeal(terms, 'dealer');

  expect(explorer.food - before.food).toBe(change('food'));
  expect(explorer.oil - before.oil).toBe(change('oil'));
  expect(descent.offer).toHaveLength(numberIn(got, /a pick of (\d+)/));
  for (const [id, { name }] of Object.entries(rulebook.content.relics)) {
    const isKept = relicsBefore.includes(id) && !given.includes(`the ${name}`);
    expect(party.relics.includes(id)).toBe(isKept || got.includes(`the ${name} (`));
  }
  for (const { name, health, growth } of before.members) {
    const after = party.members.find((member) => member.name === name);
    expect(after === undefined).toBe(given.includes(`${name} for ever`));
    if (!after) continue;
    const grown = numberIn(got, RegExp(`\\+(\\d+) health for good for ${name}`));
    const healed = numberIn(got, /(\d+) healing each/) - numberIn(given, /(\d+) health each/);
    expect(after.save().growth).toBe(growth + grown);
    expect(after.health).toBe(Math.min(after.maxHealth, health + healed + grown));
  }
  const recruit = party.members.find(({ name }) => before.members.every((member) => member.name !== name));
  if (recruit) expect(got).toContain(`${recruit.quirk.name} ${recruit.form.name}`);
}

describe.each(['the-undermarket', 'closing-time'])('in %s', (id) => {
  const content = contentOf(id);
  const rules = format.game.withContent(content).configure();
  const snapshot = rules.start({ seed: '1' }).snapshot();
  const party = Object.keys(content.kinds)
    .slice(0, 3)
    .map((kind, index) => monster(kind, { name: `Pal${index}`, health: 10 + index, growth: 20 }));
  const findable = Object.keys(content.relics).filter((relic) => !content.relics[relic].isReserved);
  const everyDeal = [
    ...Object.values(content.dilemmas).flatMap(({ options }) => options),
    ...Object.values(content.guardians).map(({ reward }) => ({ gain: reward })),
  ];

  test.each([0, 1, 5])('every dilemma and guardian keeps its word, with %i relics left to find', (left) => {
    const state = { ...snapshot.state, party, food: 9, oil: 90, relics: findable.slice(left) };
    for (const terms of everyDeal) {
      const game = rules.restore({ ...snapshot, state });
      if (!game.descent.trade.refusal(terms)) expectPromiseKept(game, terms);
    }
  });
});

test('a pick does not count a relic that the same deal gives', () => {
  const relics = Object.keys(format.game.content.relics).slice(2);
  expectPromiseKept(staged(['@'], { relics }), { gain: { relic: 'whetstone', relicChoice: true } });
});

test('a stair says that a short supper leaves a weak monster its last health', () => {
  const game = staged(['@>'], { food: 0, party: [monster('bugbear'), monster('emoo', { health: 2 })] });
  const frame = play(game, 'right');
  const loss = numberIn(choice(frame, 'descend').detail, /LOSES (\d+) health, but keeps at least 1;/);
  expect(healths(play(game, 'descend'))).toEqual([healths(frame)[0] - loss, 1]);
});

test('nothing in the Undermarket rewards burning oil', () => {
  const { relics, quirks } = contentOf('the-undermarket');
  const effects = [...Object.values(relics), ...Object.values(quirks)].flatMap((row) => row.effects);
  expect(effects.filter(({ when }) => when === 'dim' || when === 'dark')).toEqual([]);
});
