import { plainText } from '../../../../src/engine/line.js';
import { PlannerCache } from '../../../../src/games/dungeon/deep/advice/planner-cache.js';
import format from '../../../../src/games/dungeon/deep/pack.js';
import { DeepDungeonRulebook } from '../../../../src/games/dungeon/deep/rules/rulebook.js';
import { exercise } from '../../../content/exercise.js';
import { botOf, seeds, turnsOf } from '../../../support/playing.js';
import { FORKED } from './forked-pack.js';
import { choice, healths, inBattle, monster, play, ruleset, types } from './staging.js';

const rulesOf = (pack) => format.game.configure({ pack: format.read(pack).text });
const rules = rulesOf(FORKED);
const { presenter } = rules;
const WINDOW = { columns: 80, rows: 24 };

const stairsIn = ({ view }) => view.things.filter(({ type }) => type === 'stair');
const said = ({ events }) => events.map(({ text }) => text).join(' ');
const page = (frame, key) =>
  presenter
    .pages(frame)
    .find(({ hotkey }) => hotkey === key)
    .lines.map(plainText)
    .join('\n');
const seedWhere = (isSo) => seeds(40).find((seed) => isSo(rules.start({ seed }).frame()));

/** The Larder's stair, with the Cook on it, is up and to the left. The Drain's is down and to the right. */
const SEED = seedWhere((frame) => stairsIn(frame)[0].to === 'The Larder' && frame.view.boss === 'widow');
const TO_THE_COOK = 'left left up';

function started(state = {}) {
  const snapshot = rules.start({ seed: SEED }).snapshot();
  const party = [monster('bugbear'), monster('emoo')];
  return rules.restore({ ...snapshot, state: { ...snapshot.state, party, ...state } });
}

test('the built-in game has none of the new fields', () => {
  const game = ruleset.start({ seed: 'plain' });
  expect(JSON.stringify([game.frame(), game.snapshot()])).not.toMatch(/"(floorName|boss|to|dilemma)"/);
  expect(ruleset.presenter.pages(game.frame()).map(({ hotkey }) => hotkey)).toEqual(['p']);
});

describe('a pool of bosses', () => {
  test.each([
    ['widow', 'Someone is knitting.', 'the Widow'],
    ['newt', 'King Newt shrugs off venom.', 'King Newt'],
  ])('may give %s, who is announced and stays in view', (boss, warning, name) => {
    const frame = rules.start({ seed: seedWhere(({ view }) => view.boss === boss) }).frame();
    expect(frame.events).toContainEqual({ type: 'warning', text: warning });
    expect(page(frame, 'p')).toContain(`On the last floor, ${name}`);
    expect(presenter.scene(frame, WINDOW).goal).toContain(name);
    expect(presenter.describe(frame).join(' ')).toContain(`Boss: ${name}.`);
    expect(presenter.rules(frame)[0]).toContain(`3 floors, and get past ${name}`);
  });

  test('is prepared for by the hint, even if it has only one boss', () => {
    const { content } = format.read({ ...FORKED, bosses: { newt: FORKED.bosses.newt } });
    const rulebook = new DeepDungeonRulebook(content);
    expect(new PlannerCache(rulebook).matchupsAgainst(rulebook.boss('newt')).boss.name).toBe('King Newt');
  });

  test('puts the drawn boss at the last door, with its own ending', () => {
    const last = [...turnsOf(started(), botOf(rules, 'best'))].at(-1);
    expect(last.before.view.battle.breed).toBe('widow');
    expect(said(last.after)).toContain('The wool runs out.');
  });
});

