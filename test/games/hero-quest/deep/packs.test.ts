import { readFileSync } from 'node:fs';
import { plainText } from '../../../../src/engine/line.js';
import { DEEP } from '../../../../src/games/hero-quest/deep/content/deep.js';
import format from '../../../../src/games/hero-quest/deep/pack.js';
import { rulesetWith } from '../../../content/support.js';
import { stepsOf, viaJson } from '../../../support/playing.js';
import { after, battle, besideSite, choiceOf, foe, staged, textOf } from './scenes.js';

const shipped = (id, options) => rulesetWith(readFileSync(`examples/packs/${id}.yaml`, 'utf8'), options);
const [MOON, CASH] = [shipped('bad-moon'), shipped('hard-cash')];
const curate = { ruleset: MOON, calling: 'curate' };
const clerk = { ruleset: CASH, calling: 'clerk' };

describe('a hero with two forms', () => {
  test('wakes wounded, just above the line', () => {
    expect(MOON.start({ seed: '1' }).frame().view.hero).toMatchObject({ health: 84, maxHealth: 160 });
  });

  test.each([
    [81, 94, 1],
    [80, 82, 0],
  ])('at %i health leaves the foe %i, and gains %i focus', (health, left, focus) => {
    const { view } = after(battle([foe('keeper', 'aim')], { health, focus: 0 }, curate), 'fight');
    expect([view.foe.health, view.hero.focus]).toEqual([left, focus]);
  });

  test('is told of a change before it comes, and as it does', () => {
    const game = battle([foe('hound', 'strike')], { health: 100 }, curate);
    expect(choiceOf(game.frame(), 'fight').detail).toContain('you become the wolf');
    expect(choiceOf(game.frame(), 'guard').detail).not.toContain('you become');
    expect(textOf(after(game, 'fight'))).toContain('There goes another shirt.');
  });

  test('is told of a change outside battle too, and only once', () => {
    const game = besideSite('chapel', () => {}, curate);
    game.play('right');
    expect(textOf(after(game, 'carry-plate'))).toContain('There goes another shirt.');
    expect(textOf(after(game, 'potion'))).toContain('The fur goes in.');
    expect(textOf(after(game, 'hunt'))).not.toContain('The fur goes in.');
  });

  test('is told which part of a skill belongs to which form', () => {
    const game = battle([foe('hound', 'strike')], {}, curate);
    expect(choiceOf(game.frame(), 'sermon').detail).toContain(
      'strike; as yourself: stop its move; as the wolf: 0.7x damage to all foes',
    );
  });

  test.each([
    ['fight', 87],
    ['guard', 75],
  ])('who answers a soothing move with %s has %i health', (choice, health) => {
    const game = battle([foe('well-wisher', 'broth')], { health: 75 }, curate);
    expect(after(game, choice).view.hero.health).toBe(health);
  });

  test.each([
    ['doctor', 'tonic', 70, 1, 'then operate for 60; or 90 as yourself', 'operate for 90'],
    ['doctor', 'tonic', 30, 1, 'then operate for 60; or 90 as yourself', 'operate for 60'],
    ['dowager', 'load', 70, 2, 'then silver bullet for 53;', 'silver bullet for 53'],
  ])("is warned of what follows the %s's %s, at %i health", (kind, move, health, stage, warning, next) => {
    const game = battle([foe(kind, move, { stage, health: 900, maxHealth: 900 })], { health }, curate);
    expect(MOON.presenter.describe(game.frame()).join()).toContain(warning);
    expect(MOON.presenter.describe(after(game, 'fight')).join()).toContain(`Next: ${next}`);
  });

  test.each([
    [120, 'take 8; block 75%'],
    [60, 'take 8; block 60%'],
  ])('at %i health is told the block of that form', (health, told) => {
    const options = { ruleset: shipped('bad-moon', { difficulty: '5' }), calling: 'butcher' };
    const attack = health > 80 ? 15 : 16;
    const game = battle([foe('hound', 'strike', { usualAttack: [attack, attack] })], { health }, options);
    expect(choiceOf(game.frame(), 'guard').detail).toContain(told);
  });

  test.each([
    [120, false],
    [60, true],
  ])('at %i health is told of a miss only if the skill strikes: %s', (health, misses) => {
    const game = battle([foe('terrier', 'flit')], { health }, { ...curate, calling: 'butcher' });
    expect(choiceOf(game.frame(), 'knife-work').detail.startsWith('miss')).toBe(misses);
    expect(textOf(after(game, 'knife-work')).includes('cannot reach')).toBe(misses);
  });

  test.each([120, 60])('at %i health deals what the gear panel says', (health) => {
    const game = battle([foe('keeper', 'aim')], { health }, curate);
    const { panels } = MOON.presenter.scene(game.frame(), { columns: 160, rows: 50 });
    const [weapon] = panels.find(({ title }) => title === 'Gear').lines;
    expect(plainText(weapon)).toMatch(new RegExp(`deals ${100 - after(game, 'fight').view.foe.health}$`));
  });

  test('is told at the store what a weapon deals in each form', () => {
    const { before, choice, after } = stepsOf(MOON, 'store', 'best').find(
      ({ before, after }) => before.view.hero.weapon !== after.view.hero.weapon,
    );
    const [, dealt] = MOON.presenter
      .pages(after)[0]
      .lines.join()
      .match(/you deal (\d+, or \d+ as the wolf)/);
    expect(choiceOf(before, choice).detail).toContain(`you would deal ${dealt}`);
  });

  test("is told that a form's gain comes on every turn", () => {
    expect(MOON.presenter.rules(staged(undefined, curate).frame())[0]).toContain(
      'each turn as yourself: +1 wit',
    );
  });

  test('is advised to be patched up only if that leaves the wolf', () => {
    const hintAt = (health) =>
      MOON.advisor.advise(
        staged(({ hero, world }) => {
          const { x, y } = Object.assign(world.people.mapmaker, { known: true, visits: 1 });
          Object.assign(hero, { x, y, health });
        }, curate).frame(),
      ).choice;
    expect(hintAt(30)).toBe('patch-up');
    expect(hintAt(70)).not.toBe('patch-up');
  });
});

