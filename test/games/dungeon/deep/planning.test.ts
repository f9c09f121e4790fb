import { validPack } from '../../../../src/content/pack.js';
import { RemainingStock } from '../../../../src/games/dungeon/deep/advice/stock.js';
import format from '../../../../src/games/dungeon/deep/pack.js';
import { DeepDungeonRulebook } from '../../../../src/games/dungeon/deep/rules/rulebook.js';
import { botOf, seeds, stepsOf, turnsOf } from '../../../support/playing.js';
import { content, monster, play } from './staging.js';

const contentOf = (pack) => validPack(format.read(pack)).content;
const floor = (name, depth, more) => ({ name, depth, arrival: 'Here you are.', ...more });
const foe = (name, more) => ({
  name,
  symbol: 'K',
  moves: ['staff'],
  summary: 'waits',
  greeting: 'Halt.',
  ...more,
});
const guardian = (health, power, more) => foe('the Cook', { health, power, beaten: 'Pass.', ...more });
const option = (price, gain) => ({ text: 'Done.', price, gain });
const well = (...terms) => {
  const options = terms.map((each, index) => ({ ...each, label: `Deal ${index + 1}` }));
  return { well: { name: 'the well', text: 'It is deep.', options } };
};

/** A game of this pack with all of its first floor charted, in which `state` replaces any part of the saved game. */
function started(pack, state = {}) {
  const ruleset = format.game.withContent(contentOf(pack)).configure();
  const saved = ruleset.start({ seed: 'planning' }).snapshot();
  const things = saved.state.things.map(({ thing }) => ({ thing, isKnown: true }));
  const party = [monster('bugbear'), monster('emoo')];
  const game = ruleset.restore({
    ...saved,
    state: { ...saved.state, chart: saved.state.ground, things, party, ...state },
  });
  const { advisor } = ruleset;
  /** Follows the hints, and gives the choices made before the first Frame that `isDone`. */
  const follow = (isDone) => {
    const choices = [];
    for (const { choice, after } of turnsOf(game, botOf(ruleset, 'best'), 100)) {
      choices.push(choice);
      if (isDone(after)) return choices;
    }
    throw new Error(`The hints never got there: ${choices.join(' ')}`);
  };
  return { game, advisor, follow, hint: () => advisor.hint(game.frame()) };
}

const rows = (row) => [row, '#'.repeat(row.length), '#'.repeat(row.length)];
const isBelow = ({ view }) => view.floor === 2;

describe('an announced boss', () => {
  const bosses = {
    knight: foe('the Knight', { health: 60, power: 5, effects: [{ on: 'damage-taken', plus: -7 }] }),
    adder: foe('the Adder', { health: 60, power: 5, effects: [{ on: 'venom-taken', times: 0 }] }),
  };
  const against = (id, row, state) =>
    started({ map: rows(row), bosses: { [id]: { ...bosses[id], warning: 'Beware.' } } }, state);

  test.each([
    ['knight', 'toadstool', /does well against the Knight/],
    ['adder', 'bugbear', /makes 3 of its kind/],
  ])('decides the one catch that can be afforded: against the %s, a third %s', (id, kind, reason) => {
    const party = ['toadstool', 'bugbear'].flatMap((each) => [monster(each), monster(each)]);
    const { game, follow, hint } = against(id, 't.@.b..S', { party, food: 2 });
    follow(({ phase }) => phase === 'friendly' && hint().choice === 'catch');
    expect(hint().reason).toMatch(reason);
    expect(play(game, 'catch').view.party.at(-1).kind).toBe(kind);
  });

  test('is really beaten by the kind that is said to do well, and not by one that is said to do badly', () => {
    const results = ['toadstool', 'platypie'].map((kind) => {
      const { symbol } = content.kinds[kind];
      const meeting = against('knight', `@${symbol}t.S`, {
        party: [monster('toadstool'), monster('toadstool')],
        food: 2,
      });
      const { reason } = meeting.advisor.hint(play(meeting.game, 'right'));
      const party = [monster(kind, { rank: 1 }), monster(kind, { rank: 1 })];
      const { game, follow } = against('knight', '@...S', { party });
      follow(({ status }) => status !== 'playing');
      return [reason.match(/does (well|badly)/)?.[1], game.frame().status];
    });
    expect(results).toEqual([
      ['well', 'won'],
      ['badly', 'lost'],
    ]);
  });

  test.each([
    ['knight', 'take:bottle'],
    ['adder', 'take:whetstone'],
  ])('decides the relic: against the %s, %s', (id, choice) => {
    expect(against(id, '@...S', { phase: 'relic', offer: ['whetstone', 'bottle'] }).hint().choice).toBe(
      choice,
    );
  });
});

