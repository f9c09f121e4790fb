import { readdirSync, readFileSync } from 'node:fs';
import { jest } from '@jest/globals';
import { parse } from 'yaml';
import { Effects } from '../../../../src/entities/effect.js';
import { CONDITIONS, conditionsFor, HOOKS } from '../../../../src/games/dungeon/deep/content/hooks.js';
import dungeon from '../../../../src/games/dungeon/deep/index.js';
import format from '../../../../src/games/dungeon/deep/pack.js';
import { choice, content, inBattle, monster, play, staged } from './staging.js';

const warningsOf = (pack) => format.read(pack).warnings.map(({ code, message }) => `${code}: ${message}`);
const mapValues = (table, change) =>
  Object.fromEntries(Object.entries(table).map(([id, row]) => [id, change(row)]));

afterEach(() => jest.restoreAllMocks());

test('the table lists just the carriers and conditions that the rules read', () => {
  // Each carrier gets an effect on every hook. It changes nothing, and its limit says whose it is.
  const CARRIERS = ['relic', 'handicap', 'darkness', 'quirk', 'move', 'foe', 'foe move'];
  const MARK = 9_000_000;
  const marks = (carrier) => HOOKS.names.map((on) => ({ on, atMost: MARK + CARRIERS.indexOf(carrier) }));
  const marked = (carrier) => (row) => ({ ...row, effects: [...row.effects, ...marks(carrier)] });
  const sting = {
    name: 'Sting',
    summary: '',
    lore: '',
    effects: ['venom', 'stun'].map((on) => ({ on, plus: 1 })),
  };
  const rules = dungeon
    .withContent({
      ...content,
      // So that the lantern can still be out when a winner grows.
      base: { ...content.base, ink: 0 },
      relics: { ...mapValues(content.relics, marked('relic')), sting },
      handicaps: content.handicaps.map(marked('handicap')),
      darkness: marked('darkness')(content.darkness),
      quirks: mapValues(content.quirks, marked('quirk')),
      kinds: mapValues(content.kinds, (kind) => ({
        ...kind,
        forms: kind.forms.map((form) => ({ ...form, move: marked('move')(form.move) })),
      })),
      floors: content.floors.map((floor) => ({ ...floor, onOctopods: marks('foe') })),
      foeMoves: mapValues(content.foeMoves, marked('foe move')),
    })
    .configure({ difficulty: '2' });

  const read = new Set();
  const { apply } = Effects.prototype;
  jest.spyOn(Effects.prototype, 'apply').mockImplementation(function (hook, base, conditions) {
    for (const { on, atMost } of this.changes) {
      if (on !== hook || !(atMost >= MARK)) continue;
      for (const when of ['always', ...CONDITIONS.filter((name) => conditions?.has(name))])
        read.add(`${CARRIERS[atMost - MARK]} ${hook} ${when}`);
    }
    return apply.call(this, hook, base, conditions);
  });
  const state = { party: [monster('bugbear', { rank: 1, health: 13 })], relics: ['drum'], oil: 0 };
  const inTheDark = { ...state, foe: { health: 30, venom: 5 } };
  play(inBattle('D', ['lash'], inTheDark, { rules }), 'move:1 fight');
  play(inBattle('D', ['lash'], { ...state, foe: { health: 1, venom: 5 } }, { rules }), 'fight');
  // A foe's resistance is read only when there is venom or a stun to resist.
  play(inBattle('D', ['lash'], { relics: ['sting'] }, { rules }), 'fight');
  play(staged(['@b>'], { ...state, oil: 1 }, { rules }), 'wait wait feed feed:1 right catch right descend');

  const listed = CARRIERS.flatMap((carrier) =>
    HOOKS.carriedBy(carrier).flatMap((hook) =>
      ['always', ...conditionsFor(hook, carrier)].map((when) => `${carrier} ${hook} ${when}`),
    ),
  );
  expect([...read].sort()).toEqual(listed.sort());
});

describe('a warning', () => {
  const relic = (effect) => ({
    relics: { broom: { name: 'Broom', lore: 'It has seen things.', effects: [effect] } },
  });

  test.each([
    [relic({ on: 'sweep', plus: 3 }), 'relics.broom.effects.1.on is sweep, which does nothing here'],
    [relic({ on: 'sight', plus: 3, when: 'dim' }), 'when is dim, which never holds for sight on a relic'],
    [relic({ on: 'rest', plus: -1, when: 'using-move' }), 'Use wounded, venomed, dim, dark or few.'],
    [{ boss: { effects: [{ on: 'attack', plus: 1, when: 'wounded' }] } }, 'never holds for attack on a foe'],
  ])('is given for %j, which still loads', (pack, complaint) => {
    expect(format.read(pack).mistakes).toEqual([]);
    expect(warningsOf(pack)).toEqual([expect.stringContaining(complaint)]);
    expect(warningsOf(pack)[0]).toMatch(/^dead-effect/);
  });

  test('is not given for the built-in content, nor for any pack that is shipped', () => {
    const packs = readdirSync('examples/packs', { recursive: true })
      .filter((path) => path.endsWith('.yaml'))
      .map((path) => parse(readFileSync(`examples/packs/${path}`, 'utf8')))
      .filter(({ game }) => game === 'dungeon');
    expect(packs.length).toBeGreaterThan(0);
    expect([{}, ...packs].flatMap(warningsOf)).toEqual([]);
  });
});

test.each([
  ['fighting', true],
  ['using-move', false],
])('a stun for %s is foretold just when it stops the foe', (when, isStopped) => {
  const relics = { gong: { name: 'Gong', summary: '', lore: '', effects: [{ on: 'stun', plus: 1, when }] } };
  const rules = dungeon.withContent({ ...content, relics }).configure();
  const game = inBattle('D', ['lash'], { relics: ['gong'] }, { rules });
  expect(choice(game.frame(), 'fight').detail.includes('stop Lash')).toBe(isStopped);
  expect(play(game, 'fight').view.battle.isWary).toBe(isStopped);
});
