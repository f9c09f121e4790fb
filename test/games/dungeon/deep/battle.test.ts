import dungeon from '../../../../src/games/dungeon/deep/index.js';
import { botOf, turnsOf } from '../../../support/playing.js';
import {
  choice,
  content,
  formOf,
  healths,
  inBattle,
  monster,
  play,
  ruleset,
  staged,
  types,
} from './staging.js';

const best = botOf(ruleset, 'best');
const TOUGH = { health: 12 };
const alone = (kind, more) => ({ party: [monster(kind, more)] });

describe('a turn', () => {
  test.each([
    ['bugbear', 'fight', 'crush', 'deal 3, take 7', 9, 4],
    ['bugbear', 'move:1', 'crush', 'deal 3, take 1', 9, 10],
    ['emoo', 'move:1', 'lash', 'deal 8, take 6', 4, 2],
    ['emoo', 'move:1', 'curl', 'deal 2', 10, 8],
    ['toadstool', 'move:1', 'curl', 'venom +3, deal 3', 9, 9],
    ['crowbar', 'move:1', 'crush', 'stop Crush; deal 1', 11, 7],
  ])('a %s that chooses %s against %s does what it says: %s', (kind, id, move, detail, theirs, ours) => {
    const game = inBattle('D', [move], { ...alone(kind), foe: TOUGH });
    expect(choice(game.frame(), id).detail).toBe(detail);
    const after = play(game, id);
    expect([after.view.battle.health, ...healths(after)]).toEqual([theirs, ours]);
  });

  test.each([
    [content.boss.effects, true],
    [[], false],
  ])('a loss is said to feed the boss only if it does: %j', (effects, isSaid) => {
    const rules = dungeon.withContent({ ...content, boss: { ...content.boss, effects } }).configure();
    const party = [monster('emoo', { health: 1 }), monster('bugbear')];
    const after = play(inBattle('D', ['crush'], { party, foe: TOUGH }, { rules }), 'fight');
    expect(after.view.party.filter(({ health }) => health > 0)).toHaveLength(1);
    expect(after.events.some(({ text }) => text.includes('grows stronger'))).toBe(isSaid);
  });

  test("the messages add up to the forecast's figure", () => {
    const game = inBattle('D', ['lash'], { relics: ['collar'], foe: { health: 50, venom: 4 } });
    const [, foretold] = choice(game.frame(), 'fight').detail.match(/deal (\d+)/);
    expect(play(game, 'fight').events.map(({ text }) => text)).toContain(
      `Venom deals 4 (${foretold} dealt this turn).`,
    );
  });

  test('whoever acts takes the blow, and then rests its move', () => {
    const game = inBattle('D', ['lash', 'gape', 'gape', 'gape', 'gape'], {
      party: [monster('bugbear', { health: 2 }), monster('platypie')],
    });
    const after = play(game, 'move:2');
    expect([healths(after), after.view.front]).toEqual([[5, 6], 1]);
    expect(choice(after, 'move:2').unavailable).toBe('ready in 3 turns');
    expect(choice(play(game, 'fight fight fight'), 'move:2').unavailable).toBeUndefined();
  });

  test('a flail hits everyone, and a snatch the weakest', () => {
    expect(healths(play(inBattle('D', ['flail']), 'fight'))).toEqual([10, 7]);
    expect(healths(play(inBattle('D', ['snatch']), 'fight'))).toEqual([11, 5]);
  });

  test('venom wears off, and a foe grows stronger each round, so no battle can be spun out', () => {
    const game = inBattle('D', ['lash'], { ...alone('toadstool', { growth: 20 }), foe: { health: 50 } });
    const turns = ['move:1', 'fight', 'fight'].map((id) => play(game, id));
    expect(turns.map(({ view }) => view.battle.venom)).toEqual([2, 1, 0]);
    expect(turns.flatMap(healths)).toEqual([26, 22, 17]);
  });

  test('a monster that falls is lost, and the winning blow grows its striker', () => {
    const game = inBattle('D', ['crush'], {
      party: [monster('bugbear', { health: 2 }), monster('emoo')],
      foe: { health: 7 },
    });
    expect(choice(game.frame(), 'fight').detail).toBe('bugbear FALLS; deal 3');
    expect(types(play(game, 'fight'))).toContain('fallen');
    expect(play(game, 'fight').view).toMatchObject({
      fallen: ['bugbear'],
      beaten: 1,
      party: [{ maxHealth: formOf('emoo').health + 1 }],
    });
  });

  test('a move can lengthen its own rest', () => {
    const [first, ...forms] = content.kinds.emoo.forms;
    const move = { ...first.move, effects: [{ on: 'rest', plus: 4 }] };
    const kinds = {
      ...content.kinds,
      emoo: { ...content.kinds.emoo, forms: [{ ...first, move }, ...forms] },
    };
    const rules = dungeon.withContent({ ...content, kinds }).configure();
    const game = inBattle('D', ['curl'], { ...alone('emoo'), foe: TOUGH }, { rules });
    expect(play(game, 'move:1').view.battle.rests).toEqual([content.base.rest + 4]);
  });

  test('a foe that has just been stopped says that it cannot be again', () => {
    const game = inBattle('D', ['lash'], { ...alone('crowbar'), foe: TOUGH });
    const isSaid = (frame) => ruleset.presenter.describe(frame).join().includes("can't be stopped");
    expect([game.frame(), play(game, 'move:1'), play(game, 'fight')].map(isSaid)).toEqual([
      false,
      true,
      false,
    ]);
  });

  test('harm to several monsters says who takes how much', () => {
    const game = inBattle('D', ['flail'], { party: [monster('bugbear'), monster('emoo')], foe: TOUGH });
    const before = game.frame();
    const losses = healths(play(game, 'fight')).map((health, index) => healths(before)[index] - health);
    expect(choice(before, 'fight').detail).toMatch(
      `take ${losses[0] + losses[1]}; bugbear -${losses[0]}, emoo -${losses[1]}`,
    );
  });

  test('a defeat names the foe as its battle did', () => {
    const game = inBattle('D', ['crush'], { ...alone('emoo', { health: 1 }), foe: TOUGH });
    expect(play(game, 'fight').outcome.cause).toBe('beaten by a Dozer');
  });

  test('fleeing burns oil, and leaves the foe whole but blind', () => {
    const game = inBattle('D', ['lash'], { oil: 40 });
    const { view, phase } = play(game, 'fight flee wait wait');
    expect([phase, view.oil, view.foes[0].mood]).toEqual(['explore', 37 - content.oil.flare, 'dazzled']);
    expect(play(game, 'right').view.battle.health).toBe(content.breeds.dozer.health);
    expect(choice(inBattle('D', ['lash'], { oil: 3 }).frame(), 'flee').unavailable).toMatch('oil');
  });

  test('Fight, a move and Flee are each sometimes best', () => {
    const party = [monster('emoo'), monster('bugbear')];
    expect(best(inBattle('D', ['crush', 'gape', 'lash'], { party }).frame())).toBe('move:2');
    expect(best(inBattle('D', ['gape', 'crush', 'lash'], { party, foe: { health: 8 } }).frame())).toBe(
      'move:1',
    );
    expect(best(inBattle('D', ['lash', 'gape', 'crush'], { party: party.slice(0, 1) }).frame())).toBe(
      'fight',
    );
    expect(best(inBattle('D', ['crush'], alone('emoo', { health: 1 })).frame())).toBe('flee');
  });
});

