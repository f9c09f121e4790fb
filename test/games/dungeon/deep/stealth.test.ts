import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { Playouts } from '../../../../src/bots/analysis/playouts.js';
import { validPack } from '../../../../src/content/pack.js';
import format from '../../../../src/games/dungeon/deep/pack.js';
import { foeAtRest } from '../../../../src/games/dungeon/deep/rules/foe.js';
import { turnsOf } from '../../../support/playing.js';
import { choice, content, monster, play, staged } from './staging.js';

const STRONG = { health: 500, power: 90 };
const breeds = Object.fromEntries(Object.keys(content.breeds).map((id) => [id, STRONG]));

function rulesWith(changes) {
  const { content } = validPack(format.read({ game: 'dungeon', rules: 'deep', ...changes }));
  return format.game.withContent(content).configure();
}

const rules = rulesWith({ breeds });

/** Follows the hints on a drawn floor, until they reach its stair. */
function followed(rows, state = {}, ruleset = rules) {
  const game = staged(rows, state, { rules: ruleset });
  const hints = [];
  while (game.frame().status === 'playing' && game.frame().phase !== 'stair' && hints.length < 80) {
    hints.push(ruleset.advisor.hint(game.frame()));
    game.play(hints.at(-1).choice);
  }
  expect(game.frame().phase).toBe('stair');
  return { hints, choices: hints.map(({ choice }) => choice), view: game.frame().view };
}

const isInBattle = (choice) => /^(fight|move|flee)/.test(choice);

describe('with foes that are too strong to fight, the hint', () => {
  test('wins a pack whose only way out is behind a sleeper', () => {
    const ruleset = rulesWith({
      map: ['@....#######', '.###.#######', '.###...P...S', '.....#######'].join('\n'),
      breeds: { porter: { like: 'dozer', name: 'Porter', symbol: 'P', ...STRONG } },
      boss: { health: 5, power: 1 },
    });
    const turns = [...turnsOf(ruleset.start({ seed: '1' }), ruleset.advisor.botNamed('best').choose, 100)];
    expect(turns.at(-1).after.status).toBe('won');
    expect(turns.filter(({ after }) => after.view.battle?.breed === 'porter')).toEqual([]);
  });

  test('whistles a sleeper out of a passage, and says so', () => {
    const { hints, choices } = followed(['...####', '@#...D.>', '...####']);
    expect(choices.filter(isInBattle)).toEqual([]);
    expect(hints.find(({ choice }) => choice === 'whistle').reason).toBe(
      'Lure the Dozer with a whistle now. The hint then plans to slip round to the stair.',
    );
  });

  test('leaves a casket that a sleeper can never be got past', () => {
    const { choices } = followed(['$D....@..>']);
    expect(choices).toEqual(['right', 'right', 'right']);
  });

  test('waits for a marcher to go by', () => {
    const { choices } = followed(['######@', '.........M.....>']);
    expect(choices.filter(isInBattle)).toEqual([]);
    expect(choices).toContain('wait');
  });

  test('brings the game to an end, when there is no way past', () => {
    const game = staged(['@..D.M..>'], { oil: 10 }, { rules });
    const turns = [...turnsOf(game, rules.advisor.botNamed('best').choose, 300)];
    expect(turns.at(-1).after.status).toBe('lost');
  });

  test('flees when it is caught, even from a foe that bars the way, if that can be lured off', () => {
    const game = staged(['...####', '.#.@D.>', '...####'], {}, { rules });
    game.play('right');
    expect(rules.advisor.hint(game.frame()).choice).toBe('flee');
  });

  test.each([[['@D.>']], [['@..M...>']], [['..D...', '@####>', '..D...']]])(
    'does not flee only to attack again, when hemmed in by %j',
    (rows) => {
      const turns = [
        ...turnsOf(staged(rows, { oil: 100 }, { rules }), rules.advisor.botNamed('best').choose),
      ];
      expect(turns.map(({ choice }) => choice)).not.toContain('flee');
      expect(rules.advisor.hint(turns.at(-1).before).reason).toMatch(
        /It finds no good way round, if you flee\.$/,
      );
    },
  );
});

test('a party that is hemmed in flees to evolve, but not to feed the wounds of the same battle', () => {
  const bugbears = ['A', 'B', 'C'].map((name) => monster('bugbear', { name, health: 2 }));
  const caught = play(staged(['@D.>'], { party: bugbears }, { rules }), 'right');
  expect(rules.advisor.hint(caught).choice).toBe('flee');

  const tough = rulesWith({ breeds: { dozer: { health: 500, power: 4 } } });
  const game = staged(['@D.>'], { oil: 100, food: 9 }, { rules: tough });
  const turns = [...turnsOf(game, tough.advisor.botNamed('best').choose)];
  expect(turns.map(({ choice }) => choice)).not.toContain('flee');
});

test('a party with a hard foe on each of its two ways out beats one, while it still has oil', () => {
  const hard = rulesWith({ breeds: { dozer: { health: 30, power: 5 } } });
  const { choices, view } = followed(['..D...', '@####>', '..D...'], { oil: 100 }, hard);
  expect(choices).not.toContain('flee');
  expect(view.beaten).toBe(1);
});

