import { canChoose, findChoice, isAvailable, isWalking } from '../../../src/engine/choices.js';
import { plainText } from '../../../src/engine/line.js';
import { Battle } from '../../../src/games/hero-quest/rules/battle/battle.js';
import { damageToFoe, rangeToHero } from '../../../src/games/hero-quest/rules/battle/odds.js';
import { roughly } from '../../../src/games/hero-quest/rules/wording.js';
import { layOutMenu } from '../../../src/ui/screen/menu-layout.js';
import { gameNamed, rulesetOf } from '../../support/playing.js';
import { CAMPAIGNS } from './campaigns.js';
import { atLair } from './deep/scenes.js';
import { choiceOf, heroQuest, play, rulebook, scene, textOf, viewOf } from './scenes.js';

const pointerOn = (frame, { presenter } = heroQuest) =>
  presenter.usualChoice(frame) ?? frame.choices.find(isAvailable).id;
const MENUS = CAMPAIGNS.flatMap(({ ruleset, frames }) =>
  frames
    .filter((frame) => frame.status === 'playing' && !isWalking(frame))
    .map((frame) => ({ ruleset, frame })),
);
const menusIn = (phase, rules) =>
  MENUS.filter(
    ({ frame, ruleset }) =>
      frame.phase === phase && (!rules || rules === (ruleset.options.rules ?? 'classic')),
  );

describe('the pointer starts', () => {
  test('in a store on nothing that is refused, sold, dropped or just dropped', () => {
    const stores = menusIn('shop');
    expect(stores.filter(({ frame }) => frame.events[0].type === 'dropped').length).toBeGreaterThan(0);
    for (const { frame, ruleset } of stores) {
      const id = ruleset.presenter.usualChoice(frame);
      expect(canChoose(frame, id)).toBe(true);
      expect(id).not.toMatch(/^(sell|drop:)/);
      expect(frame.events).not.toContainEqual(expect.objectContaining({ type: 'dropped', item: id }));
    }
  });

  test("on the boss's kit, piece by piece, and then on the door", () => {
    const game = scene({ phase: 'shop', hero: { hides: 200 } });
    const taken = [];
    while (game.frame().phase === 'shop') {
      taken.push(pointerOn(game.frame()));
      game.play(taken.at(-1));
    }
    expect(taken).toEqual(['satchel', ...Array(9).fill('super-potion'), 'exit']);
  });

  test('on Retreat before a boss that would win', () => {
    const frame = play(scene({ beside: 'giant' }), 'right').frame();
    expect([findChoice(frame, 'engage').chance, pointerOn(frame)]).toEqual([0, 'retreat']);
    expect(pointerOn(atLair(3, { health: 5 }).frame(), rulesetOf('hero-quest', { rules: 'deep' }))).toBe(
      'retreat',
    );
    const sure = menusIn('challenge').filter(({ frame }) => findChoice(frame, 'engage').chance > 0.9);
    expect(new Set(sure.map(({ frame }) => pointerOn(frame)))).toEqual(new Set(['engage']));
  });

  test('on Fight under a deadly blow only if it may end the fight, or a spare life is there to spend', () => {
    const deadly = menusIn('battle', 'classic')
      .map(({ frame }) => ({ frame, battle: Battle.seenIn(rulebook, frame.view, frame.view.foe) }))
      .filter(({ battle }) => battle.hero.health <= rangeToHero(battle).high);
    expect(deadly.length).toBeGreaterThan(20);
    for (const { frame, battle } of deadly) {
      const { hero, foe } = battle;
      const mayFight = hero.spareLives > 0 || damageToFoe(battle, hero.attackDice.low) >= foe.health;
      expect(canChoose(frame, pointerOn(frame))).toBe(true);
      expect(pointerOn(frame) !== 'fight' || mayFight).toBe(true);
    }
    expect(pointerOn(scene({ foe: {}, hero: { health: 15, items: ['potion'] } }).frame())).toBe('potion');
  });

  test('on no blow that cannot land, and in the deep rules on no death that can be avoided', () => {
    for (const { frame, ruleset } of menusIn('battle')) {
      const { id, chance, detail } = findChoice(frame, pointerOn(frame, ruleset));
      const isDoomed = frame.choices
        .filter(isAvailable)
        .every((row) => row.id === 'target' || /DIE|-1 life/.test(row.detail));
      if (!isDoomed) expect(`${id} ${chance}: ${detail}`).not.toMatch(/^fight 0:|^fight.*: miss|DIE/);
    }
  });
});