describe('of two stairs', () => {
  const LARDER = floor('The Larder', 2, { map: rows('@%%%%S') });
  const YARD = floor('The Yard', 2, { map: rows('@...S') });
  const forked = (below, more, state) =>
    started(
      { floors: [floor('The Fork', 1, { stairs: 2, map: rows('>.....@.....>') }), ...below], ...more },
      state,
    );
  const floorTaken = ({ game, follow }) => follow(isBelow) && game.frame().view.floorName;

  test('the hint makes for that to the richer floor, and names it', () => {
    for (const below of [
      [LARDER, YARD],
      [YARD, LARDER],
    ]) {
      const position = forked(below);
      expect(position.hint().reason).toMatch(
        /^Make for the stair to the Larder, 6 oil away. The hint estimates/,
      );
      expect(floorTaken(position)).toBe('The Larder');
    }
  });

  test.each([
    ['weak', guardian(4, 1), 'The Larder'],
    ['deadly', guardian(200, 20), 'The Yard'],
  ])('a %s guardian is weighed against the floor behind it', (_, cook, name) => {
    expect(floorTaken(forked([{ ...LARDER, guardian: 'cook' }, YARD], { guardians: { cook } }))).toBe(name);
  });

  test("a guardian's reward may be worth its battle, even on the poorer stair", () => {
    const guardians = { cook: guardian(4, 1, { reward: { food: 15, growth: 10 } }) };
    const { hint } = forked([LARDER, { ...YARD, guardian: 'cook' }], { guardians });
    expect(hint().reason).toMatch(/^Make for the Cook, on the stair to the Yard/);
  });

  test('a reward that is already held does not put the hint off a stair', () => {
    const guardians = { cook: guardian(4, 1, { reward: { relic: 'drum' } }) };
    const position = forked([{ ...LARDER, guardian: 'cook' }, YARD], { guardians }, { relics: ['drum'] });
    expect(floorTaken(position)).toBe('The Larder');
  });

  test('at the poorer one it says to go back, unless the oil would run out', () => {
    const hintAtYard = (oil) => {
      const { game, advisor } = forked([LARDER, YARD], {}, { oil });
      const { x } = game.frame().view.things.find(({ to }) => to === 'The Yard');
      const frame = play(
        game,
        Array(6)
          .fill(x === 1 ? 'left' : 'right')
          .join(' '),
      );
      expect(advisor.describePosition(frame)).toBe('At the stair to the Yard');
      return [advisor.hint(frame).choice, advisor.guessCost(frame, 'descend') > 5];
    };
    expect([hintAtYard(100), hintAtYard(6)]).toEqual([
      ['back', true],
      ['descend', false],
    ]);
  });

  test('the food and the kin still to come are the average of the floors that may follow', () => {
    const floors = [floor('The Fork', 1, { map: rows('@%..>') }), LARDER, { ...YARD, map: rows('@ee.S') }];
    const rulebook = new DeepDungeonRulebook(contentOf({ floors }));
    const remaining = new RemainingStock(rulebook, { floor: 1, hidden: 0, wilds: [], lying: 1 });
    expect(remaining.mostFood).toBe(1 + 4 / 2);
    expect(remaining.chanceOfFinding(1, 'emoo')).toBeGreaterThan(0.4);
    expect(remaining.chanceOfFinding(1, 'bugbear')).toBe(0);
  });
});

