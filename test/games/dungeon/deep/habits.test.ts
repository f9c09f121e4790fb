import { choice, content, play, staged, types } from './staging.js';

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
