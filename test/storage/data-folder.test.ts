import { lstatSync, mkdirSync, renameSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { dataFolderPath } from '../../src/storage/data-folder.js';
import { call, preloading, run } from '../support/command.js';
import { atKeyboard } from '../support/keyboard.js';
import { KEYBOARD, newHome, PIPED, playOn, textOf } from './support.js';

test.each([
  ['linux', {}, '~/.local/share/monster-quest'],
  ['linux', { XDG_DATA_HOME: '/data' }, '/data/monster-quest'],
  ['linux', { XDG_DATA_HOME: 'data' }, '~/.local/share/monster-quest'],
  ['linux', { XDG_DATA_HOME: '/data', MONSTER_QUEST_HOME: 'here' }, 'here'],
  ['darwin', { XDG_DATA_HOME: '/data' }, '~/Library/Application Support/monster-quest'],
  ['win32', { LOCALAPPDATA: '/Local' }, '/Local/monster-quest/Data'],
  ['win32', {}, '~/AppData/Local/monster-quest/Data'],
])('on %s with %j the data folder is %s', (platform, env, path) =>
  expect(dataFolderPath(env, platform)).toBe(join(path.replace('~', homedir()))),
);

test('an account with no home folder needs only MONSTER_QUEST_HOME, and is told so', () => {
  const homeless = preloading(
    "const os = require('os'); os.homedir = os.userInfo = () => { throw new Error(); };",
  );
  const env = { ...homeless, XDG_DATA_HOME: '' };
  expect(run(['dungeon', '--save', 'a'], { env })).toMatchObject({ status: 0, stderr: '' });
  expect(run(['saves'], { env, home: '' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Set MONSTER_QUEST_HOME'),
  });
});

test('new folders are private', () => {
  const { home, playAndClose } = newHome();
  playAndClose(KEYBOARD, ['roll', 'stop']);
  for (const name of ['', 'saves', 'locks', 'replays', 'scores', 'scores/tally'])
    expect(statSync(join(home, name)).mode & 0o777).toBe(0o700);
});

describe.each([
  ['a file', (home) => writeFileSync(home, ''), 'part of the path is a file, not a folder'],
  ['a link to nothing', (home) => symlinkSync(`${home}.gone`, home), 'there is no such file or folder'],
])('a data folder that is %s', (_, spoil, cause) => {
  const { home } = newHome();
  spoil(home);

  test.each(['saves', 'saves --json', 'saves --delete a', 'scores', 'resume', 'resume a', 'replay'])(
    'is not taken for an empty one by %s',
    (command) => {
      const { status, stdout, stderr } = call(command.split(' '), { home });
      expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
      expect(stderr).toContain(`Can't read the folder ${home}`);
      expect(stderr).toContain(cause);
    },
  );

  test('still lets the title menu open, with a notice', async () => {
    expect(await atKeyboard([], { home }).until('Esc quit')).toContain("can't be read");
  });
});

test('a save that is a link stays one, and its target is kept up to date', () => {
  const { folder, archive, playAndClose, savePath } = newHome();
  playAndClose({ slot: 'one' }, ['roll']);
  const target = join(folder, 'synced.json');
  renameSync(savePath('one'), target);
  symlinkSync(target, savePath('one'));
  playOn(archive.resume('one', PIPED), 'roll');
  expect(lstatSync(savePath('one')).isSymbolicLink()).toBe(true);
  expect(JSON.parse(textOf(target)).snapshot.turn).toBe(2);
});

test('a slot whose name has a direction mark can be resumed', () => {
  const { archive, playAndClose } = newHome();
  playAndClose({ slot: 'one\u200f' }, ['roll']);
  expect(archive.resume('one\u200f', PIPED).frame.turn).toBe(1);
});

test.each([
  ['UTF-8', Buffer.from('Šimon José\n')],
  ['UTF-16', Buffer.from('\ufeffŠimon José', 'utf16le')],
])('name.txt may be in %s', (_, bytes) => {
  const { home, archive } = newHome();
  mkdirSync(home);
  writeFileSync(join(home, 'name.txt'), bytes);
  expect(archive.playerName.recall()).toBe('Šimon José');
});

test('a name.txt in Windows-1252 is passed over, but any name that was remembered is recalled', () => {
  const { home, archive } = newHome();
  archive.playerName.remember('Jos\ufffd');
  expect(archive.playerName.recall()).toBe('Jos\ufffd');
  writeFileSync(join(home, 'name.txt'), Buffer.from('Jos\xe9\r\n', 'latin1'));
  expect(archive.playerName.recall()).toBeUndefined();
});