test('a sleeper that is cheap to fight is fought', () => {
  const { choices, view } = followed(
    ['...####', '@#...D.>', '...####'],
    {},
    rulesWith({ start: { food: 6 } }),
  );
  expect(choices).not.toContain('whistle');
  expect(view.beaten).toBe(1);
});

describe('a sleeper that settles, heard with keen ears', () => {
  const habit = { pace: 2, settles: true };
  const keen = rulesWith({ keenEars: true, breeds: { dozer: { ...STRONG, habit } } });

  test('shows where it is going, and then sleeps there', () => {
    const game = staged(['....@......D'], {}, { rules: keen });
    expect(choice(game.frame(), 'whistle').detail).toBe('calls the Dozer, at least 7 steps off');
    expect(play(game, 'whistle').view.foes).toMatchObject([{ x: 10, mood: 'hunting', goal: { x: 5, y: 1 } }]);
    expect(play(game, 'left left left left wait wait').view.foes).toEqual([
      { x: 5, y: 1, breed: 'dozer', mood: 'asleep', heading: null },
    ]);
  });

  test('can be imagined on its way to a whistle, for a review', () => {
    const frame = play(staged(['....@......D.>'], {}, { rules: keen }), 'whistle left');
    expect(keen.imagine(frame, { seed: '1' }).frame().view.foes).toEqual(frame.view.foes);
  });

  test('is said to be heading for the whistle, once the player has left it', () => {
    const game = staged(['....@......D'], {}, { rules: keen });
    const facts = (frame) => JSON.stringify(keen.presenter.scene(frame, { columns: 80, rows: 24 }));
    expect(facts(play(game, 'whistle'))).toContain('Dozer, heading for you');
    expect(facts(play(game, 'left'))).toContain('Dozer, heading for where you were');
  });

  test('is known through a wall', () => {
    const foes = [foeAtRest('dozer', { x: 4, y: 1 })];
    const { view, events } = play(staged(['@#..'], { foes }, { rules: keen }), 'wait');
    expect(view.foes).toMatchObject([{ breed: 'dozer', mood: 'asleep' }]);
    expect(events.map(({ text }) => text)).toContain('You hear a Dozer (D).');
  });

  test('is lured into a corner by the hint, with one whistle', () => {
    const room = ['......####', '......####', '......####', '......####', '@.......D>'];
    const { choices } = followed(room, {}, keen);
    expect(choices.filter((id) => id === 'whistle' || isInBattle(id))).toEqual(['whistle']);
  });
});

test('a used advisor gives the advice of a fresh one, and reports the same work', () => {
  const pack = parse(readFileSync('examples/packs/sleeping-dogs.yaml', 'utf8'));
  // The Pointer is met at once, and its pace does not come round with the forecast's rhythm.
  pack.floors[0].octopods.push('pointer');
  pack.breeds.pointer.habit.pace = 0.7;
  const used = rulesWith(pack);
  const { content } = validPack(format.read(pack));
  const adviceOf = ({ advisor }, frame) => {
    const { choice, reason, searchWork } = advisor.advise(frame);
    return { choice, reason: reason(), searchWork };
  };
  const turns = [...turnsOf(used.start({ seed: '1' }), used.advisor.botNamed('best').choose, 100)];
  const frames = turns
    .map(({ after }) => after)
    .filter(({ phase, turn }) => phase === 'explore' && turn % 3 === 0);
  const advice = frames.map((frame) => adviceOf(used, frame));
  expect(advice.some(({ reason }) => reason.startsWith('Lure'))).toBe(true);
  expect(frames.map((frame) => adviceOf(format.game.withContent(content).configure(), frame))).toEqual(
    advice,
  );
});

test("a hard search counts against a review's budget, and an easy one does not", () => {
  const workWith = (searchWork) => {
    const ruleset = rulesWith({
      map: ['########', '@......S', '########'].join('\n'),
      boss: { health: 5, power: 1 },
    });
    const { advisor } = ruleset;
    const advise = advisor.advise.bind(advisor);
    advisor.advise = (frame) => ({ ...advise(frame), searchWork });
    const playouts = new Playouts({ ruleset, settings: {}, steps: [] });
    playouts.play(ruleset.start({ seed: '1' }).frame(), ['right'], 'curve', 0);
    return playouts.work;
  };
  expect(workWith(0.1)).toBe(workWith(undefined));
  expect(workWith(100)).toBeGreaterThan(workWith(undefined) + 500);
  expect(
    rules.advisor.advise(staged(['...####', '@#...D.>', '...####'], {}, { rules }).frame()).searchWork,
  ).toBeGreaterThan(1);
});

test('the hint waits at the boss for the oil to run out, but only if the dark helps', () => {
  const darkness = { effects: [{ on: 'attack', times: 2, when: 'dark' }] };
  const hintWith = (ruleset, oil) =>
    ruleset.advisor.hint(staged(['@S'], { floor: 3, oil }, { rules: ruleset }).frame()).choice;
  const helped = rulesWith({ darkness });
  expect([hintWith(helped, 3), hintWith(helped, 0), hintWith(rules, 3)]).toEqual(['wait', 'right', 'right']);
});
