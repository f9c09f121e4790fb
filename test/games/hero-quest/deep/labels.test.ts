import { readFileSync } from 'node:fs';
import { Session } from '../../../../src/app/session.js';
import { plainText } from '../../../../src/engine/line.js';
import { GameView } from '../../../../src/ui/screen/game-view.js';
import { layOutMenu } from '../../../../src/ui/screen/menu-layout.js';
import { TurnInput } from '../../../../src/ui/screen/turn-input.js';
import { rulesetWith } from '../../../content/support.js';
import { stepsOf } from '../../../support/playing.js';
import { Window } from '../../../ui/window.js';
import { after, battle, choiceOf, foe, RULESET, staged } from './scenes.js';

const shipped = (id) => rulesetWith(readFileSync(`examples/packs/${id}.yaml`, 'utf8'));
const [MOON, CASH] = [shipped('bad-moon'), shipped('hard-cash')];
const pickpocket = { ruleset: CASH, calling: 'pickpocket' };
const cashFoe = (move) => foe(Object.keys(CASH.start({ seed: '1' }).quest.rulebook.content.foes)[0], move);

test.each([
  ['guard', '; staggers it;', true],
  ['scarper', "; not a block, so won't stagger it;", false],
])('%s says whether it staggers', (id, words, staggers) => {
  const game = battle([cashFoe('cosh')], { focus: 3 }, pickpocket);
  expect(choiceOf(game.frame(), 'fight').detail).not.toContain('stagger');
  expect(choiceOf(game.frame(), id).detail).toContain(words);
  expect(after(game, id).view.battle.foes[0].move === 'reel').toBe(staggers);
});

test.each([
  ['the built-in game', RULESET],
  ['Bad Moon', MOON],
  ['Hard Cash', CASH],
])('in %s, a row says "stops it" or "staggers it" just when it does', (_, ruleset) => {
  const { moves } = ruleset.start({ seed: '1' }).quest.rulebook.content;
  const duels = stepsOf(ruleset, 'labels', 'best').filter(
    ({ before, after, choice }) =>
      choice !== 'run' &&
      [before, after].every(({ phase, view }) => phase === 'battle' && view.battle.foes.length === 1),
  );
  expect(duels.length).toBeGreaterThan(10);
  for (const { before, after, choice } of duels) {
    const { detail } = choiceOf(before, choice);
    const { ifGuarded, effects } = moves[before.view.battle.foes[0].move];
    const isStopped = after.events.some(({ type }) => type === 'stopped');
    expect(detail.includes('; stops it')).toBe(isStopped && effects.some(({ on }) => on === 'poise'));
    if (!isStopped)
      expect(detail.includes('; staggers it')).toBe(after.view.battle.foes[0].move === ifGuarded);
  }
});

test('a row tells damage that stops a move from damage that comes too late', () => {
  const charging = (maxHealth) => [foe('giant', 'charge', { maxHealth, health: maxHealth })];
  expect(choiceOf(battle(charging(25)).frame(), 'fight').detail).toBe('deal 12, take 0; stops it');
  const returning = RULESET.start({ seed: '1' })
    .quest.rulebook.callings.get('warden')
    .skills.find(({ effects }) => effects.some(({ on }) => on === 'reflect'));
  const game = battle(charging(100), { focus: 5, level: 5 });
  expect(choiceOf(game.frame(), returning.id).detail).toContain('; too late to stop it;');
  expect(after(game, returning.id).events.map(({ type }) => type)).not.toContain('stopped');
});

test('it is only the damage that ignores blocks, so a block still prevents a theft', () => {
  const game = battle([cashFoe('invoice')], { gold: 50 }, pickpocket);
  expect(CASH.presenter.describe(game.frame()).join(' ')).toContain(
    'damage ignores blocks; an unblocked hit steals 10 coin',
  );
  expect(after(game, 'guard').view.hero.gold).toBe(50);
});

test.each([
  ['scarper', 50],
  ['fight', 40],
])('a theft needs a hit, so %s leaves %d coin', (choice, gold) => {
  const game = battle([cashFoe('invoice')], { gold: 50, focus: 3 }, pickpocket);
  expect(after(game, choice).view.hero.gold).toBe(gold);
});