test('every chance on a menu says what it is the chance of', () => {
  const gambles = MENUS.flatMap(({ frame }) => frame.choices.filter(({ chance }) => chance !== undefined));
  const said = gambles.map(({ id, detail }) => `${id} ${detail.match(/^to (hit|win|get away|flee)/)?.[0]}`);
  expect(new Set(said)).toEqual(new Set(['fight to hit', 'engage to win', 'run to get away', 'run to flee']));
});

test('an estimate is never about more than something', () => {
  expect([0.999, 0.8, 0.001].map(roughly)).toEqual(['over 99%', 'about 80%', 'under 1%']);
  const hints = menusIn('challenge', 'classic').map(
    ({ frame, ruleset }) => ruleset.advisor.hint(frame).reason,
  );
  expect(hints.join()).toMatch('win over 99% of the time');
});

test('a travel list leaves out where you stand, and cuts no row short', () => {
  const talks = CAMPAIGNS.flatMap(({ ruleset, frames }) =>
    frames
      .filter((frame) => isWalking(frame) && frame.events.some(({ type }) => type !== 'moved'))
      .map((frame) => ruleset.presenter.shortcuts(frame).find(({ hotkey }) => hotkey === 't').menu),
  );
  for (const menu of talks.filter((_, index) => index % 3 === 0)) {
    const rows = menu.map(({ label, detail }) => ({ id: label, label, detail }));
    expect(layOutMenu(rows, 40, 16).entries.flat().map(plainText).join('\n')).not.toMatch(
      /\.\.|here|\b0 (steps|off)/,
    );
  }
});

test('a purchase is followed by no reproach', () => {
  const game = play(scene({ phase: 'shop', hero: { hides: 7 } }), 'satchel');
  expect(choiceOf(game, 'satchel').unavailable).toBe('You have the Satchel.');
  expect(pointerOn(game.frame())).toBe('exit');
});

test('a finished quest has no goal', () => {
  const goals = CAMPAIGNS.map(({ frames }) => frames.at(-1))
    .filter(({ status }) => status !== 'playing')
    .map(({ view }) => view.goal);
  expect(goals).toContain('None. You have reached the ending "Cold Grass".');
  for (const goal of goals) expect(goal).toMatch(/^None\. /);
});

test.each(['fantasy', 'space', 'zombie'])(
  "the secret boss's ending recalls all three answers, in %s",
  (setting) => {
    const decisions = ['free-companion', 'keep-share', 'lay-bait'];
    const ruleset = rulesetOf('hero-quest', { setting });
    const plot = { bossesBeaten: 3, continued: true, decisions };
    const game = scene(
      { ruleset, plot, foe: { kind: 'sleeper', health: 1 } },
      { roll: (dice) => dice.low, happens: () => true },
    );
    expect(viewOf(play(game, 'fight')).ending).toBe('dawn');
    for (const id of decisions) expect(textOf(game)).toContain(rulebook.content.tales[setting].legacies[id]);
  },
);

test("each deep level's description fits its row of the menu", () => {
  const { values } = gameNamed('hero-quest', 'deep').options.find(({ name }) => name === 'difficulty');
  const rows = values.map(({ id, summary }) => ({ id, label: `Level ${id}`, detail: summary }));
  expect(layOutMenu(rows, 76, 11).entries.map(({ length }) => length)).toEqual([1, 1, 1, 1, 1]);
});
