import { recordOfScore } from '../../src/app/records/game-record.js';
import { remembering } from '../../src/engine/memo.js';
import { GAMES, gameNamed, rulesetOf, turnsOf } from '../support/playing.js';
import { earning, PLAYED, recordOf } from './support.js';

const chronicles = new Map();
for (const game of GAMES) chronicles.set(game, game.chronicle);

const total = (meetings, count) => meetings.reduce((sum, times) => sum + times[count], 0);

const play = remembering(({ mode, options, seed, choices }) => {
  const [ruleset, script] = [rulesetOf(mode, options), choices.split(' ')];
  const chronicle = chronicles.get(gameNamed(mode, options.rules));
  const steps = [...turnsOf(ruleset.start({ seed }), ({ turn }) => script[turn])];
  return { ruleset, chronicle, steps, last: steps.at(-1).after, record: recordOf(chronicle, ruleset, steps) };
});

describe.each(PLAYED)('a game of $mode that $about', (game) => {
  test(`earns ${game.earns.join(', ') || 'nothing'}`, () => {
    const { last, record } = play(game);
    expect([last.phase, record.feats]).toEqual(['over', game.earns]);
  });

  test('meets only what has a page, and beats no more than it meets', () => {
    const { chronicle, record } = play(game);
    const pages = chronicle.bestiary.map(({ id }) => id);
    expect(record.bestiary.filter(({ id, met, beaten }) => !pages.includes(id) || beaten > met)).toEqual([]);
  });

  test('has a score that proves nothing untrue', () => {
    const { ruleset, chronicle, last, record } = play(game);
    const score = {
      ...ruleset.variant,
      marks: [],
      result: last.status,
      score: last.view.score,
      turns: last.turn,
    };
    const proved = recordOfScore(chronicle, score);
    const beaten = record.bestiary.flatMap(({ id, beaten }) => (beaten > 0 ? id : []));
    expect(record.feats).toEqual(expect.arrayContaining(proved.feats));
    expect(beaten).toEqual(expect.arrayContaining(proved.bestiary.map(({ id }) => id)));
    expect(proved.difficultyBeaten).toBe(record.difficultyBeaten);
  });
});

test.each(GAMES)(
  'each feat of $title is earned by one of those games, and missed by another',
  async (game) => {
    const own = PLAYED.filter(({ mode, options }) => gameNamed(mode, options.rules) === game);
    const { feats } = chronicles.get(game);
    const isSettled = ({ id }) => new Set(own.map(({ earns }) => earns.includes(id))).size === 2;
    expect(feats.length).toBeGreaterThan(2);
    expect(feats.filter((feat) => !isSettled(feat))).toEqual([]);
  },
);

test('no two feats share an id or a name', () => {
  const feats = [...chronicles.values()].flatMap(({ feats }) => feats);
  expect(new Set(feats.flatMap(({ id, name }) => [id, name])).size).toBe(2 * feats.length);
});

test('no feat is earned before the game ends', () => {
  const { ruleset, chronicle, steps, last } = play(earning('bulging-sack'));
  const { feats } = recordOf(chronicle, ruleset, steps.slice(0, -1));
  expect([steps.at(-1).before.view.score, feats]).toEqual([last.view.score, []]);
});

describe('the bestiary counts', () => {
  function gameThatEarns(feat) {
    const { chronicle, steps, last, record } = play(earning(feat));
    const events = steps.flatMap(({ after }) => after.events);
    const isFriendly = ({ id }) => chronicle.bestiary.find((species) => species.id === id).isFriendly;
    const { bestiary } = record;
    return {
      view: last.view,
      times: (...types) => events.filter(({ type }) => types.includes(type)).length,
      foes: bestiary.filter((times) => !isFriendly(times)),
      friends: bestiary.filter(isFriendly),
    };
  }

  test('each landing on a monster in Monster Run', () => {
    const { foes, times } = gameThatEarns('monster-mash');
    expect(total(foes, 'met')).toBe(times('fought', 'ran'));
  });

  test('each battle and catch in Dungeon, and a monster that was left only once', () => {
    const { foes, friends, times, view } = gameThatEarns('menagerie');
    const unmet = view.unmet.bugbear + view.unmet.platypie + view.unmet.emoo;
    expect([total(foes, 'beaten'), total(friends, 'beaten'), total(friends, 'met')]).toEqual([
      times('victory'),
      times('caught'),
      30 - unmet,
    ]);
  });

  test('the first two monsters, each catch and each evolved form in the deep Dungeon', () => {
    const { foes, friends, times, view } = gameThatEarns('full-house');
    expect([total(foes, 'beaten'), total(friends, 'beaten')]).toEqual([
      view.beaten + 1,
      2 + times('caught', 'evolved'),
    ]);
    expect(friends.map(({ id }) => id)).toContainEqual(expect.stringMatching(/-5$/));
  });

  test('each encounter and victory in Hero Quest', () => {
    const { foes, times } = gameThatEarns('night-owl');
    expect([total(foes, 'met'), total(foes, 'beaten')]).toEqual([times('encounter'), times('victory')]);
  });

  test('monsters in company, and helpers, in the deep Hero Quest', () => {
    const { foes, times } = gameThatEarns('return-to-sender');
    expect(total(foes, 'met')).toBeGreaterThan(times('encounter', 'joined'));
    expect(foes).toContainEqual({ id: 'flier', met: 1, beaten: 1 });
    expect(foes).toContainEqual(expect.objectContaining({ id: 'stinger' }));
  });
});
