import { rulesetWith, warningsIn } from '../../../content/support.js';
import { after, battle, foe, staged } from './scenes.js';

const packWith = (rows) => `game: hero-quest\nrules: deep\n${rows}\n`;
const giantWith = (change) => packWith(`foes: { giant: { effects: [{ on: damage-taken, ${change} }] } }`);

// Recorded games replay only if these stay as they were released.
test.each([
  ['atMost: 5', 5, 0, 'takes at most 5 a blow; blast-proof; ignores returned blows.'],
  ['becomes: 7', 7, 0, 'takes at most 7 a blow; blast-proof; ignores returned blows.'],
  ['atMost: 999, times: 0.5', 6, 0.4756, 'takes at most 999 a blow; takes 0.48x from blasts.'],
  ['atMost: 999, times: 0.25', 3, 0.25, 'takes at most 999 a blow; takes 0.25x from blasts.'],
  ['times: 2', 24, 2, 'takes 2x damage.'],
])('a foe whose damage-taken has %s takes %i from a blow and %d of a blast', (change, blow, share, told) => {
  const ruleset = rulesetWith(giantWith(change));
  const fight = (rest) => battle([foe('giant', 'strike', rest)], { items: ['bomb'] }, { ruleset });
  const blast = 100 - after(battle([foe('giant', 'strike')], { items: ['bomb'] }), 'bomb').view.foe.health;
  expect(100 - after(fight(), 'fight').view.foe.health).toBe(blow);
  expect(100 - after(fight(), 'bomb').view.foe.health).toBe(Math.round(share * blast));
  expect(ruleset.presenter.describe(fight().frame())).toContain(`Next: strike for 20; ${told}`);
});

test('a quirk that caps wounds is told with its immunity', () => {
  const ruleset = rulesetWith(packWith('quirks: { plated: { effects: [{ on: damage-taken, atMost: 9 }] } }'));
  const game = staged(
    ({ world }) => {
      world.quirks[0] = 'plated';
      world.boss = { known: true, met: false };
    },
    { ruleset },
  );
  expect(ruleset.presenter.pages(game.frame())[0].lines.join()).toContain(
    'takes at most 9 from a blow, and nothing from blasts or returned blows',
  );
});

test.each([
  'foes: { giant: { effects: [CAP] } }',
  'foes: { giant: { stages: [{ deck: [strike], effects: [CAP] }] } }',
  'moves: { strike: { effects: [CAP] } }',
  'quirks: { plated: { effects: [CAP] } }',
])('check warns of the immunity in %s, unless a ward says that it is meant', (rows) => {
  const warningsWith = (effects) =>
    warningsIn(packWith(rows.replace('CAP', effects))).filter((warning) => warning.includes('side-effect'));
  expect(warningsWith('{ on: damage-taken, atMost: 5 }')).toEqual([
    expect.stringMatching(/^3 side-effect: .*immune to blasts, bursts and returned blows/),
  ]);
  expect(warningsWith('{ on: damage-taken, atMost: 5 }, { on: ward, plus: 1 }')).toEqual([]);
  expect(warningsWith('{ on: damage-taken, atMost: 999, times: 0.25 }')).toEqual([]);
});