describe('two stairs', () => {
  test('lead where they say', () => {
    const game = started();
    expect(choice(play(game, 'right right down'), 'descend').label).toBe('Descend to the Drain');
    const { view } = play(game, 'descend');
    expect([view.floor, view.floorName]).toEqual([2, 'The Drain']);
  });

  test('are told apart beside the map, in the shortcuts and in prose', () => {
    const frame = started().frame();
    expect(presenter.scene(frame, WINDOW).facts.map(plainText)).toEqual([
      '1> The Larder: ~3 oil',
      'C Cook. Estimate: ready',
      '2> The Drain: ~3 oil',
      'Wet',
    ]);
    expect(presenter.scene(frame, { columns: 140, rows: 45 }).facts).toContain('Much food');
    for (const key of ['g', 't'])
      expect(
        presenter
          .shortcuts(frame)
          .find(({ hotkey }) => hotkey === key)
          .menu.slice(-2),
      ).toMatchObject([
        { label: 'Stair to the Larder', detail: '3 oil; much food; guarded by the Cook' },
        { label: 'Stair to the Drain', detail: '3 oil; wet' },
      ]);
    for (const lines of [presenter.describe(frame), presenter.transcript(frame)])
      expect(lines.join('\n')).toContain('Stair to the Larder (much food; guarded by the Cook)');
  });

  test('are dug apart, and lead to different floors', () => {
    for (const seed of seeds(10)) {
      const snapshot = rules.start({ seed }).snapshot();
      const { x, y } = stairsIn(rules.restore(snapshot).frame()).find(({ to }) => to === 'The Larder');
      const state = { ...snapshot.state, foes: [], player: { x, y }, phase: 'stair' };
      const [first, second] = stairsIn(play(rules.restore({ ...snapshot, state }), 'descend'));
      expect([first.to, second.to].sort()).toEqual(['The Crypt', 'The Pit']);
      expect(Math.abs(first.y - second.y)).toBeGreaterThan(1);
    }
  });
});

describe('a guardian', () => {
  test('is weighed up before the fight, from which there is no fleeing', () => {
    const game = started();
    const beside = play(game, 'left left');
    expect(choice(beside, 'up').detail).toBe('face the Cook, with no fleeing and no feeding');
    expect(presenter.describe(beside).join(' ')).toMatch(/The Cook: 4 health.* Estimate: ready/);
    expect(page(beside, 'o')).toContain(
      'A win gives 3 food, the Apron (+1 health from a meal) and a pick of 3 relics.',
    );
    expect(choice(play(game, 'up'), 'flee')).toBeUndefined();
  });

  test('pays its reward and gives up its stair, and the game goes on', () => {
    const game = started({ food: 0 });
    const { phase, view } = play(game, `${TO_THE_COOK} fight fight`);
    expect([phase, view.food, view.relics, view.foes, view.beaten]).toEqual(['relic', 3, ['apron'], [], 0]);
    expect(play(game, `take:${view.offer[0]} up descend`).view.floorName).toBe('The Larder');
  });

  test('promises growth to whoever ends the fight in front, who may not be there now', () => {
    const cook = { ...FORKED.guardians.cook, reward: { growth: 5 } };
    const generous = rulesOf({ ...FORKED, guardians: { cook } });
    const outlook = generous.presenter.pages(generous.start({ seed: SEED }).frame()).at(-1);
    expect(outlook.lines.map(plainText).join()).toContain(
      '+5 health for good for whoever ends the fight in front.',
    );
  });

  test('is beaten when the estimate says so, and not when it says not', () => {
    const verdicts = [6, 10, 14, 18, 22, 26, 40].map((health) => {
      const cook = { ...FORKED.guardians.cook, health, power: 3, moves: ['lash', 'crush', 'gape'] };
      const harder = rulesOf({ ...FORKED, guardians: { cook } });
      const game = harder.start({ seed: SEED });
      const [, verdict] = /Estimate: (.*?)\./.exec(harder.presenter.describe(play(game, 'left left')).join());
      let frame = play(game, 'up');
      while (frame.phase === 'battle') frame = play(game, harder.advisor.hint(frame).choice);
      if (verdict === 'ready') expect(frame.view.fallen).toEqual([]);
      if (verdict === 'NOT ready') expect(frame.status).toBe('lost');
      return verdict;
    });
    expect(verdicts).toEqual(expect.arrayContaining(['ready', 'NOT ready']));
  });

  test('is not said to be 0 damage short, when it falls together with the party', () => {
    const game = started({ party: [monster('toadstool', { health: 1 })], relics: ['collar'] });
    expect(page(game.frame(), 'o')).toContain('at best falling together with it.');
  });

  test('is named as the cause of a defeat', () => {
    const game = started({ party: [monster('toadstool', { health: 1 })] });
    expect(page(game.frame(), 'o')).toContain('won 0 of 4 trial fights, at best 1 damage short.');
    const frame = play(game, `${TO_THE_COOK} fight`);
    expect(frame.outcome.cause).toBe('beaten by the Cook');
    expect(rules.imagine(frame, { seed: 'other' }).frame().outcome).toEqual(frame.outcome);
  });
});