describe('before a guardian', () => {
  const facing = (cook, state) =>
    started(
      {
        floors: [
          floor('The Hall', 1, { map: rows('@>...') }),
          floor('The Yard', 2, { map: rows('@eee.S'), guardian: 'cook' }),
        ],
        guardians: { cook },
      },
      state,
    );

  test('the food for supper is spent only if the battle may be lost', () => {
    const state = { party: [monster('bugbear', { health: 7 }), monster('emoo')], food: 2 };
    const hints = [guardian(2, 1), guardian(40, 6)].map((cook) => facing(cook, state).hint());
    expect(hints.map(({ choice }) => choice)).toEqual(['right', 'feed']);
    expect(hints[0].reason).toMatch(/^Make for the Cook, on the stair/);
  });

  test('a family holds out for five only if the battle is safe', () => {
    const party = ['A', 'B', 'C', 'D'].map((name) => monster('emoo', { name }));
    const hints = [guardian(2, 1), guardian(30, 9)].map(
      (cook) => facing(cook, { party, food: 12 }).hint().choice,
    );
    expect(hints).toEqual(['right', 'evolve']);
  });

  test('no hint in its battle is to flee, and a review counts a rash attack as costly', () => {
    const { game, advisor, follow } = facing(guardian(60, 9), { food: 0 });
    expect(advisor.guessCost(game.frame(), 'right')).toBe(20);
    expect(follow(({ status }) => status === 'lost')).not.toContain('flee');
  });
});

describe('at a dilemma', () => {
  const near = (options, state, more) =>
    started({ map: rows('&@.......S'), dilemmas: well(...options), ...more }, state);
  const hintAt = (...details) => {
    const { game, hint } = near(...details);
    play(game, 'left');
    return hint();
  };

  test('the hint takes the best bargain that can be afforded, and gives its terms', () => {
    const options = [
      option({ food: 1 }, { growth: 6 }),
      option({ food: 1 }, { growth: 12 }),
      option({ food: 9 }, { growth: 50 }),
    ];
    const { game, hint } = near(options);
    play(game, 'left');
    // The gain goes to the one in front, and the Emoo's health is worth more.
    expect(hint().choice).toBe('front:2');
    play(game, 'front:2');
    expect(hint()).toEqual({
      choice: 'option:2',
      reason: expect.stringMatching(/give 1 food; get \+12 health for good for emoo.*estimates/),
    });
  });

  test('oil is worth buying only when it is short', () => {
    const options = [option({ food: 3 }, { oil: 20 })];
    expect([90, 3].map((oil) => hintAt(options, { oil }).choice)).toEqual(['leave', 'option:1']);
  });

  test('a curse counts against the gain that comes with it', () => {
    const debt = { name: 'Debt', lore: 'Oh.', isReserved: true, effects: [{ on: 'attack', plus: -3 }] };
    const choices = [{ food: 3 }, { food: 3, relic: 'debt' }].map(
      (gain) => hintAt([option({}, gain)], {}, { relics: { debt } }).choice,
    );
    expect(choices).toEqual(['option:1', 'leave']);
  });

  test('a bad one is walked past, and a good one is made for with the right monster in front', () => {
    expect(near([option({ food: 4 }, { oil: 1 })]).hint().choice).toBe('right');
    const party = [monster('bugbear'), monster('emoo'), monster('emoo')];
    const { game, advisor, follow } = near([option({ food: 1 }, { kin: true })], { party });
    expect(follow(({ phase }) => phase === 'dilemma')).toEqual(['front:2', 'left']);
    expect(advisor.describePosition(game.frame())).toBe('At the well');
    expect(follow(({ phase }) => phase === 'evolve')).toEqual(['option:1']);
  });
});

test('with all of these at once, every game ends, and advice depends on nothing but the Frame', () => {
  const stock = {
    families: [3, 2],
    supplies: ['food', 'food', 'food', 'oil'],
    octopods: ['dozer'],
    dilemmas: { count: 1, from: ['well'] },
  };
  const everything = contentOf({
    floors: [
      floor('The Fork', 1, { ...stock, stairs: 2 }),
      floor('The Larder', 2, { ...stock, guardian: 'cook' }),
      floor('The Yard', 2, { ...stock, supplies: [] }),
    ],
    guardians: { cook: guardian(15, 3, { reward: { relicChoice: true } }) },
    dilemmas: well(option({ oil: 10 }, { kin: true }), option({ health: 2 }, { oil: 30 })),
  });
  const [ruleset, fresh] = [0, 1].map(() => format.game.withContent(everything).configure());
  const games = seeds(3).map((seed) => stepsOf(ruleset, seed, 'best'));
  expect(
    games.map((steps) => steps.at(-1).after).filter(({ status, turn }) => status === 'playing' || turn > 400),
  ).toEqual([]);
  expect(games.flat().filter(({ choice }) => choice.startsWith('option:')).length).toBeGreaterThan(1);
  const backwards = games[0].toReversed();
  expect(backwards.map(({ before }) => fresh.advisor.advise(before).choice)).toEqual(
    backwards.map(({ choice }) => choice),
  );
});