test('a second boost says that it does not add to the first', () => {
  const game = battle([cashFoe('peck')], { focus: 6 }, pickpocket);
  expect(choiceOf(game.frame(), 'scarper').detail).not.toContain("don't add");
  const snapshot = game.snapshot();
  const boosted = { ...snapshot.state.phase, battle: { ...snapshot.state.phase.battle, edge: 0.5 } };
  const again = CASH.restore({ ...snapshot, state: { ...snapshot.state, phase: boosted } });
  expect(choiceOf(again.frame(), 'scarper').detail).toContain("boosts don't add: +100% in all");
  expect(after(again, 'scarper').view.battle.edge).toBe(1);
});

test('a quirk that adds to what a boss does anyway says "more"', () => {
  const journalAfter = (bossesBeaten) => {
    const game = staged((state) => Object.assign(state.plot, { bossesBeaten }), {
      ruleset: MOON,
      calling: 'curate',
    });
    const frame = game.frame();
    const place = {
      kind: 'boss',
      id: game.quest.rulebook.content.bosses[bossesBeaten],
      name: 'Boss',
      x: 0,
      y: 0,
    };
    const view = { ...frame.view, quirk: 'mending', places: [place] };
    return MOON.presenter
      .pages({ ...frame, view })[0]
      .lines.map(plainText)
      .join(' ');
  };
  expect(journalAfter(0)).toContain('heals 2 health a turn');
  expect(journalAfter(2)).toContain('heals 2 more health a turn');
});

test('the note under a crowded menu never begins inside a clause', () => {
  const game = battle(
    [foe('hound', 'strike')],
    { health: 100, focus: 4 },
    { ruleset: MOON, calling: 'herbalist' },
  );
  const { choices } = game.frame();
  const row = choices.findIndex(({ id }) => id === 'foxglove');
  for (let width = 30; width <= 50; width++) {
    const note = layOutMenu(choices, width, 12).notes[row].map(plainText).join(' ');
    expect(note).toContain('as yourself: poison for 100%');
    expect(note).toMatch(/costs 2 wit$/);
  }
});

test('the note keeps a first clause that is too long for its row', () => {
  const detail = `give 3 food, 20 oil, the Long Shadow and Bramble; get ${'a relic, '.repeat(20)}and oil`;
  const rows = Array.from({ length: 7 }, (_, id) => ({ id, label: 'Strike a very hard bargain', detail }));
  expect(layOutMenu(rows, 44, 12).notes[0].map(plainText).join(' ')).toContain('Long Shadow and Bramble');
});

describe('in the store', () => {
  const visit = (items) => {
    const game = staged(({ hero, world }) => {
      const { x, y } = world.people.storekeeper;
      Object.assign(hero, { x, y, gold: 500, items });
    });
    game.play('talk');
    return game;
  };

  /** What is taken by moving to a row, and pressing Enter again and again. */
  async function takenBy(game, id) {
    const session = new Session(RULESET, game);
    const rows = session.frame.choices.filter((row) => !RULESET.presenter.isHidden(session.frame, row.id));
    const steps = rows.findIndex((row) => row.id === id) - rows.findIndex((row) => !row.unavailable);
    const keys = [...Array(steps).fill('down'), ...Array(6).fill('enter')];
    const window = new Window(() => keys.shift() ?? 'q');
    const heading = { title: 'GAME', player: 'Ada', presenter: RULESET.presenter };
    const input = new TurnInput(window, new GameView(window, session, heading, [], session.frame), session);
    const taken = [];
    while (session.frame.phase === 'shop') {
      const { choice } = await input.decide();
      if (!choice) break;
      taken.push(choice);
      session.play(choice);
    }
    return taken;
  }

  test('one Enter too many buys nothing else', async () => {
    expect(await takenBy(visit([]), 'short-sword')).toEqual(['short-sword']);
    expect(await takenBy(visit(['bomb']), 'drop:bomb')).toEqual(['drop:bomb', 'exit']);
  });

  test("an owned weapon's figure is called its base damage", () => {
    expect(choiceOf(after(visit([]), 'short-sword'), 'short-sword').detail).toMatch(
      /owned; base damage \d+$/,
    );
  });
});
