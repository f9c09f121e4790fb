import { execFileSync } from 'node:child_process';
import {
  lstatSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { readSave, SAVE_BYTES } from '../../src/storage/saves/save-file.js';
import { forge, KEYBOARD, newHome, newSession, PIPED, RESPELLINGS, refusal, textOf } from './support.js';
import { tally } from './tally.js';

function savedGame() {
  const home = newHome();
  home.playAndClose({ slot: 'one' }, ['roll', 'roll'], newSession(tally, { name: 'Zoë 🎃' }));
  return { ...home, path: home.savePath('one') };
}

const rewritten = (edit) => (path) => writeFileSync(path, edit(textOf(path)));
const forged = (edit) => (path) => forge(path, edit);
const replacedBy = (make) => (path) => {
  rmSync(path);
  make(path);
};

const DAMAGE = [
  ['empty', rewritten(() => ''), /it is empty/],
  ['cut', rewritten((text) => text.slice(0, 200)), /cut short/],
  ['edited', rewritten((text) => text.replace('"score":', '"score":9')), /has been edited/],
  ['missing its checksum', rewritten((text) => text.replace(/,"checksum":"\w+"/, '')), /has been edited/],
  ['other JSON', rewritten(() => '{"name":"x"}'), /not a Monster Quest save/],
  ['binary', rewritten(() => Buffer.from([0xfe, 0xff, 0, 27, 200])), /not a Monster Quest save/],
  [
    'nested without end',
    rewritten((text) => text.replace('false', `${'['.repeat(1e5)}${']'.repeat(1e5)}`)),
    /damaged/,
  ],
  ['oversized', (path) => truncateSync(path, 1000 * SAVE_BYTES), /limit of 2,097,152 bytes/],
  ['newer', rewritten((text) => text.replace('"format":2', '"format":3')), /newer release.*Update/],
  [
    'of an unknown game',
    forged((save) => Object.assign(save.snapshot, { mode: 'chess' })),
    /"chess". Update/,
  ],
  [
    'of an impossible game',
    forged((save) => Object.assign(save.snapshot.state, { score: -1 })),
    /state\.score/,
  ],
  [
    'set an unknown option',
    forged((save) => Object.assign(save.snapshot.settings.options, { a: '' })),
    /no option/,
  ],
  ['given a path for its id', forged((save) => Object.assign(save, { gameId: '../../x' })), /gameId/],
  ['a folder', replacedBy(mkdirSync), /it is a folder/],
  ...(process.platform === 'win32'
    ? []
    : [
        ['a pipe', replacedBy((path) => execFileSync('mkfifo', [path])), /not an ordinary file/],
        ['a device', replacedBy((path) => symlinkSync('/dev/zero', path)), /not an ordinary file/],
        ['a link to nothing', replacedBy((path) => symlinkSync(`${path}.gone`, path)), /no such file/],
      ]),
];

test.each(DAMAGE)('a save that is %s is refused, left alone, and blocks nothing', (_, damage, cause) => {
  const { archive, begin, playAndClose, path } = savedGame();
  damage(path);
  const { ino, size, mtimeMs } = lstatSync(path);

  const message = refusal(() => archive.resume('one', KEYBOARD));
  expect(message).toContain(path);
  expect(message).toMatch(cause);
  expect(refusal(() => begin({ slot: 'one', ...KEYBOARD }))).toBe(message);
  expect(archive.slots()).toEqual([{ name: 'one', path, problem: message }]);

  const { slot } = playAndClose(KEYBOARD, ['roll']);
  expect(archive.resume(undefined, PIPED).files.slot).toBe(slot);
  expect(lstatSync(path)).toMatchObject({ ino, size, mtimeMs });

  archive.deleteSlot('one');
  expect(archive.slots()).toMatchObject([{ name: slot }]);
});

test('a save cut at any length is refused', () => {
  const { path } = savedGame();
  for (let length = readFileSync(path).length - '}\n'.length; length >= 0; length--) {
    truncateSync(path, length);
    expect(refusal(() => readSave(path, [tally]))).toMatch(length === 0 ? /is empty/ : /cut short/);
  }
});

test.each([
  ...Object.entries(RESPELLINGS),
  ['indenting', (text) => JSON.stringify(JSON.parse(text), null, '\t')],
  ['escaped letters', (text) => text.replace('ë', '\\u00eb')],
])('a save still opens with %s', (_, respell) => {
  const { archive, path } = savedGame();
  const before = archive.slots();
  rewritten(respell)(path);
  expect(archive.slots()).toEqual(before);
});
