import { GameDefinition } from '../../src/engine/definition.js';
import { walkingDistance } from '../../src/engine/grid.js';
import {
  builtInBot,
  InputError,
  imagineGame,
  RejectedChoice,
  restoreGame,
  startGame,
} from '../../src/index.js';
import { withOtherSecrets as otherDescent } from '../games/dungeon/deep/secrets.js';
import { withOtherSecrets as otherRoom } from '../games/dungeon/secrets.js';
import { withOtherSecrets as otherNight } from '../games/hero-quest/deep/secrets.js';
import { withOtherSecrets as otherWorld } from '../games/hero-quest/secrets.js';
import { botOf, rulesetOf, seeds, turnsOf } from '../support/playing.js';

const DEEP = { rules: 'deep' };
const ON_FOOT = 'explore talk shop challenge battle';

describe.each([
  ['monster-run', {}, 'idle treat monster won', (snapshot) => snapshot],
  ['monster-run', DEEP, 'move treat monster won lost', (snapshot) => snapshot],
  ['dungeon', {}, 'explore friendly battle won lost', otherRoom],
  ['dungeon', DEEP, 'explore friendly battle evolve feed stair relic won lost', otherDescent],
  ['hero-quest', {}, `${ON_FOOT} won lost`, otherWorld],
  ['hero-quest', DEEP, `${ON_FOOT} calling perk epilogue won lost`, otherNight],
])('%s %j', (mode, options, moments, withOtherSecrets) => {
  const ruleset = rulesetOf(mode, options);
  const momentOf = ({ status, phase }) => (status === 'playing' ? phase : status);

  test('an imagined game shows the Frame and plays on, in every phase of whole games', () => {
    const unseen = new Set(moments.split(' '));
    for (const [index, seed] of seeds(30).entries()) {
      if (unseen.size === 0 && index > 1) break;
      const bot = botOf(ruleset, index === 0 || unseen.has('won') ? 'best' : 'random');
      for (const { after: frame } of [
        { after: ruleset.start({ seed }).frame() },
        ...turnsOf(ruleset.start({ seed }), bot, 700),
      ]) {
        if (!unseen.delete(momentOf(frame)) && (index > 1 || frame.turn % 13 > 0)) continue;
        const imagined = ruleset.imagine(frame, { seed: `${frame.turn}` });
        expect(imagined.frame()).toEqual(frame);
        Array.from(turnsOf(imagined, botOf(ruleset, 'random'), frame.turn + 5));
        expect(ruleset.restore(imagined.snapshot()).frame()).toEqual(imagined.frame());
      }
    }
    expect([...unseen]).toEqual([]);
  });

  test('two true games with one Frame imagine the same, and only the seed changes it', () => {
    const game = startGame(mode, { ...options, seed: 'true' });
    for (let turn = 0; turn < 6; turn++) game.play(game.hint().choice);
    const twin = restoreGame({ ...withOtherSecrets(game.snapshot()), rng: [1, 2, 3, 4] });
    const imagined = (source, seed) => imagineGame(source.frame(), { ...options, seed }).snapshot();
    expect(twin.snapshot()).not.toEqual(game.snapshot());
    expect(imagined(twin, 1)).toEqual(imagined(game, 1));
    expect(imagined(game, 2).rng).not.toEqual(imagined(game, 1).rng);
    expect(imagined(game, 1).rng).not.toEqual(game.snapshot().rng);
  });

  test('the built-in bots can be called, and `best` takes the hint', () => {
    const game = startGame(mode, { ...options, seed: 'bots' });
    const best = builtInBot(mode, 'best', options);
    for (let turn = 0; turn < 8; turn++) {
      expect(best(game.frame())).toBe(game.hint().choice);
      game.play(game.hint().choice);
    }
    const first = game.frame().choices.find(({ unavailable }) => !unavailable);
    expect(builtInBot(mode, 'random', options)(game.frame(), () => 0)).toBe(first.id);
  });
});

