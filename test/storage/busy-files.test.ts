import { jest } from '@jest/globals';

let clock = 0;
jest.unstable_mockModule('../../src/storage/disk/processes.js', () => ({
  pause: (milliseconds) => {
    clock += milliseconds;
  },
}));
const { retryWhileBusy } = await import('../../src/storage/disk/busy-files.js');

const { platform } = process;
const pretend = (value) => Object.defineProperty(process, 'platform', { value });
afterEach(() => pretend(platform));

/** How long was spent on a file that is held for `milliseconds`, and whether it was changed. */
function waitFor(path, milliseconds, code = 'EPERM') {
  clock = 0;
  try {
    retryWhileBusy(path, () => {
      if (clock < milliseconds) throw Object.assign(new Error(code), { code });
    });
    return [clock, 'changed'];
  } catch (error) {
    return [clock, error.code];
  }
}

test('Windows waits out a virus scanner, but only once for a file that never yields', () => {
  pretend('win32');
  expect(waitFor('a', 8000)).toEqual([8000, 'changed']);
  expect(waitFor('a', Infinity)).toEqual([10_000, 'EPERM']);
  expect(waitFor('a', Infinity)).toEqual([60, 'EPERM']);
  expect(waitFor('a', 0)).toEqual([0, 'changed']);
  expect(waitFor('a', 8000, 'EBUSY')).toEqual([8000, 'changed']);
  expect(waitFor('a', Infinity, 'ENOSPC')).toEqual([0, 'ENOSPC']);
});

test('elsewhere a refusal is taken at its word', () => {
  pretend('linux');
  expect(waitFor('b', Infinity)).toEqual([60, 'EPERM']);
});