describe('a dilemma', () => {
  test('shows its terms, from afar too, and can be left for later', () => {
    const game = started({ relics: ['drum'], party: [monster('bugbear')] });
    expect(page(game.frame(), 'o')).toContain('Oil: give 3 food; get 40 oil.');
    expect(play(game, 'up').choices.map(({ id, detail }) => [id, detail])).toEqual([
      ['option:1', 'give 3 food; get 40 oil'],
      ['option:2', 'give 20 oil; get a stout Emoo'],
      ['option:3', 'give 4 health each; get a homely Bugbear'],
      ['option:4', 'give the Toy Drum; get a pick of 3 relics'],
      ['leave', undefined],
    ]);
    expect(play(game, 'leave down up').phase).toBe('dilemma');
  });

  test('takes its price, gives its gain, and is gone', () => {
    const game = started({ food: 3, oil: 11 });
    expect(play(game, 'up option:1').view).toMatchObject({ food: 0, oil: 50 });
    expect(play(game, 'down up').phase).toBe('explore');
  });

  const five = ['bugbear', 'emoo', 'crowbar', 'platypie', 'toadstool'].map((kind) => monster(kind));
  test.each([
    ['up', 1, { food: 2 }, 'needs 3 food'],
    ['up', 2, { oil: 20 }, 'needs 20 oil'],
    ['up', 2, { party: five }, 'the party is full'],
    ['up', 3, { party: [monster('emoo', { name: 'Pud', health: 4 })] }, 'Pud is too weak'],
    ['up', 4, { relics: ['apron'] }, 'needs a relic'],
    ['down', 1, { party: [monster('emoo')] }, 'needs 2 monsters'],
  ])('(%s, option %i) is unavailable with %j', (way, number, state, reason) => {
    expect(choice(play(started(state), way), `option:${number}`).unavailable).toBe(reason);
  });

  test('can give the third of a kind, or the fifth', () => {
    const bugbears = (count) => ({ party: Array.from({ length: count }, () => monster('bugbear')) });
    const third = play(started(bugbears(2)), 'up option:3');
    expect([third.phase, healths(third)]).toEqual(['evolve', [7, 7, 11]]);
    expect(play(started(bugbears(4)), 'up option:3').view.party).toMatchObject([{ rank: 2 }]);
  });

  test('can take the monster in front, who is not counted as lost', () => {
    const party = [monster('bugbear'), monster('emoo', { health: 1 })];
    const { view } = play(started({ party }), 'down option:1');
    expect([view.party, view.fallen]).toMatchObject([[{ kind: 'emoo', health: 8, maxHealth: 13 }], []]);
  });

  test('never gives a recruit the name of a monster that was traded away', () => {
    const game = started({ party: [monster('bugbear')] });
    const pedlar = game.snapshot().state.things.find(({ thing }) => thing.dilemma === 'pedlar');
    const { name } = play(game, 'up option:2').view.party[1];
    play(game, 'front:2 down down option:1');
    const snapshot = game.snapshot();
    const state = { ...snapshot.state, things: [...snapshot.state.things, pedlar] };
    const { party } = play(rules.restore({ ...snapshot, state }), 'up up option:2').view;
    expect(party).toHaveLength(2);
    expect(party[1].name).not.toBe(name);
  });

  test('can take a relic, whose effects then stop, and never offers one that is reserved', () => {
    const held = Object.keys(format.game.content.relics).filter((id) => id !== 'ladle');
    const { view } = play(started({ relics: held }), 'up option:4');
    expect(view.offer.toSorted()).toEqual(['ladle', 'stick']);
    const game = started({ relics: ['bell'], oil: 50 });
    const [other] = play(game, 'up option:4').view.offer.filter((id) => id !== 'bell');
    play(game, `take:${other}`);
    expect(game.descent.explorer.stat('bait')).toBe(2);
  });
});

