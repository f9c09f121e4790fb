import * as fs from 'node:fs';
import { join } from 'node:path';
import { jest } from '@jest/globals';

const disk = { room: Infinity, mostAtOnce: Infinity, busyRenames: 0, calls: [] };
const systemError = (code) => Object.assign(new Error(code), { code });
const logged =
  (call) =>
  (...args) => {
    disk.calls.push(call.name);
    return call(...args);
  };

jest.unstable_mockModule('node:fs', () => ({
  ...fs,
  fsyncSync: logged(fs.fsyncSync),
  readSync: logged(fs.readSync),
  readdirSync: logged(fs.readdirSync),
  writeSync(file, bytes, offset, length, position) {
    if (disk.room === 0) throw systemError('ENOSPC');
    const taken = Math.min(length, disk.room, disk.mostAtOnce);
    disk.room -= taken;
    return logged(fs.writeSync)(file, bytes, offset, taken, position);
  },
  renameSync(from, to) {
    if (disk.busyRenames-- > 0) throw systemError('EPERM');
    logged(fs.renameSync)(from, to);
  },
}));

const { readReplay } = await import('../../src/storage/replays/reader.js');
const { failure, filesIn, KEYBOARD, newHome, PIPED, playOn, textOf } = await import('./support.js');
const { tally } = await import('./tally.js');

const SAVE = ['writeSync', 'fsyncSync', 'renameSync', 'fsyncSync'];
const turnsIn = ({ replayPath }) => readReplay(replayPath, [tally]).steps.length;

beforeEach(() => Object.assign(disk, { room: Infinity, mostAtOnce: Infinity, busyRenames: 0 }));

test('a move syncs its save before and after the rename, and reads nothing', () => {
  const { session } = newHome().begin(KEYBOARD);
  playOn(session, 'roll');
  disk.calls = [];
  session.play('roll');
  expect(disk.calls).toEqual([]);
  session.save();
  const replay = ['writeSync', 'writeSync'];
  expect(disk.calls).toEqual([...replay, ...SAVE]);
});

test.each([
  ['has no save', (folder) => ({ record: join(folder, 'game.jsonl') }), 'roll', []],
  ['has ended', () => KEYBOARD, 'stop', SAVE],
])('a replay is synced too when its game %s', (_, options, choice, before) => {
  const { folder, begin } = newHome();
  const { session } = begin(options(folder));
  session.save();
  disk.calls = [];
  playOn(session, choice);
  expect(disk.calls.slice(0, before.length + 3)).toEqual([...before, 'writeSync', 'fsyncSync', 'writeSync']);
});

test('a disk that takes a few bytes at a time gets them all', () => {
  const { archive, playAndClose } = newHome();
  disk.mostAtOnce = 7;
  expect(turnsIn(playAndClose(KEYBOARD, ['roll', 'roll']))).toBe(2);
  expect(archive.slots()).toMatchObject([{ turn: 2 }]);
});

test.each([0, 1, 60, 600])(
  'a disk with room for %i bytes keeps the last good files, and then catches up',
  (room) => {
    const { home, archive, begin, savePath } = newHome();
    const { session, files } = begin(KEYBOARD);
    playOn(session, 'roll');
    const before = filesIn(home);
    disk.room = room;
    for (const choice of ['roll', 'wait']) {
      session.play(choice);
      expect(failure(() => session.save())).toContain(`${savePath('tally-1')}: the disk is full`);
      expect(archive.slots()).toMatchObject([{ turn: 1 }]);
      expect(turnsIn(files)).toBeGreaterThanOrEqual(1);
    }
    expect(filesIn(home)).toEqual(before);
    disk.room = Infinity;
    session.save();
    expect(archive.slots()).toMatchObject([{ turn: 3 }]);
    expect(turnsIn(files)).toBe(3);
  },
);

test('a save that another program has open is waited for, but not for ever', () => {
  const { archive, begin } = newHome();
  const { session } = begin({ slot: 'one' });
  disk.busyRenames = 2;
  session.save();
  disk.busyRenames = Infinity;
  expect(failure(() => playOn(session, 'roll'))).toMatch(/permission is denied/);
  expect(archive.slots()).toMatchObject([{ turn: 0 }]);
});

describe("a data folder that can't be made", () => {
  function blockedHome() {
    const place = newHome();
    fs.writeFileSync(place.home, 'in the way');
    return place;
  }

  test('stops piped play at once', () => {
    expect(failure(() => blockedHome().begin({ slot: 'one' }))).toMatch(
      /one\.json: part of the path is a file/,
    );
  });

  test('is reported at each move on the keyboard, until it is mended', () => {
    const { home, archive, begin, playAndClose } = blockedHome();
    const { session, files } = begin(KEYBOARD);
    for (const choice of ['roll', 'roll']) {
      session.play(choice);
      expect(failure(() => session.save())).toContain(home);
    }
    fs.rmSync(home);
    playAndClose(KEYBOARD, ['wait']);
    session.save();
    expect(files.slot).toBe('tally-2');
    expect(
      archive
        .slots()
        .map(({ turn }) => turn)
        .sort(),
    ).toEqual([1, 2]);
    expect(turnsIn(files)).toBe(2);
  });

  test('never costs the game that turns out to be in the slot', () => {
    const { home, begin, playAndClose, savePath } = blockedHome();
    const { session } = begin({ slot: 'one', ...KEYBOARD });
    fs.rmSync(home);
    playAndClose({ slot: 'one' }, ['wait']);
    const other = textOf(savePath('one'));
    expect(failure(() => session.save())).toMatch(/holds an unfinished game/);
    expect(textOf(savePath('one'))).toBe(other);
  });
});

test("a game resumes on the keyboard where it can't be locked, and saves once it can", () => {
  const { home, archive, playAndClose } = newHome();
  playAndClose({ slot: 'one' }, ['roll']);
  const locks = join(home, 'locks');
  fs.rmdirSync(locks);
  fs.writeFileSync(locks, '');
  expect(failure(() => archive.resume('one', PIPED))).toMatch(/Can't write the save/);
  const session = archive.resume('one', KEYBOARD);
  expect(failure(() => playOn(session, 'roll'))).toMatch(/Can't write the save/);
  fs.rmSync(locks);
  session.save();
  expect(archive.slots()).toMatchObject([{ turn: 2, inUse: true }]);
});

test('an automatic slot still goes at the end of a game whose lock was deleted', () => {
  const { home, archive, begin } = newHome();
  const { session } = begin(KEYBOARD);
  playOn(session, 'roll');
  fs.rmSync(join(home, 'locks'), { recursive: true });
  playOn(session, 'stop');
  expect(archive.slots()).toEqual([]);
});

test('a data folder that is deleted in the middle of a game comes back whole', () => {
  const { home, archive, begin } = newHome();
  const { session, files } = begin(KEYBOARD);
  playOn(session, 'roll');
  fs.rmSync(home, { recursive: true });
  playOn(session, 'roll');
  expect(archive.slots()).toMatchObject([{ turn: 2, inUse: true }]);
  expect(turnsIn(files)).toBe(2);
});
