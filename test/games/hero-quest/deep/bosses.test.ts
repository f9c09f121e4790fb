import { Rng } from '../../../../src/engine/rng.js';
import { BattleSearch } from '../../../../src/games/hero-quest/deep/advice/search.js';
import { DEEP } from '../../../../src/games/hero-quest/deep/content/deep.js';
import { DeepQuestBattle } from '../../../../src/games/hero-quest/deep/rules/battle/battle.js';
import { DeepAdventurer } from '../../../../src/games/hero-quest/deep/rules/hero.js';
import { DeepQuestRulebook } from '../../../../src/games/hero-quest/deep/rules/rulebook.js';
import { describeQuirk } from '../../../../src/games/hero-quest/deep/rules/wording.js';
import { DeepQuestProse } from '../../../../src/games/hero-quest/deep/view/prose.js';
import { seeds } from '../../../support/playing.js';
import { after, atLair, battle, choiceOf, foe, RULESET, staged, textOf } from './scenes.js';

const RULEBOOK = new DeepQuestRulebook(DEEP, undefined, 1);
const said = (frame) => RULESET.presenter.describe(frame).join('\n');
const potions = (count) => Array.from({ length: count }, () => 'super-potion');

/** What a hero might have by each boss. */
const KITS = [
  { experience: 6, weapon: 'short-sword', perks: ['giant-killer', 'poise'], items: ['potion'] },
  {
    experience: 17,
    weapon: 'long-sword',
    perks: ['giant-killer', 'poise', 'thick-skin', 'momentum'],
    gear: ['vial'],
    items: potions(2),
  },
  {
    experience: 24,
    weapon: 'battle-axe',
    gear: ['shield'],
    perks: ['giant-killer', 'poise', 'thick-skin', 'momentum', 'heavy-hand'],
    items: potions(2),
  },
  {
    experience: 40,
    weapon: 'battle-axe',
    gear: ['breastplate', 'satchel', 'shield', 'vial'],
    perks: ['giant-killer', 'poise', 'thick-skin', 'cruel-streak', 'last-spark', 'last-stand', 'opportunist'],
    items: [...potions(3), 'phoenix-down', 'phoenix-down'],
  },
];

/** How many of a few fights are won by the best play that keeps to `actions` and potions. */
function winsWith(rank, kit, calling, actions) {
  return seeds(4).filter((seed) => {
    const { view } = atLair(rank, kit, { calling, seed }).frame();
    const hour = Math.floor(view.minutes / 60);
    const fight = DeepQuestBattle.resume(DeepAdventurer.seenIn(RULEBOOK, view), view.battle, { hour });
    fight.actions = fight.actions.filter(({ id }) => actions.includes(id) || id.endsWith('potion'));
    const luck = Rng.fromSeed(seed, 'test');
    for (;;) {
      const { action, target } = new BattleSearch(fight).best();
      fight.aimAt(target);
      const result = fight.take(action, luck);
      if (result) return result === 'won';
    }
  }).length;
}

describe.each([1, 2, 3, 4])('boss %i', (rank) => {
  const kit = KITS[rank - 1];
  const id = DEEP.bosses[rank - 1];

  test('has two stages with different moves', () => {
    const [first, second, ...more] = DEEP.foes[id].stages;
    expect([second.deck.some((move) => !first.deck.includes(move)), more]).toEqual([true, []]);
  });

  test('can be beaten by guarding, or with no guard at all, but not by Fight alone', () => {
    const [calling, ...skills] = rank < 4 ? ['warden', 'riposte', 'temper'] : ['kindler', 'wither', 'leech'];
    expect(winsWith(rank, kit, calling, ['fight', 'guard', ...skills])).toBeGreaterThan(0);
    expect(winsWith(rank, kit, 'stalker', ['fight', 'venom', 'vanish', 'flurry'])).toBeGreaterThan(0);
    expect(winsWith(rank, { ...kit, perks: [] }, 'kindler', ['fight'])).toBe(0);
  });

  test.each(Object.keys(DEEP.tales))(
    'has guides in the %s tale who hint at guarding, and at another way',
    (setting) => {
      const { people, turnings } = DEEP.tales[setting];
      const hints = ['hunter', 'healer', 'veteran', 'child'].map((guide) => people[guide].news[rank - 1]);
      expect(hints.some((hint) => /guard/i.test(hint))).toBe(true);
      expect(hints.some((hint) => /hit|whack|bomb|mine|fire|blow|big/i.test(hint))).toBe(true);
      expect(turnings[id]).toMatch(/\w/);
    },
  );
});

test('a boss plays each move once before any again, in an order that differs by seed', () => {
  const orders = seeds(6).map((seed) => {
    const game = battle([foe('duellist', 'jab', { usualAttack: [1, 1] })], { items: [] }, { seed });
    return Array.from({ length: 4 }, () => after(game, 'fight').view.foe.move);
  });
  for (const order of orders) expect(order.toSorted()).toEqual(DEEP.foes.duellist.stages[0].deck.toSorted());
  expect(new Set(orders.map(String)).size).toBeGreaterThan(3);
});

