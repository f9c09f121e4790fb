import { botOf, seeds, turnsOf } from '../../../support/playing.js';
import { choice, content, play, ruleset, staged, types } from './staging.js';

const foeIn = ({ view }) => view.foes[0];
const waits = (count) => Array(count).fill('wait').join(' ');

test('a Dozer sleeps until the player is 2 steps off, which the step warns of, and then follows at half pace', () => {
  const game = staged(['....@...D']);
  const near = play(game, 'right');
  expect([foeIn(near).mood, choice(near, 'right').detail]).toEqual(['asleep', 'the Dozer will wake']);
  expect(foeIn(play(game, 'right'))).toMatchObject({ x: 9, mood: 'hunting' });
  expect(foeIn(play(game, 'left left left left')).x).toBe(7);
});

test('a whistle lures a sleeper off its post, and it goes back to sleep when it finds nobody', () => {
  const game = staged(['..........', '.......@..', '#######.##', '#######.##', '#######D%#']);
  play(game, 'whistle left left left left left');
  expect(foeIn(play(game, 'wait'))).toMatchObject({ x: 8, y: 2 });
  play(game, waits(10));
  expect(foeIn(game.frame(true))).toMatchObject({ y: 5, mood: 'asleep' });
});

test('a Marcher turns at a wall, sees only straight ahead, and can be surprised from the side', () => {
  const game = staged(['..M..', '.@...']);
  expect(foeIn(play(game, 'wait wait'))).toMatchObject({ x: 1, heading: 'left', mood: 'idle' });
  const beside = play(game, 'wait');
  expect([foeIn(beside).heading, choice(beside, 'up').detail]).toEqual(['right', 'surprise the Marcher']);
  expect(play(game, 'up').view.battle.turn).toBe(-1);
  expect(foeIn(play(staged(['@....M']), 'wait')).mood).toBe('hunting');
});

test('a Wicker comes for a light that it can see, and so is blind to one behind a door or gone out', () => {
  expect(play(staged(['@...W']), waits(4)).phase).toBe('battle');
  expect(foeIn(play(staged(['@.+.W']), waits(4))).mood).toBe('idle');
  expect(foeIn(play(staged(['@...W'], { oil: 0 }), waits(4))).mood).toBe('idle');
});

test('a Gobbler eats the food, and leaves the player alone', () => {
  const frame = play(staged(['@..%.G']), waits(4));
  expect([frame.phase, frame.view.things, types(frame)]).toEqual(['explore', [], ['moved', 'noticed']]);
});

test('a Lurker reaches the bank, and no further', () => {
  expect(play(staged(['@.~~L']), waits(9))).toMatchObject({
    phase: 'explore',
    view: { foes: [{ mood: 'hunting' }] },
  });
  const game = staged(['.@~~L']);
  expect(foeIn(play(game, waits(2))).x).toBe(3);
  expect(play(game, 'wait').phase).toBe('battle');
});

test('a Rattler hears through walls, and bones bring it from further', () => {
  expect(foeIn(play(staged(['@#R', '...']), 'wait')).mood).toBe('hunting');
  expect(foeIn(play(staged(['@.......R']), 'right')).mood).toBe('idle');
  expect(foeIn(play(staged(['@,......R']), 'right')).mood).toBe('hunting');
});

test('a step on which a hunter would arrive says so', () => {
  const game = staged(['..@..W']);
  const frame = play(game, 'wait');
  expect(choice(frame, 'right').detail).toBe('the Wicker will reach you');
  expect(play(game, 'right').phase).toBe('battle');
});

test('no two breeds have the same habit', () => {
  const habits = Object.values(content.breeds).map(({ habit }) => JSON.stringify(habit));
  expect(new Set(habits).size).toBe(habits.length);
  expect(habits.length).toBeGreaterThanOrEqual(4);
});

describe('a warning on the menu', () => {
  const hunted = (rows, state = {}) => {
    const snapshot = staged(rows, state).snapshot();
    const foes = snapshot.state.foes.map((foe) => ({ ...foe, goal: snapshot.state.player }));
    return ruleset.restore({ ...snapshot, state: { ...snapshot.state, foes } });
  };
  const wicker = content.breeds.wicker.symbol;

  test.each([
    ['a casket', '$', 'relic'],
    ['the stair', '>', 'stair'],
    ['a wild monster', content.kinds.emoo.symbol, 'friendly'],
  ])('is not given for a step onto %s, where the foes hold still', (_, symbol, phase) => {
    const game = hunted([`@${symbol}${wicker}`]);
    expect(choice(game.frame(), 'right').detail).toBeUndefined();
    expect(play(game, 'right').phase).toBe(phase);
  });

  test.each([
    ['food', '%', {}],
    ['a casket with nothing left to offer', '$', { relics: Object.keys(content.relics) }],
  ])('is given for a step onto %s', (_, symbol, state) => {
    const game = hunted([`@${symbol}${wicker}`], state);
    expect(choice(game.frame(), 'right').detail).toBe('the Wicker will reach you');
    expect(play(game, 'right').phase).toBe('battle');
  });

  test('says only "may" of a hunter that another can get in the way of', () => {
    const game = hunted(['..L', '..~', '@.~L']);
    expect(choice(game.frame(), 'right').detail).toBe('the Lurker may reach you');
    expect(play(game, 'right').phase).toBe('explore');
  });

  test('comes true whenever it says "will", over whole games', () => {
    const broken = [];
    let warnings = 0;
    for (const seed of seeds(2)) {
      const game = ruleset.start({ seed });
      for (const { after } of turnsOf(game, botOf(ruleset, 'best'), 220)) {
        for (const { id, detail } of after.choices) {
          const [, name, deed] = detail?.match(/^the (\w+) will (reach|wake|notice)/) ?? [];
          if (!deed) continue;
          warnings++;
          const { phase, view } = play(ruleset.restore(game.snapshot()), id);
          const isHunted = view.foes.some(
            ({ breed, mood }) => mood === 'hunting' && content.breeds[breed].name === name,
          );
          if (!['battle', 'over'].includes(phase) && (deed === 'reach' || !isHunted))
            broken.push(`${seed} ${after.turn} ${id}: ${detail}`);
        }
      }
    }
    expect(warnings).toBeGreaterThan(15);
    expect(broken).toEqual([]);
  });
});