describe('a foe', () => {
  const against = (effect, kind) => {
    const floors = { 1: { onOctopods: [effect] } };
    const rules = rulesOf({ floors });
    const game = inBattle('D', ['lash'], { party: [monster(kind)] }, { rules });
    return { game, notes: rules.presenter.describe(game.frame())[0] };
  };

  test.each([
    [{ on: 'venom-taken', times: 0 }, 'toadstool', 'move:1', 'immune to venom', 'take 3'],
    [{ on: 'venom-taken', times: 2 }, 'toadstool', 'move:1', 'weak to venom', 'venom +6, take 3; deal 6'],
    [{ on: 'stun-taken', times: 0 }, 'crowbar', 'move:1', "can't be stopped", 'deal 1, take 3'],
    [{ on: 'spikes', plus: 2 }, 'emoo', 'fight', 'spikes 2', 'deal 4, take 5'],
    [{ on: 'spikes', plus: 2 }, 'toadstool', 'move:1', 'spikes 2', 'venom +3, take 3; deal 3'],
    [{ on: 'damage-taken', atMost: 2 }, 'emoo', 'fight', 'takes at most 2 a blow', 'deal 2, take 3'],
    [{ on: 'damage-taken', times: 0.5 }, 'emoo', 'fight', 'takes 50% of a blow', 'deal 2, take 3'],
    [{ on: 'mend', plus: 3 }, 'emoo', 'fight', 'heals 3 a turn', 'deal 1, take 3'],
  ])('with %j, against a %s', (effect, kind, id, note, forecast) => {
    const { game, notes } = against(effect, kind);
    expect(notes).toBe(`Dozer: health 12 of 12, ${note}.`);
    expect(choice(game.frame(), id).detail).toBe(forecast);
  });

  test.each(['Dozer', 'Overcoat', 'Nightshirt'])(
    'called %s has its health on the row of its name',
    (name) => {
      const rules = rulesOf({ breeds: { dozer: { name } } });
      const game = inBattle('D', ['lash'], { party: [monster('emoo')] }, { rules });
      const gauge = plainText(rules.presenter.scene(game.frame(), WINDOW).facts[0]);
      expect(gauge).toContain(` v ${name} ████ 12/12`);
      expect(gauge.length).toBeLessThanOrEqual(37);
    },
  );

  test('can fell a monster with its spikes', () => {
    const { game } = against({ on: 'spikes', plus: 5 }, 'emoo');
    expect(types(play(game, 'fight'))).toEqual(expect.arrayContaining(['fallen', 'defeat']));
  });
});

test('a party that is stronger in the dark is tried out in the dark', () => {
  const bold = rulesOf({ darkness: { effects: [{ on: 'attack', plus: 50, when: 'dark' }] } });
  const { lines } = bold.presenter.pages(bold.start({ seed: 'dark' }).frame())[0];
  expect(plainText(lines.at(-1))).toMatch(/^Estimate: ready. Played well in the dark, this party won 4/);
});

test('no Octopod, casket or Skeletor shows through in a pack that has its own', () => {
  const shown = [
    JSON.stringify(Object.values(format.read(FORKED).content.handicaps).map(({ summary }) => summary)),
  ];
  for (const { after } of turnsOf(started(), botOf(rules, 'best'))) {
    const { events, choices, outcome } = after;
    shown.push(JSON.stringify([events, choices, outcome]), ...presenter.describe(after));
  }
  const frame = started({ relics: ['mangle', 'slippers'] }).frame();
  shown.push(page(frame, 'p'), ...presenter.rules(frame));
  expect(shown.join('\n')).not.toMatch(/Octopod|casket|Skeletor/);
  expect(page(frame, 'p')).toContain('a beaten Imp gives');
  expect(presenter.scene(frame, WINDOW).picture.map(plainText).join()).toContain('$ urn');
});

test('every turn can be saved, shown, hinted at and imagined, with the same boss, stairs and dilemmas', () => {
  const landmarks = ({ things }) =>
    things.map(({ thing }) => thing).filter(({ type }) => type === 'stair' || type === 'dilemma');
  const onTurn = (frame) => {
    if (frame.phase === 'explore' && frame.turn % 15 > 0) return;
    const { state } = rules.imagine(frame, { seed: 'other' }).snapshot();
    expect([state.boss, state.floorName]).toEqual([frame.view.boss, frame.view.floorName]);
    expect(landmarks(state)).toEqual(landmarks({ things: frame.view.things.map((thing) => ({ thing })) }));
  };
  for (const seed of seeds(3)) exercise(rules, seed, { turns: 120, whim: 0.3, onTurn });
});

test('an imagined game draws the floors that no stair has shown yet by its own dice', () => {
  const frame = play(started(), 'right right down');
  const below = seeds(12).map((seed) => stairsIn(play(rules.imagine(frame, { seed }), 'descend'))[0].to);
  expect(new Set(below)).toEqual(new Set(['The Crypt', 'The Pit']));
});

