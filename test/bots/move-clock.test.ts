import { jest } from '@jest/globals';
import { MoveClock } from '../../src/bots/processes/move-clock.js';

let heldUp = 0;
let ring = jest.fn();
let clock = new MoveClock(ring);

beforeEach(() => {
  jest.useFakeTimers({ now: 0, doNotFake: ['performance'] });
  // Time that is added to `heldUp` passes without any timer running.
  jest.spyOn(performance, 'now').mockImplementation(() => Date.now() + heldUp);
  ring = jest.fn();
  clock = new MoveClock(ring);
});

afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

function ringsAfter(milliseconds) {
  jest.advanceTimersByTime(milliseconds);
  return ring.mock.calls.length;
}

test('each move has the whole of its time, and no more', () => {
  clock.start(2000);
  expect(ringsAfter(1950)).toBe(0);
  clock.stop();
  clock.start(2000);
  expect([ringsAfter(1950), ringsAfter(100), ringsAfter(5000)]).toEqual([0, 1, 1]);
});

test('a bot is not charged for the time that the machine is held up', () => {
  clock.start(2000);
  expect(ringsAfter(500)).toBe(0);
  heldUp += 60_000;
  expect([ringsAfter(1450), ringsAfter(100)]).toEqual([0, 1]);
});

test('a hold-up between moves gives it no extra time', () => {
  clock.start(2000);
  clock.stop();
  heldUp += 60_000;
  clock.start(2000);
  expect([ringsAfter(1950), ringsAfter(200)]).toEqual([0, 1]);
});
