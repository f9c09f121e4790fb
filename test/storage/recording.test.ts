import {
  appendFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { historyOf } from '../../src/app/history.js';
import { canBeRecorded, REPLAY_LIMITS } from '../../src/engine/replay-limits.js';
import { Archive } from '../../src/storage/archive.js';
import { documentText } from '../../src/storage/disk/documents.js';
import { readReplay } from '../../src/storage/replays/reader.js';
import {
  failure,
  filesIn,
  forge,
  KEYBOARD,
  newHome,
  newSession,
  PIPED,
  playOn,
  RESPELLINGS,
  refusal,
  textOf,
} from './support.js';
import { tally, tallyWith } from './tally.js';

const choicesIn = (path) => readReplay(path, [tally]).steps.map(({ choice }) => choice);

function recordingHome(definition = tally) {
  const place = newHome(definition);
  return { ...place, record: join(place.folder, 'game.jsonl') };
}

describe('--record', () => {
  test('writes that file alone, with every Frame as it was shown and marks as they come', () => {
    const { folder, record, begin } = recordingHome();
    const { session, files } = begin({ record }, newSession(tally, { name: 'Zoë' }));
    playOn(session, 'roll', 'wait', 'roll');
    session.hint();
    session.save();
    expect([basename(files.replayPath), ...filesIn(folder)]).toEqual(['game.jsonl', 'game.jsonl']);
    const { settings } = session.game;
    expect(readReplay(record, [tally])).toEqual({
      ruleset: tally.configure(),
      settings,
      marks: ['hints'],
      ...historyOf(session),
    });
  });

  test('starts from the first turn of a game that already has choices', () => {
    const { record, playAndClose } = recordingHome();
    const session = newSession();
    session.play('wait');
    playAndClose({ record }, ['roll'], session);
    expect(choicesIn(record)).toEqual(['wait', 'roll']);
  });

  test('writes over a replay, through a link too', () => {
    const { folder, record, playAndClose } = recordingHome();
    playAndClose({ record }, ['roll', 'roll']);
    symlinkSync(record, join(folder, 'link'));
    playAndClose({ record: join(folder, 'link') }, ['wait']);
    expect(choicesIn(record)).toEqual(['wait']);
    expect(lstatSync(join(folder, 'link')).isSymbolicLink()).toBe(true);
  });

  test.each(['my essay', '', '{"kind":"monster-quest-replay","format":3}'])(
    'never writes over %j',
    (text) => {
      const { home, record, begin } = recordingHome();
      writeFileSync(record, text);
      expect(refusal(() => begin({ record, ...KEYBOARD }))).toMatch(/game\.jsonl: that file already exists/);
      expect([textOf(record), existsSync(home)]).toEqual([text, false]);
    },
  );

  test('refuses a folder, and a folder that is missing', () => {
    const { folder, begin } = recordingHome();
    expect(refusal(() => begin({ record: folder }))).toMatch(/it is a folder/);
    expect(refusal(() => begin({ record: join(folder, 'no', 'x') }))).toMatch(/its folder is missing/);
  });

  test('keeps each replay that it replaces, and only one copy of the same game', () => {
    const { folder, record, playAndClose } = recordingHome();
    for (const choice of ['roll', 'wait', 'stop', 'stop', 'stop', 'stop']) playAndClose({ record }, [choice]);
    const [name, ...backups] = filesIn(folder);
    expect([name, choicesIn(record)]).toEqual(['game.jsonl', ['stop']]);
    expect(backups.flatMap((backup) => choicesIn(join(folder, backup))).sort()).toEqual([
      'roll',
      'stop',
      'wait',
    ]);
  });

  test('takes no damaged backup for a good one', () => {
    const { folder, record, playAndClose } = recordingHome();
    for (const choice of ['roll', 'roll']) playAndClose({ record }, [choice]);
    const damaged = join(folder, filesIn(folder)[1]);
    truncateSync(damaged, 400);
    playAndClose({ record }, ['wait']);
    expect([textOf(damaged).length, choicesIn(damaged.replace('.bak', '-2.bak'))]).toEqual([400, ['roll']]);
  });

  test('holds any Frame that can be recorded, however much of it changes', () => {
    const definition = tallyWith({ extras: ({ score }) => ({ grid: Array(50_000).fill(score) }) });
    const { record, begin } = recordingHome(definition);
    const { session, files } = begin({ record });
    playOn(session, 'roll');
    expect([canBeRecorded(session.frame), files.recordingProblem]).toEqual([true, undefined]);
    expect(readReplay(record, [definition]).steps[0].after).toEqual(session.frame);
  });

  test('leaves the old replay alone if not even the opening can be recorded', () => {
    const { record, playAndClose } = recordingHome();
    playAndClose({ record }, ['wait']);
    const session = newSession(tallyWith({ extras: () => ({ art: ''.padEnd(300_000) }) }));
    const files = playAndClose({ record }, ['roll'], session);
    expect([canBeRecorded(session.frame), files.replayPath]).toEqual([false, undefined]);
    expect([files.recordingProblem, choicesIn(record)]).toEqual([
      expect.stringMatching(/not written/),
      ['wait'],
    ]);
  });

  test('gives way to a file that takes its place in the middle of a game', () => {
    const { record, begin, playAndClose } = recordingHome();
    const { session } = begin({ record });
    playOn(session, 'roll');
    playAndClose({ record }, ['wait']);
    expect(failure(() => playOn(session, 'roll'))).toMatch(/another file has taken its place/);
    expect(choicesIn(record)).toEqual(['wait']);
  });

  test.each([
    ['turns', tally, REPLAY_LIMITS.turns],
    ['bytes', tallyWith({ extras: ({ score }) => ({ art: `${score}`.padEnd(200_000) }) }), 166],
    ['Frames', tallyWith({ extras: () => ({ art: ''.padEnd(200_000) }) }), 501],
  ])('stops at the limit on %s, and the game still saves and resumes', (_, definition, turns) => {
    const { archive, record, begin } = recordingHome(definition);
    const { session } = begin({ record, slot: 'one' });
    for (let turn = 0; turn < turns + 5; turn++) session.play('roll');
    session.save();
    session.close();
    expect(session.files.recordingProblem).toContain(`${record} stops after ${turns} turns`);
    const resumed = archive.resume('one', PIPED);
    playOn(resumed, 'stop');
    expect(resumed.files.recordingProblem).toContain(`${record} stops after`);
    expect(readReplay(record, [definition]).steps.length).toBe(turns);
    expect(archive.slots()).toMatchObject([{ turn: turns + 6 }]);
  });
});

describe('resuming', () => {
  const rewrite = (edit) => (path) => writeFileSync(path, edit(textOf(path)));

  test.each([
    ['is whole', () => {}],
    ['ends in a torn line', (path) => appendFileSync(path, '{"choice":"ro')],
    ['is behind', rewrite((text) => text.split('\n').slice(0, 3).join('\n'))],
    ['is damaged in the middle', rewrite((text) => text.replace('"wait","changes"', '"roll","changes"'))],
    ['has become UTF-16', rewrite(RESPELLINGS['UTF-16'])],
  ])('goes on with a replay that %s', (_, harm) => {
    const { home, archive, record, playAndClose } = recordingHome();
    playAndClose({ record, ...KEYBOARD }, ['roll', 'wait', 'roll']);
    const paths = [record, join(home, 'replays', readdirSync(join(home, 'replays'))[0])];
    for (const path of paths) harm(path);
    const session = archive.resume(undefined, PIPED);
    playOn(session, 'stop');
    for (const path of paths) expect(readReplay(path, [tally])).toMatchObject(historyOf(session));
  });

  test('takes back the turns that a kill kept out of the save', () => {
    const { archive, begin, savePath } = newHome();
    const { session, files } = begin(KEYBOARD);
    playOn(session, 'roll');
    const earlier = textOf(savePath(files.slot));
    playOn(session, 'roll', 'roll');
    session.close();
    writeFileSync(savePath(files.slot), earlier);
    playOn(archive.resume(undefined, KEYBOARD), 'wait');
    expect(choicesIn(files.replayPath)).toEqual(['roll', 'wait']);
  });

  test('makes a lost replay again, and leaves an unrecognisable one alone', () => {
    const { archive, playAndClose } = newHome();
    const { replayPath } = playAndClose(KEYBOARD, ['roll']);
    for (const harm of [rmSync, (path) => truncateSync(path, 9)]) {
      harm(replayPath);
      const session = archive.resume(undefined, KEYBOARD);
      const { files } = session;
      playOn(session, 'wait');
      session.close();
      expect(choicesIn(files.replayPath)).toEqual(session.choices);
    }
    expect(textOf(replayPath)).toHaveLength(9);
  });

  test('keeps the Frames that an earlier release recorded', () => {
    const { home, playAndClose } = newHome();
    const { replayPath } = playAndClose(KEYBOARD, ['roll']);
    playOn(new Archive([tallyWith({ wording: 'You throw' })], home).resume(undefined, KEYBOARD), 'roll');
    const { steps } = readReplay(replayPath, [tally]);
    expect(steps.map(({ after }) => after.events[0].text.slice(0, -5))).toEqual(['You roll', 'You throw']);
  });

  test("keeps the paths of the replay and of a rival's bot out of every file that can be shared", () => {
    const { folder, home, archive, record, playAndClose, savePath } = recordingHome();
    const first = newSession();
    first.rival = { name: 'ada.js', seed: '7', choices: [], excuse: `${folder}/ada.js threw.` };
    const { gameId } = playAndClose({ record, slot: 'one', ...KEYBOARD }, ['roll'], first);
    expect(textOf(savePath('one'))).not.toContain(basename(folder));
    const session = archive.resume('one', KEYBOARD);
    playOn(session, 'stop');
    expect([choicesIn(record), session.rival]).toEqual([['roll', 'stop'], first.rival]);
    const telling = filesIn(folder).filter((name) => textOf(join(folder, name)).includes(basename(folder)));
    expect(telling).toEqual([join(basename(home), 'private', `${gameId}.json`)]);
  });

  test('goes on recording where an older save says, and takes the path out of that save', () => {
    const { home, archive, record, playAndClose, savePath } = recordingHome();
    playAndClose({ record, slot: 'one' }, ['roll']);
    rmSync(join(home, 'private'), { recursive: true });
    forge(savePath('one'), (save) => Object.assign(save, { format: 1, record }));
    for (const choice of ['wait', 'stop']) {
      const session = archive.resume('one', PIPED);
      playOn(session, choice);
      session.close();
      expect(textOf(savePath('one'))).not.toContain('game.jsonl');
    }
    expect(choicesIn(record)).toEqual(['roll', 'wait', 'stop']);
  });

  test('says once that the recording has stopped, if another game has taken its file', () => {
    const { archive, record, playAndClose } = recordingHome();
    playAndClose({ record, slot: 'one' }, ['roll']);
    playAndClose({ record }, ['wait']);
    const problems = ['roll', 'roll'].map((choice) => {
      const session = archive.resume('one', PIPED);
      playOn(session, choice);
      session.close();
      return session.files.recordingProblem;
    });
    expect([problems, choicesIn(record)]).toEqual([
      [expect.stringContaining('has stopped'), undefined],
      ['wait'],
    ]);
  });

  test("touches no file that a save names, unless it is that game's replay", () => {
    const { folder, archive, record, playAndClose, savePath } = recordingHome();
    playAndClose({ record }, ['wait']);
    playAndClose({ slot: 'one' }, ['roll']);
    writeFileSync(join(folder, 'essay'), 'mine');
    for (const name of ['game.jsonl', 'essay', 'new']) {
      forge(savePath('one'), (save) => Object.assign(save, { record: join(folder, name) }));
      const session = archive.resume('one', PIPED);
      playOn(session, 'roll');
      session.close();
    }
    expect([choicesIn(record), textOf(join(folder, 'essay'))]).toEqual([['wait'], 'mine']);
    expect(existsSync(join(folder, 'new'))).toBe(false);
  });
});

test('no replay is deleted, however many there are and however large', () => {
  const { home, playAndClose } = newHome();
  mkdirSync(join(home, 'replays'), { recursive: true });
  const { settings } = newSession().game;
  for (let index = 0; index < 250; index++) {
    const gameId = `20000101-000000-${String(index).padStart(8, '0')}`;
    const path = join(home, 'replays', `${gameId}-tally.jsonl`);
    writeFileSync(
      path,
      `${documentText('replay', 1, { gameId, mode: 'tally', settings, marks: [], turns: 0 })}\n`,
    );
    if (index < 3) truncateSync(path, REPLAY_LIMITS.bytes);
  }
  playAndClose(KEYBOARD, ['stop']);
  expect(readdirSync(join(home, 'replays'))).toHaveLength(251);
});