test('each world deals its bosses different quirks, which the fight feels', () => {
  const dealt = seeds(6).map((seed) => staged(undefined, { seed }).snapshot().state.world.quirks);
  expect(new Set(dealt.map(String)).size).toBe(6);
  expect(after(battle([foe('giant', 'strike', { quirk: 'plated' })]), 'fight').view.foe.health).toBe(90);
});

test('the estimate at the lair gives a price and no promise, and is in no Frame', () => {
  const frame = atLair(1, KITS[0]).frame();
  expect(choiceOf(frame, 'engage')).toEqual({ id: 'engage', label: 'Engage', hotkey: 'e' });
  expect(said(frame)).toMatch(/Estimate: played well, it may cost \d+ of the 130 health in you and your bag/);
  expect(said(atLair(3, KITS[0]).frame())).toContain('would probably kill you');
});

describe('the same hero against the same boss', () => {
  const estimateIn = (text) => text.match(/Estimate: [^.]+/)[0];
  const onTravelList = (frame) =>
    estimateIn(
      RULESET.presenter
        .shortcuts(frame)[0]
        .menu.map(({ detail }) => detail)
        .join(),
    );

  test('gets one estimate on the way and at the lair, whichever move the boss shows first', () => {
    const game = atLair(1, KITS[0]);
    const [estimates, moves] = [new Set(), new Set()];
    for (let visit = 0; visit < 5; visit++) {
      const { hero: lair, foe: boss } = game.frame().view;
      moves.add(boss.move);
      estimates.add(estimateIn(said(game.frame())));
      const frame = after(game, 'retreat');
      estimates.add(onTravelList(frame));
      game.play(frame.view.hero.x < lair.x ? 'right' : 'left');
    }
    expect(moves.size).toBeGreaterThan(1);
    expect(estimates.size).toBe(1);
  });

  test('gets the same one before the flames on the way as after them', () => {
    const prose = new DeepQuestProse(RULEBOOK);
    const { view } = atLair(1, KITS[0]).frame();
    const burnt = { ...view, hero: { ...view.hero, health: view.hero.health - 15 } };
    expect(prose.estimate(view, 'giant', 3, 15)).toEqual(prose.estimate(burnt, 'giant'));
    expect(prose.estimate(view, 'giant', 3, 15)).not.toEqual(prose.estimate(view, 'giant'));
  });
});

test('each quirk is told as something that the boss does', () => {
  expect(Object.values(DEEP.quirks).map((quirk) => describeQuirk(RULEBOOK, quirk))).toEqual([
    'costs you 1 health for each blow that you land',
    'has +2 armour',
    'heals 2 health a turn',
    'needs 40% more damage to be stopped',
    'deals 25% more damage and takes 20% more damage',
    'ignores 20% of your blocks',
  ]);
});

test('no boss borrows a move that is told in the words of another', () => {
  const tales = Object.values(DEEP.tales);
  const isTold = (id) => DEEP.moves[id].tell || (id !== 'swarm' && tales.some(({ names }) => names[id]));
  const told = DEEP.bosses.flatMap((boss) =>
    [...new Set(DEEP.foes[boss].stages.flatMap(({ deck }) => deck))].filter(isTold),
  );
  expect(told).toEqual([...new Set(told)]);
  for (const { tells } of tales) expect(told.filter((id) => DEEP.moves[id].tell && !tells[id])).toEqual([]);
});

describe('the secret boss', () => {
  test('is named nowhere until the hero stays up', () => {
    const game = battle([foe('flier', 'strike', { health: 1, stage: 2 })], KITS[3]);
    const frames = [game.frame(), after(game, 'fight'), after(game, 'go-home')];
    const { presenter } = RULESET;
    const told = frames.map((frame) => [
      frame,
      presenter.rules(frame),
      presenter.pages(frame),
      RULESET.advisor.hint(frame),
    ]);
    expect(JSON.stringify(told)).not.toMatch(/Barrow|sleeper/);
    expect(after(game, 'continue').view.goal).toMatch(/guide|fire/);
  });

  test('beats a hero who can beat the third', () => {
    const all = ['fight', 'guard', 'flare', 'leech', 'wither'];
    expect([3, 4].map((rank) => winsWith(rank, KITS[2], 'kindler', all))).toEqual([4, 0]);
  });

  test('lets nobody run, and says so at its door', () => {
    const game = atLair(4, KITS[3]);
    expect(said(game.frame())).toContain('no escape');
    expect(choiceOf(after(game, 'engage'), 'run').unavailable).toBe('There is no running from Old Barrow.');
  });

  test('falls to the dawn ending', () => {
    const game = battle([foe('sleeper', 'strike', { health: 1, stage: 2 })]);
    expect(textOf(after(game, 'fight'))).toContain('Five more minutes');
    expect(after(game, 'go-on')).toMatchObject({ status: 'won', view: { ending: 'dawn' } });
  });
});
