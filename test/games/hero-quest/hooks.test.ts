import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { withoutProse } from '../../../src/engine/schema.js';
import { HOOKS as CLASSIC_HOOKS } from '../../../src/games/hero-quest/classic/content/hooks.js';
import classic from '../../../src/games/hero-quest/classic/pack.js';
import { HOOKS as DEEP_HOOKS } from '../../../src/games/hero-quest/deep/content/hooks.js';
import deep from '../../../src/games/hero-quest/deep/pack.js';
import { stepsOf, viaJson } from '../../support/playing.js';

const FORMATS = { classic, deep };

/** The rows of the content that have effects, by carrier. */
function carriersIn(content) {
  const rowsOf = (table) => Object.values(content[table] ?? {});
  const isSupply = ({ kind }) => kind === 'supply';
  const isDeep = 'night' in content;
  return {
    equipment: rowsOf('items').filter((item) => !isSupply(item)),
    supply: rowsOf('items').filter(isSupply),
    decision: rowsOf('decisions'),
    foe: rowsOf('foes'),
    move: rowsOf('moves'),
    ...(isDeep
      ? {
          action: [content.fight, content.battle.guard, ...rowsOf('skills')],
          calling: rowsOf('callings'),
          perk: rowsOf('perks'),
          handicap: rowsOf('handicaps'),
          quirk: rowsOf('quirks'),
          stage: rowsOf('foes').flatMap(({ stages }) => stages),
        }
      : { guard: [content.battle.guard] }),
  };
}

describe.each([
  ['classic', CLASSIC_HOOKS, {}],
  ['deep', DEEP_HOOKS, { difficulty: '2' }],
])('the %s hook table', (rules, hooks, options) => {
  const { game } = FORMATS[rules];

  test('has a use for every built-in effect', () => {
    for (const [carrier, rows] of Object.entries(carriersIn(game.content))) {
      const used = rows.flatMap(({ effects = [] }) => effects.map(({ on }) => on));
      expect(hooks.carriedBy(carrier)).toEqual(expect.arrayContaining(used));
    }
  });

  test('is right that an effect on any other carrier changes nothing in play', () => {
    const content = viaJson(game.content);
    // The Frame shows the hero's speed, and a supply's kind goes by which of the other three it has.
    const isTelling = (hook, carrier) => hook === 'speed' || (carrier === 'supply' && hook === 'blast');
    for (const [carrier, rows] of Object.entries(carriersIn(content))) {
      const dead = hooks.names.filter(
        (hook) => !hooks.carriedBy(carrier).includes(hook) && !isTelling(hook, carrier),
      );
      // Which perks are offered goes by what they seem to add, so theirs are left as they are.
      if (carrier !== 'perk')
        for (const row of rows)
          row.effects = [...(row.effects ?? []), ...dead.map((on) => ({ on, becomes: 7 }))];
    }
    const ruleset = game.configure(options);
    const changed = game.withContent(content).configure(options).start({ seed: 'dead' });
    const steps = stepsOf(ruleset, 'dead', 'best');
    for (const { choice, after } of steps) {
      changed.play(choice);
      expect(withoutProse(ruleset.frameSchema, changed.frame())).toEqual(
        withoutProse(ruleset.frameSchema, after),
      );
    }
    expect(steps.at(-1).after.view.bossesBeaten).toBeGreaterThanOrEqual(2);
  });
});

test.each([
  ['classic', { items: { sandals: { effects: [{ on: 'gold', plus: 5 }] } } }],
  [
    'classic',
    {
      items: {
        potion: {
          effects: [
            { on: 'attack', plus: 5 },
            { on: 'healing', plus: 5 },
          ],
        },
      },
    },
  ],
  ['classic', { moves: { jab: { effects: [{ on: 'killing-blows', plus: 1 }] } } }],
  ['deep', { perks: { poise: { effects: [{ on: 'thorns', plus: 5 }] } } }],
  ['deep', { items: { shield: { effects: [{ on: 'healing', plus: 5 }] } } }],
  ['deep', { quirks: { wily: { effects: [{ on: 'speed', plus: 5 }] } } }],
])('under the %s rules, %j loads with one warning', (rules, pack) => {
  expect(FORMATS[rules].read(pack)).toMatchObject({ mistakes: [], warnings: [{ code: 'dead-effect' }] });
});

test('no shipped pack or starter has an effect that does nothing', () => {
  const packs = readdirSync('examples/packs', { recursive: true })
    .filter((path) => path.endsWith('.yaml'))
    .map((path) => parse(readFileSync(`examples/packs/${path}`, 'utf8')))
    .filter(({ game }) => game === 'hero-quest');
  expect(packs.length).toBeGreaterThan(1);
  for (const pack of packs)
    expect(FORMATS[pack.rules ?? 'classic'].read(pack)).toMatchObject({ mistakes: [], warnings: [] });
});