describe('a hero who hits with the purse', () => {
  test.each([
    [{ gold: 0, hides: 0 }, 2],
    [{ gold: 60, hides: 40 }, 22],
  ])('with %j deals %i', (purse, damage) => {
    const game = battle([foe('footpad', 'size-up')], purse, clerk);
    expect(after(game, 'fight').view.foe.health).toBe(100 - damage);
  });

  test.each([
    ['fight', 50, 45],
    ['guard', 50, 50],
    ['fight', 3, 0],
  ])('who answers a theft with %s goes from %i gold to %i', (choice, gold, left) => {
    expect(after(battle([foe('cutpurse', 'snatch')], { gold }, clerk), choice).view.hero.gold).toBe(left);
  });

  test.each([
    ['strike', true],
    ['hot-air', false],
  ])("is warned of a grasping foe's %s only if it steals: %s", (move, steals) => {
    const game = battle([foe('treasurer', move, { quirk: 'grasping' })], { gold: 50 }, clerk);
    expect(CASH.presenter.describe(game.frame()).join().includes('steals 1 coin')).toBe(steals);
    expect(after(game, 'fight').view.hero.gold).toBe(steals ? 49 : 50);
  });

  test('pays for a skill as the menu says, and cannot use it on credit', () => {
    const withGold = (gold) => battle([foe('footpad', 'strike')], { gold }, clerk);
    expect(choiceOf(withGold(6).frame(), 'bribe').detail).toContain('-6 coin');
    expect(after(withGold(6), 'bribe').view.hero.gold).toBe(0);
    expect(choiceOf(withGold(5).frame(), 'bribe').unavailable).toBe('You have only 5 to spend.');
  });

  test.each([
    ['bribe', { gold: 50 }, 'Bribe $8', 42],
    ['bribe', { gold: 50, perks: ['money-talks'], experience: 2 }, 'Bribe $9', 41],
    ['bribe', { gold: 7 }, 'Bribe $7', 0],
    ['guard', { gold: 50 }, 'Guard $2', 48],
    ['fight', { gold: 50 }, 'Fight', 50],
  ])('pays for %s with %j what its label says: %s', (choice, hero, label, left) => {
    const options = { ...clerk, ruleset: shipped('hard-cash', { difficulty: '5' }) };
    const game = battle([foe('footpad', 'strike')], hero, options);
    expect(choiceOf(game.frame(), choice).label).toBe(label);
    expect(after(game, choice).view.hero.gold).toBe(left);
  });

  test.each([
    ['cover-charge', 6],
    ['money-talks', 7],
  ])('with %s, is given one price for a skill', (perk, price) => {
    const game = battle([foe('footpad', 'strike')], { gold: 50, perks: [perk], experience: 2 }, clerk);
    expect(choiceOf(game.frame(), 'bribe')).toMatchObject({
      label: `Bribe $${price}`,
      detail: expect.stringContaining(`pay ${price} coin`),
    });
  });

  test('is told at the store what each purchase does to their damage', () => {
    const purchases = stepsOf(CASH, 'store', 'best').filter(
      ({ after }) => after.events[0]?.type === 'bought',
    );
    const mightIn = (frame) =>
      Number(
        CASH.presenter
          .describe(frame)
          .join()
          .match(/you deal (\d+)/)[1],
      );
    expect(purchases.length).toBeGreaterThan(2);
    for (const { before, choice, after } of purchases) {
      const [, told] = choiceOf(before, choice).detail.match(/damage ([+-]\d+)/);
      expect(Number(told)).toBe(mightIn(after) - mightIn(before));
    }
  });

  test("is not told that a weapon's dice are all that it deals", () => {
    const owned = stepsOf(CASH, 'store', 'best')
      .flatMap(({ after }) => after.choices)
      .find(({ detail }) => /owned.*for each 10 coin/.test(detail));
    expect(owned.detail).toMatch(/owned; base damage \d+; /);
  });
});

