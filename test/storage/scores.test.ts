import { copyFileSync, cpSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { RecordBook } from '../../src/app/records/record-book.js';
import { Archive } from '../../src/storage/archive.js';
import { readHeader } from '../../src/storage/replays/format.js';
import { Recorder } from '../../src/storage/replays/recorder.js';
import { Slot } from '../../src/storage/saves/slot.js';
import { ScoreFolder } from '../../src/storage/score-folder.js';
import { tempFolder } from '../support/command.js';
import {
  contentsOf,
  failure,
  forge,
  KEYBOARD,
  newHome,
  newSession,
  PIPED,
  playOn,
  textOf,
} from './support.js';
import { tally } from './tally.js';

const pathOf = (home, { gameId }) => join(home, 'scores', 'tally', `${gameId}.json`);

/** Makes each lock that of a process which has died. */
function abandonLocks(home) {
  const locks = join(home, 'locks');
  for (const name of readdirSync(locks))
    renameSync(join(locks, name), join(locks, name.replace(`-${process.pid}-`, '-0-')));
}

test('a kept game gets its score when it ends, and not before', () => {
  const { archive, begin } = newHome();
  const { session, files } = begin({ slot: 'one' }, newSession(tally, { name: 'Ada' }, ['test']));
  playOn(session, 'roll');
  expect(archive.scores('tally').entries).toEqual([]);
  session.hint();
  playOn(session, 'yield');
  const { score } = session.frame.view;
  const game = {
    mode: 'tally',
    name: 'Ada',
    score,
    result: 'lost',
    turns: 2,
    seed: 'seven',
    rules: 'classic',
    difficulty: 1,
  };
  expect(archive.scores('tally').entries).toEqual([
    { gameId: files.gameId, ...game, date: expect.stringMatching(/^\d{4}-.*Z$/), marks: ['test', 'hints'] },
  ]);
});

test('a game that is only recorded gets none', () => {
  const { folder, archive, playAndClose } = newHome();
  playAndClose({ record: join(folder, 'game.jsonl') }, ['stop']);
  expect(archive.scores('tally').entries).toEqual([]);
});

test('the order is by score, then wins, then fewer turns', () => {
  const { archive, playAndClose } = newHome();
  const games = [['yield'], ['wait', 'stop'], ['roll', 'yield'], ['stop']];
  const ids = games.map((choices) => playAndClose(KEYBOARD, choices).gameId);
  expect(archive.scores('tally').entries.map(({ gameId }) => ids.indexOf(gameId))).toEqual([2, 3, 1, 0]);
});

test('resuming a finished game leaves its score as it was', () => {
  const { archive, playAndClose } = newHome();
  playAndClose({ slot: 'one' }, ['stop']);
  const before = archive.scores('tally');
  archive.resume('one', PIPED).save();
  expect(archive.scores('tally')).toEqual(before);
});

describe('no score is replaced', () => {
  /** A game with one move behind it, and the way to put that save back. */
  function backedUp() {
    const place = newHome();
    place.playAndClose(KEYBOARD, ['roll']);
    const backup = textOf(place.savePath('tally-1'));
    const finish = (slot, ending) => {
      const session = place.archive.resume(slot, KEYBOARD);
      playOn(session, ending);
      session.close();
    };
    const results = () => place.archive.scores('tally').entries.map(({ result }) => result);
    return { ...place, finish, results, putBack: () => writeFileSync(place.savePath('tally-1'), backup) };
  }

  test.each([
    ['', () => {}],
    [', in a slot whose last game was killed', ({ begin, home }) => begin(KEYBOARD) && abandonLocks(home)],
  ])('or entered twice by a save that is left behind it%s', (_, meanwhile) => {
    const place = backedUp();
    place.finish('tally-1', 'stop');
    const replays = contentsOf(join(place.home, 'replays'));
    meanwhile(place);
    for (const choices of [['stop'], ['yield'], ['roll', 'stop']]) {
      place.putBack();
      for (const choice of choices) place.finish('tally-1', choice);
    }
    expect(place.results()).toEqual(['won']);
    expect(contentsOf(join(place.home, 'replays'))).toEqual(replays);
  });

  test('nor its replay, when a named save is played on to another ending and then opened', () => {
    const { archive, playAndClose, savePath } = newHome();
    const { replayPath } = playAndClose({ ...KEYBOARD, slot: 'one' }, ['roll']);
    const backup = textOf(savePath('one'));
    const resume = (...choices) => {
      const session = archive.resume('one', KEYBOARD);
      playOn(session, ...choices);
      session.close();
      return session.scoreMarks;
    };
    expect(resume('stop')).toEqual([]);
    const replay = textOf(replayPath);
    writeFileSync(savePath('one'), backup);
    expect([resume('yield'), resume()]).toEqual([['repeat'], ['repeat']]);
    expect([archive.scoreCount(), textOf(replayPath)]).toEqual([1, replay]);
  });

  test('by a save that is put back while its game is in play under another name', () => {
    const { archive, savePath, putBack, results } = backedUp();
    renameSync(savePath('tally-1'), savePath('renamed'));
    const session = archive.resume('renamed', KEYBOARD);
    putBack();
    const other = archive.resume('tally-1', KEYBOARD);
    playOn(session, 'stop');
    playOn(other, 'yield');
    expect(results()).toEqual(['won', 'lost']);
  });
});

describe('a game that is killed as it ends', () => {
  /** The data folder as a kill would leave it, before and after each write of a game's last move. */
  function remainsOf(options) {
    const { home, begin } = newHome();
    const { session } = begin(options);
    playOn(session, 'roll');
    const remains = [];
    const kill = () => {
      remains.push(tempFolder());
      cpSync(home, remains.at(-1), { recursive: true });
      abandonLocks(remains.at(-1));
    };
    const writes = [
      [Slot, 'write'],
      [Slot, 'clear'],
      [Recorder, 'flush'],
      [ScoreFolder, 'enter'],
    ];
    for (const [{ prototype }, name] of writes) {
      const write = prototype[name];
      jest.spyOn(prototype, name).mockImplementation(function (...given) {
        kill();
        write.apply(this, given);
      });
    }
    playOn(session, 'stop');
    jest.restoreAllMocks();
    kill();
    expect(remains.length).toBeGreaterThanOrEqual(3);
    return remains.map((folder) => new Archive([tally], folder));
  }

  test.each([
    ['an automatic slot', KEYBOARD, []],
    ['a named slot', { ...KEYBOARD, slot: 'one' }, ['won']],
  ])('in %s has one score, however often it is continued', async (_, options, slotsLeft) => {
    for (const archive of remainsOf(options)) {
      new RecordBook(archive, [tally]).read();
      for (const choices of [[], ['stop']]) {
        if (!archive.slots().some((slot) => archive.isUnfinished(slot))) break;
        const session = archive.resume(undefined, KEYBOARD);
        playOn(session, ...choices);
        session.close();
      }
      expect(archive.scores('tally').entries).toMatchObject([{ result: 'won', turns: 2 }]);
      expect(archive.replays().map(({ path }) => readHeader(path).turns)).toEqual([2]);
      expect(archive.slots().map(({ status }) => status)).toEqual(slotsLeft);
    }
  });

  test('has one score, though its save is renamed', () => {
    for (const archive of remainsOf({ slot: 'one' })) {
      const [{ path }] = archive.slots();
      renameSync(path, path.replace('one.json', 'two.json'));
      const session = archive.resume('two', PIPED);
      playOn(session, ...(session.isOver ? [] : ['stop']));
      expect(archive.scores('tally').entries).toHaveLength(1);
    }
  });
});

test.each([
  ['copy', 'tally-1'],
  ['tally-1', 'copy'],
])('a save and its copy each keep a score and a replay, when %s ends before %s', (...order) => {
  const { archive, playAndClose, savePath } = newHome();
  playAndClose(KEYBOARD, ['wait']);
  copyFileSync(savePath('tally-1'), savePath('copy'));
  const endings = [['roll', 'stop'], ['yield']];
  const files = order.map((slot, index) => {
    const session = archive.resume(slot, KEYBOARD);
    playOn(session, ...endings[index]);
    session.close();
    return session.files;
  });
  const games = files.map(({ gameId }, index) => ({ gameId, turns: 1 + endings[index].length }));
  expect(archive.scores('tally').entries).toMatchObject(games);
  expect(files.map(({ replayPath }) => readHeader(replayPath))).toMatchObject(games);
});

test.each([
  ['left in its slot', 'one', () => {}],
  ['copied', 'two', copyFileSync],
  ['renamed', 'two', renameSync],
])('a save that was %s has one score, though a kill leaves it many moves behind', (_, slot, move) => {
  const { archive, playAndClose, savePath } = newHome();
  playAndClose({ slot: 'one' }, ['roll']);
  move(savePath('one'), savePath('two'));
  const session = archive.resume(slot, PIPED);
  const before = textOf(savePath(slot));
  playOn(session, 'roll', 'roll');
  session.close();
  writeFileSync(savePath(slot), before);
  playOn(archive.resume(slot, PIPED), 'stop');
  expect(archive.scores('tally').entries).toMatchObject([{ gameId: session.files.gameId }]);
});

test.each([
  ['resumed', ({ archive }, slot) => archive.resume(slot, PIPED).save()],
  ['deleted', ({ archive }, slot) => archive.deleteSlot(slot)],
  ['used again', ({ playAndClose }, slot) => playAndClose({ slot })],
])("a score that can't be written waits in its slot until that is %s", (_, touch) => {
  const place = newHome();
  const { session, files } = place.begin(KEYBOARD);
  writeFileSync(join(place.home, 'scores'), '');
  expect(failure(() => playOn(session, 'stop'))).toContain(pathOf(place.home, files));
  session.close();
  expect(place.archive.slots()).toMatchObject([{ status: 'won' }]);
  rmSync(join(place.home, 'scores'));
  touch(place, files.slot);
  expect(place.archive.scores('tally').entries).toMatchObject([{ gameId: files.gameId }]);
});

test.each([
  [() => '', /is empty/],
  [(text) => text.slice(0, 50), /cut short/],
  [(text) => text.replace('"score":0', '"score":99'), /edited/],
  [(text) => text.replace('"format":2', '"format":3'), /newer release/],
  [(text) => text.padEnd(20_000), /larger than the limit/],
])('a damaged score hides no other (%#)', (damage, cause) => {
  const { home, archive, playAndClose } = newHome();
  const path = pathOf(home, playAndClose(KEYBOARD, ['stop']));
  writeFileSync(path, damage(textOf(path)));
  const { gameId } = playAndClose(KEYBOARD, ['stop']);
  const { entries, problems } = archive.scores('tally');
  expect(entries).toMatchObject([{ gameId }]);
  expect(problems).toEqual([expect.stringMatching(cause)]);
  expect(problems[0]).toContain(path);
});

test('a copied score counts once, and a name sends no control codes', () => {
  const { home, archive, playAndClose } = newHome();
  const path = pathOf(home, playAndClose(KEYBOARD, ['stop']));
  forge(path, (score) => Object.assign(score, { name: '\u001b[2J' }));
  copyFileSync(path, path.replace('.json', ' copy.json'));
  expect(archive.scores('tally').entries).toMatchObject([{ name: '?[2J' }]);
});