describe('relics', () => {
  test.each(['@>', '@$'])('%s offers three that are not held, out of at least twelve', (row) => {
    const relics = Object.keys(content.relics).slice(0, 9);
    const game = staged([row], { relics });
    const { view, choices } = play(game, row === '@>' ? 'right descend' : 'right');
    expect(view.offer.filter((id) => !relics.includes(id))).toHaveLength(3);
    expect(play(game, choices[1].id).view.relics).toEqual([...relics, view.offer[1]]);
    expect(Object.keys(content.relics).length).toBeGreaterThanOrEqual(12);
  });

  test('the bottle and the glove do more together than apart', () => {
    const dealtWith = (...relics) =>
      50 -
      play(inBattle('D', ['gape'], { relics, foe: { health: 50 } }), 'fight fight fight').view.battle.health;
    const gain = (...relics) => dealtWith(...relics) - dealtWith();
    expect(gain('bottle', 'glove')).toBeGreaterThan(gain('bottle') + gain('glove'));
  });

  test('a condition holds only when it should', () => {
    const dealt = (state) =>
      choice(inBattle('D', ['gape'], { ...state, foe: { health: 50 } }).frame(), 'fight').detail;
    expect(dealt({ relics: ['rag', 'feather', 'spur'] })).toBe('deal 3');
    expect(dealt({ relics: ['rag'], ...alone('bugbear', { health: 5 }) })).toBe('deal 6');
    expect(dealt({ relics: ['feather'], oil: 29 })).toBe('deal 5');
  });

  test('a new relic is only a row of content', () => {
    const relics = { club: { name: 'Club', summary: '', lore: '', effects: [{ on: 'attack', times: 3 }] } };
    const rules = dungeon.withContent({ ...content, relics }).configure();
    expect(choice(inBattle('D', ['gape'], { relics: ['club'] }, { rules }).frame(), 'fight').detail).toBe(
      'deal 9',
    );
  });
});