test.each([
  ['no boss', (state) => delete state.boss],
  ['an unknown boss', (state) => Object.assign(state, { boss: 'skeletor' })],
  ['the other boss', (state) => Object.assign(state.foes[0], { breed: 'newt' })],
  ['a floor of another depth', (state) => Object.assign(state, { floorName: 'The Pit' })],
  ['a stair to nowhere', (state) => delete state.things.at(-1).thing.to],
  ['a stair that skips a floor', (state) => Object.assign(state.things.at(-1).thing, { to: 'The Pit' })],
  ['a guardian off its stair', (state) => state.foes[0].x++],
  ['an unknown dilemma', (state) => Object.assign(state.things[0].thing, { dilemma: 'other' })],
  ['no dilemma underfoot', (state) => Object.assign(state, { phase: 'dilemma' })],
])('a save with %s is refused', (_, forge) => {
  const snapshot = JSON.parse(JSON.stringify(started().snapshot()));
  expect(() => rules.restore(snapshot)).not.toThrow();
  forge(snapshot.state);
  expect(() => rules.restore(snapshot)).toThrow(expect.objectContaining({ name: 'InputError' }));
});

test('a save in which a guardian has risen more often than it can is refused', () => {
  const game = started();
  play(game, TO_THE_COOK);
  const snapshot = JSON.parse(JSON.stringify(game.snapshot()));
  snapshot.state.battle.stage = 1;
  expect(() => rules.restore(snapshot)).toThrow(/risen too often/);
});

describe('check', () => {
  const readWith = (change) => {
    const pack = structuredClone(FORKED);
    change(pack);
    return format.read(JSON.parse(JSON.stringify(pack)));
  };

  test('finds nothing wrong with the pack', () => {
    expect(format.read(FORKED)).toMatchObject({ mistakes: [], warnings: [] });
  });

  test.each([
    ['has no floor of depth 4', ({ floors }) => floors.push({ name: 'Far', arrival: 'Far.', depth: 5 })],
    ['floors.3.name is "The Larder"', ({ floors }) => Object.assign(floors[2], { name: 'The Larder' })],
    ['only one floor lies below', ({ floors }) => floors.pop()],
    ['must have 1 >', ({ floors }) => delete floors[0].stairs],
    ['no way from @ to >', ({ floors }) => Object.assign(floors[0], { map: ['>#&..', '#.@..', '..N.>'] })],
    ['not among the guardians', ({ floors }) => Object.assign(floors[1], { guardian: 'chef' })],
    ['more than the 2', ({ floors }) => Object.assign(floors[1].dilemmas, { count: 3 })],
    ['guardians.cook.symbol is "D"', ({ guardians }) => Object.assign(guardians.cook, { symbol: 'D' })],
    ['bosses.dozer has the id', ({ bosses }) => Object.assign(bosses, { dozer: bosses.newt })],
    ['both recruit and kin', ({ dilemmas }) => Object.assign(dilemmas.pedlar.options[1].gain, { kin: true })],
  ])('says: %s', (complaint, change) => {
    expect(readWith(change).mistakes.map(({ message }) => message)).toContainEqual(
      expect.stringContaining(complaint),
    );
  });

  test.each([
    [
      'unused',
      'guardians.chef is new',
      ({ guardians }) => Object.assign(guardians, { chef: { like: 'cook', symbol: 'H' } }),
    ],
    [
      'unused',
      'dilemmas.pump is new',
      ({ dilemmas }) => Object.assign(dilemmas, { pump: { like: 'well', symbol: 'P' } }),
    ],
    ['unused', 'relics.apron is new', ({ guardians }) => delete guardians.cook.reward],
    [
      'unused',
      'floors.1.guardian does nothing',
      ({ floors }) => Object.assign(floors[0], { guardian: 'cook' }),
    ],
    ['unused', 'floors.4.stairs does nothing', ({ floors }) => Object.assign(floors[3], { stairs: 2 })],
    ['unused', 'boss is changed', (pack) => Object.assign(pack, { boss: { health: 9 } })],
    [
      'unreachable',
      'has N in column 1',
      ({ floors }) => Object.assign(floors[0], { map: ['>.&..', '#.@..', 'N#..>'] }),
    ],
  ])('warns (%s): %s', (code, complaint, change) => {
    expect(readWith(change).warnings).toMatchObject([{ code, message: expect.stringContaining(complaint) }]);
  });
});

test("a pack that gives the boss an id keeps its text, and so the pack's own id and its scores", () => {
  const boss = { risings: [], greeting: 'Halt.', id: 'ogre', health: 9 };
  expect(format.read({ game: 'dungeon', rules: 'deep', boss }).text).toBe(
    '{"game":"dungeon","boss":{"health":9,"id":"ogre","greeting":"Halt.","risings":[]}}',
  );
});