describe('what is dealt is fairly distributed', () => {
  const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;

  /** In standard errors. Over many true games, a fair deal from each one's Frame has the same statistics as they do. */
  function biasesIn(ruleset, games, turns, statistics) {
    const pairs = seeds(games).map((seed) => {
      const game = ruleset.start({ seed });
      Array.from(turnsOf(game, botOf(ruleset, 'random'), turns));
      return [game, ruleset.imagine(game.frame(), { seed: `other ${seed}` })].map(
        (each) => each.snapshot().state,
      );
    });
    return Object.entries(statistics).flatMap(([name, statistic]) => {
      const gaps = pairs.map(([real, imagined]) => statistic(imagined) - statistic(real));
      const error = Math.sqrt(mean(gaps.map((gap) => (gap - mean(gaps)) ** 2)) / games);
      return Math.abs(mean(gaps)) > 3.5 * error ? `${name}: ${mean(gaps)} ± ${error}` : [];
    });
  }

  test("Monster Run's next die", () => {
    const ruleset = rulesetOf('monster-run');
    const frame = ruleset.start({ seed: 'die' }).frame();
    const counts = [0, 0, 0, 0, 0, 0];
    for (const seed of seeds(600)) {
      const game = ruleset.imagine(frame, { seed });
      game.play('roll');
      counts[game.frame().events[0].value - 1]++;
    }
    // Chi-squared with five degrees of freedom passes 20.5 once in a thousand.
    expect(counts.reduce((total, count) => total + (count - 100) ** 2 / 100, 0)).toBeLessThan(20.5);
  });

  test("Dungeon's room", () => {
    const biases = biasesIn(rulesetOf('dungeon'), 200, 30, {
      exit: ({ room }) => room.exitRow,
      octopods: ({ room }) => room.monsters.filter(({ kind }) => kind === 'octopod').length,
      skill: ({ room }) => mean(room.monsters.map(({ skill }) => skill)),
      column: ({ room }) => mean(room.monsters.map(({ x }) => x)),
      nearby: ({ room, player }) =>
        room.monsters.filter((monster) => walkingDistance(monster, player) <= 3).length,
    });
    expect(biases).toEqual([]);
  });

  const count = (rows, symbol) => rows.join('').split(symbol).length - 1;

  test.each([{}, DEEP])("Hero Quest's world %j", (options) => {
    const biases = biasesIn(rulesetOf('hero-quest', options), 40, 4, {
      store: ({ world: { people } }) => walkingDistance(people.storekeeper, people.mapmaker),
      child: ({ world: { people } }) => walkingDistance(people.storekeeper, people.child),
      lair: ({ world, hero }) => walkingDistance(Object.values(world.lairs)[0], hero),
      wild: ({ world }) => count(world.ground, 'T'),
      sites: ({ world }) => world.sites?.length ?? 0,
      prices: ({ store = [{ percent: 0 }] }) => mean(store.map(({ percent }) => percent)),
    });
    expect(biases).toEqual([]);
  });

  test("the deep Dungeon's first floor", () => {
    const biases = biasesIn(rulesetOf('dungeon', DEEP), 30, 0, {
      foes: ({ foes }) => foes.length,
      things: ({ things }) => things.length,
      distance: ({ foes, player }) => mean(foes.map((foe) => walkingDistance(foe, player))),
      doors: ({ ground }) => count(ground, '+'),
    });
    expect(biases).toEqual([]);
  });
});

test.each([
  ['dungeon', { pack: { game: 'dungeon', map: '@.BBB.\n..BBO.\n.....S\n' } }],
  [
    'dungeon',
    {
      pack: {
        game: 'dungeon',
        hostile: { rat: { name: 'Rat', symbol: 'R', skill: [1, 1], health: [1, 2], count: 60, points: 3 } },
      },
    },
  ],
  ['hero-quest', { setting: 'space', pack: { game: 'hero-quest', hero: { gold: 500 } } }],
  ['monster-run', { board: 'S.c1.p2..3......c1F' }],
])('%s is imagined under %j', (mode, options) => {
  const game = startGame(mode, { ...options, seed: 'packed' });
  for (
    let frame = game.frame();
    frame.status === 'playing' && frame.turn < 30;
    frame = game.play(game.hint().choice)
  )
    expect(imagineGame(frame, { pack: options.pack, seed: frame.turn }).frame()).toEqual(frame);
});

describe('a bad Frame is refused, with the cause', () => {
  const frame = startGame('dungeon', { seed: 1 }).frame();
  const withView = (changes) => ({ ...frame, view: { ...frame.view, ...changes } });

  test.each([
    [undefined, 'This is not a Frame'],
    [{ ...frame, mode: 'chess' }, 'There is no game "chess"'],
    [startGame('dungeon').snapshot(), 'The Frame is not valid (status'],
    [withView({ nearby: 'two' }), 'The Frame is not valid (view.nearby'],
    [startGame('dungeon', { ...DEEP, seed: 1 }).frame(), 'with the rules, difficulty and pack of that game'],
    [withView({ score: 3 }), 'view.score does not fit the rest'],
    [withView({ map: frame.view.map.map(() => '?'.repeat(20)) }), 'its parts contradict each other'],
  ])('case %#', (bad, message) => {
    expect(() => imagineGame(bad, { seed: 1 })).toThrow(InputError);
    expect(() => imagineGame(bad, { seed: 1 })).toThrow(message);
  });

  test('but one with other prose is taken', () => {
    const choices = frame.choices.map((choice) => ({ ...choice, label: 'Go' }));
    expect(imagineGame({ ...frame, choices }).frame()).toEqual(frame);
  });

  test('by a built-in bot too', () => {
    expect(() => builtInBot('dungeon', 'greedy')).toThrow('has no bot "greedy"');
    expect(() => builtInBot('dungeon')).toThrow('given by its name');
    expect(() => builtInBot('dungeon', 'best')({})).toThrow('The Frame is not valid');
    const end = startGame('monster-run', { board: 'SF' }).play('roll');
    expect(() => builtInBot('monster-run', 'best')(end)).toThrow(RejectedChoice);
  });
});

test('a game whose rules have no imagine() says so', () => {
  const plain = new GameDefinition({
    id: 'plain',
    title: 'Plain',
    summary: '',
    content: {},
    assemble: () => ({}),
  });
  expect(() => plain.configure().imagine({}, { seed: '1' })).toThrow("Plain can't be imagined");
});
