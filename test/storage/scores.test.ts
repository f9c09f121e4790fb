import { copyFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readHeader } from '../../src/storage/replays/format.js';
import { failure, forge, KEYBOARD, newHome, newSession, PIPED, playOn, textOf } from './support.js';
import { tally } from './tally.js';

const pathOf = (home, { gameId }) => join(home, 'scores', 'tally', `${gameId}.json`);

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

test('a kill between the score and the last save leaves one score, of the ending that stood', () => {
  const { archive, begin, savePath } = newHome();
  const { session } = begin({ slot: 'one' });
  playOn(session, 'roll');
  const lastButOne = textOf(savePath('one'));
  playOn(session, 'yield');
  session.close();
  writeFileSync(savePath('one'), lastButOne);
  playOn(archive.resume('one', PIPED), 'stop');
  expect(archive.scores('tally').entries).toMatchObject([{ result: 'won' }]);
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
  playOn(session, 'roll', 'roll', 'stop');
  session.close();
  writeFileSync(savePath(slot), before);
  playOn(archive.resume(slot, PIPED), 'stop');
  expect(archive.scores('tally').entries).toHaveLength(1);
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
  [(text) => text.replace('"format":1', '"format":3'), /newer release/],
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