describe('Skeletor', () => {
  const facing = (state) => inBattle('S', content.boss.moves, { floor: 3, ...state });

  test('lets nobody flee, rises once with other moves, and then lets the party out', () => {
    const game = facing({ ...alone('emoo', { rank: 2 }), foe: { health: 1 } });
    const risen = play(game, 'fight');
    expect(risen.view.battle).toMatchObject({
      stage: 1,
      health: content.boss.health,
      order: content.boss.risings[0].moves,
    });
    expect(choice(risen, 'flee')).toBeUndefined();
    expect(play(facing({ foe: { health: 1, stage: 1 } }), 'fight')).toMatchObject({ status: 'won' });
  });

  test.each([
    ['the first stage', { foe: { health: 1 } }, 'TOPPLE; the foe rises again'],
    ['the last stage', { foe: { health: 1, stage: 1 } }, 'WIN'],
    [
      'him and the last monster',
      { ...alone('bugbear', { health: 1 }), foe: { health: 3, stage: 1, venom: 5 } },
      'bugbear FALLS; you LOSE',
    ],
  ])('a turn that ends %s is foretold as what it is', (_, state, detail) => {
    const game = facing(state);
    expect(choice(game.frame(), 'fight').detail).toBe(detail);
    expect(play(game, 'fight').status === 'won').toBe(detail === 'WIN');
  });

  test('has 1 more power for each monster lost', () => {
    const taken = (fallen) =>
      999 - healths(play(facing({ ...alone('bugbear', { growth: 988 }), fallen }), 'fight'))[0];
    expect(taken(['Ann', 'Bob']) - taken([])).toBe(2);
  });

  const evolved = (...kinds) => kinds.map((kind) => monster(kind, { rank: 1, growth: 3 }));
  test.each([
    ['a wall', evolved('bugbear', 'bugbear', 'platypie'), ['collar']],
    ['a stampede', evolved('emoo', 'emoo', 'crowbar'), ['spur']],
    ['poisoners', evolved('toadstool', 'toadstool'), ['glove', 'drum']],
    ['one special form', [monster('bugbear', { rank: 2, growth: 6 })], ['stool', 'drum']],
  ])('can be beaten by %s, but not by two strays', (_, party, relics) => {
    const ending = (state) => [...turnsOf(facing(state), best)].at(-1).after;
    expect(ending({ party, relics }).status).toBe('won');
    expect(ending({ relics }).outcome.cause).toBe('beaten by Skeletor');
  });
});

test('each level of difficulty adds one handicap to those below it', () => {
  const measures = [1, 2, 3, 4, 5].map((level) => {
    const options = { rules: dungeon.configure({ difficulty: `${level}` }) };
    const hurt = alone('bugbear', { rank: 1, health: 1 });
    return [
      play(staged(['@>'], {}, options), 'right descend').view.oil,
      healths(play(staged(['@.'], hurt, options), 'feed feed:1'))[0],
      -inBattle('D', ['lash'], {}, options).frame().view.battle.health,
      healths(play(inBattle('S', ['staff'], {}, options), 'fight'))[0],
    ];
  });
  const worse = measures.map((row) => row.map((value, index) => Number(value < measures[0][index])).join(''));
  expect(worse).toEqual(['0000', '1000', '1100', '1110', '1111']);
});