describe.each([
  ['bad-moon', MOON],
  ['hard-cash', CASH],
])('%s', (_, ruleset) => {
  const steps = stepsOf(ruleset, 'whole', 'best');

  test('can be saved and imagined all through a game', () => {
    expect(steps.length).toBeGreaterThan(100);
    for (const { after: frame } of steps.filter((_, turn) => turn % 11 === 0)) {
      const imagined = ruleset.imagine(frame, { seed: '1' });
      expect(imagined.frame()).toEqual(frame);
      expect(ruleset.restore(viaJson(imagined.snapshot())).frame()).toEqual(frame);
    }
  });

  test('tells no line of the tale that it was copied from, and has no other setting', () => {
    const linesOf = (part) =>
      typeof part === 'string' ? [part] : Object.values(part ?? {}).flatMap(linesOf);
    const lines = linesOf(DEEP.tales.fantasy).filter((line) => line.length > 20);
    const told = JSON.stringify(steps.map(({ after }) => after));
    expect(lines.filter((line) => told.includes(line))).toEqual([]);
    expect(() => format.game.configure({ ...ruleset.options, setting: 'fantasy' })).toThrow(/no setting/);
  });
});

describe('the townspeople', () => {
  const talesOf = (pack) => format.read(pack).content.tales;

  test('call a renamed boss by its new name, in every setting', () => {
    const names = { giant: 'the Troll', duellist: 'Dame Edith', flier: 'Smoulder', sleeper: 'Nod' };
    const foes = Object.fromEntries(Object.entries(names).map(([id, name]) => [id, { name }]));
    const tales = talesOf({ foes });
    for (const [setting, { people, questions, shortages }] of Object.entries(tales))
      for (const id of DEEP.bosses)
        expect(JSON.stringify([people, questions, shortages])).not.toContain(
          DEEP.tales[setting].foes[id].name.split(' ').at(-1),
        );
    expect(tales.fantasy.people.hunter.news[0]).toMatch(/^The Troll\. When/);
    expect(tales.fantasy.people.healer.news[0]).toContain('let the Troll swing');
    expect(tales.fantasy.people.veteran.news[1]).toMatch(/^Dame Edith taught me/);
  });

  test("follow a tale's new name too, but keep to a pack's own lines", () => {
    const tale = { foes: { giant: { name: 'Borg $&' } }, people: { child: { news: ["Gorm's brother!"] } } };
    const { people } = talesOf({ tales: { fantasy: tale } }).fantasy;
    expect(people.hunter.news[0]).toMatch(/^Borg \$&\. When/);
    expect(people.child.news).toEqual(["Gorm's brother!"]);
  });
});
