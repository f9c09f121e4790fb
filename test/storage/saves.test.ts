import { copyFileSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Session } from '../../src/app/session.js';
import { Archive } from '../../src/storage/archive.js';
import { SAVE_BYTES } from '../../src/storage/saves/save-file.js';
import { LONGEST_SLOT_NAME } from '../../src/storage/saves/slot-name.js';
import {
  contentsOf,
  filesIn,
  KEYBOARD,
  newHome,
  newSession,
  PIPED,
  playOn,
  refusal,
  SEED_NOTE,
} from './support.js';
import { tally, tallyWith } from './tally.js';

const namesOf = (archive) => archive.slots().map(({ name }) => name);
const nextMillisecond = () => new Promise((done) => setTimeout(done, 2));

describe('the data folder', () => {
  test('is not made by looking, or by piped play that asks for nothing', () => {
    const { home, archive, playAndClose } = newHome();
    expect(archive.slots()).toEqual([]);
    expect(archive.scores('tally')).toEqual({ entries: [], problems: [] });
    expect(playAndClose({}, ['roll', 'stop'])).toMatchObject({ slot: undefined, replayPath: undefined });
    expect(existsSync(home)).toBe(false);
  });

  test('is MONSTER_QUEST_HOME when that is set', () => {
    const { home, playAndClose } = newHome();
    playAndClose({ slot: 'one' });
    process.env.MONSTER_QUEST_HOME = home;
    expect(namesOf(new Archive([tally]))).toEqual(['one']);
    delete process.env.MONSTER_QUEST_HOME;
  });
});

describe('a named slot', () => {
  test('is all that piped play writes, and is listed', () => {
    const { home, archive, playAndClose, savePath } = newHome();
    playAndClose({ slot: 'One' }, ['wait', 'wait'], newSession(tally, { name: 'Ada' }));
    expect(filesIn(home)).toEqual([join('saves', 'one.json'), SEED_NOTE]);
    const game = {
      mode: 'tally',
      player: 'Ada',
      turn: 2,
      score: 0,
      status: 'playing',
      seed: 'seven',
      rules: 'classic',
      difficulty: 1,
      gameId: expect.stringMatching(/^\d{8}-/),
    };
    expect(archive.slots()).toEqual([
      { name: 'One', path: savePath('one'), ...game, savedAt: expect.stringMatching(/Z$/), inUse: false },
    ]);
  });

  test('resumes at every turn as the unbroken game goes on, with its marks and choices', () => {
    const { archive, playAndClose } = newHome();
    const control = newSession(tally, {}, ['test']);
    const { gameId } = playAndClose({ slot: 'one' }, [], newSession(tally, {}, ['test']));
    for (const choice of ['roll', 'roll', 'wait', 'roll', 'stop']) {
      const session = archive.resume('one', PIPED);
      const { files } = session;
      expect(files).toMatchObject({ gameId, slot: 'one' });
      expect([session.frame, session.choices, session.marks]).toEqual([
        control.frame,
        control.choices,
        ['test'],
      ]);
      playOn(session, choice);
      control.play(choice);
      session.close();
    }
    expect(archive.resume('one', PIPED).frame).toEqual(control.frame);
  });

  test('remembers a hint, though no turn has passed', () => {
    const { archive, begin } = newHome();
    const { session } = begin({ slot: 'one' });
    playOn(session, 'roll');
    session.hint();
    session.save();
    session.close();
    expect(archive.resume('one', PIPED).marks).toEqual(['hints']);
  });

  test('refuses a new game while its own is unfinished, and nothing changes', () => {
    const { folder, begin, playAndClose } = newHome();
    playAndClose({ slot: 'one' }, ['roll']);
    const before = contentsOf(folder);
    for (const autosave of [false, true]) {
      const options = { slot: 'ONE', record: join(folder, 'new.jsonl'), autosave };
      expect(refusal(() => begin(options))).toMatch(/"ONE" holds an unfinished game/);
    }
    expect(contentsOf(folder)).toEqual(before);
  });

  test('stays when its game ends, and then takes a new one', () => {
    const { archive, playAndClose } = newHome();
    playAndClose({ slot: 'one', ...KEYBOARD }, ['roll', 'stop']);
    expect(archive.slots()).toMatchObject([{ status: 'won' }]);
    playAndClose({ slot: 'one' }, ['wait']);
    expect(archive.slots()).toMatchObject([{ status: 'playing', turn: 1 }]);
  });

  test('can be deleted, and a missing one says so', () => {
    const { archive, playAndClose } = newHome();
    playAndClose({ slot: 'one' });
    archive.deleteSlot('ONE');
    expect(archive.slots()).toEqual([]);
    expect(refusal(() => archive.deleteSlot('one'))).toMatch(/no save named "one"/);
    expect(refusal(() => archive.resume('one', PIPED))).toMatch(/no save named "one"/);
  });

  test("gives up its past choices rather than outgrow the reader's limit", () => {
    const long = 'x'.repeat(1000);
    const { archive, begin } = newHome(tallyWith({ choices: [long] }));
    const { session } = begin({ slot: 'one' });
    const turns = Math.ceil(SAVE_BYTES / long.length);
    for (let turn = 0; turn < turns; turn++) session.play(long);
    session.save();
    expect(archive.slots()).toMatchObject([{ turn: turns }]);
  });
});

describe('a slot name', () => {
  const names = [
    '../up',
    '/etc/x',
    'a\\b',
    'C:d',
    '.',
    '..',
    'CON',
    'nul.txt',
    'com¹',
    'a*?"<>|',
    '%41',
    'end.',
  ];
  test.each([...names, 'Mon jeu à moi', '勇者'.repeat(30), '🎃'.repeat(60)])('%s is never a path', (name) => {
    const { folder, home, archive, playAndClose } = newHome();
    playAndClose({ slot: name }, ['roll']);
    const [file] = readdirSync(join(home, 'saves'));
    expect(filesIn(folder)).toEqual([join('home', 'saves', file), join('home', SEED_NOTE)]);
    expect(file).toMatch(/^(?!(con|nul|com¹)\.)[^A-Z./\\:*?"<>| ]+\.json$/);
    expect(namesOf(archive)).toEqual([name]);
    expect(archive.resume(name, PIPED).frame.turn).toBe(1);
  });

  test.each([
    ['Café', 'CAFE\u0301'],
    ['straße', 'STRASSE'],
    ['one', ' one '],
  ])('%s and %s are one slot', (first, second) => {
    const { archive, playAndClose } = newHome();
    playAndClose({ slot: first });
    expect(archive.resume(second, PIPED).files.slot).toBe(first);
  });

  test.each([
    [' ', /is empty/],
    ['x'.repeat(LONGEST_SLOT_NAME + 1), /longer than 60/],
    ['a\u001b[2J', /"a\?\[2J" has a control character/],
  ])('%j is refused', (slot, message) => {
    const { home, begin } = newHome();
    expect(refusal(() => begin({ slot, ...KEYBOARD }))).toMatch(message);
    expect(existsSync(home)).toBe(false);
  });

  test('is the name of its file, for a save that was copied by hand', () => {
    const { home, archive, playAndClose, savePath } = newHome();
    playAndClose({ slot: 'one' }, ['roll']);
    copyFileSync(savePath('one'), savePath('My Copy (2)'));
    writeFileSync(join(home, 'saves', '._one.json'), 'macOS');
    writeFileSync(join(home, 'saves', 'notes.txt'), 'mine');
    const session = archive.resume('my copy (2)', PIPED);
    playOn(session, 'roll');
    const turns = Object.fromEntries(archive.slots().map(({ name, turn }) => [name.toLowerCase(), turn]));
    expect(turns).toEqual({ one: 1, 'my copy (2)': 2 });
  });
});

describe('an automatic slot', () => {
  test('is never one that is filled, damaged or in use', () => {
    const { begin, playAndClose, savePath } = newHome();
    expect(playAndClose(KEYBOARD, ['roll']).slot).toBe('tally-1');
    writeFileSync(savePath('tally-2'), '');
    expect(begin(KEYBOARD).files.slot).toBe('tally-3');
    expect(begin(KEYBOARD).files.slot).toBe('tally-4');
  });

  test('goes when its game ends, across a resume, and leaves the score and the replay', () => {
    const { home, archive, playAndClose } = newHome();
    const { gameId } = playAndClose(KEYBOARD, ['roll']);
    const session = archive.resume(undefined, KEYBOARD);
    playOn(session, 'stop');
    session.close();
    expect(filesIn(home)).toEqual([
      join('replays', `${gameId}-tally.jsonl`),
      join('scores', 'tally', `${gameId}.json`),
      SEED_NOTE,
    ]);
  });

  test('leaves nothing if the player quits before the first choice', () => {
    const { home, playAndClose } = newHome();
    playAndClose(KEYBOARD);
    expect(filesIn(home)).toEqual([]);
  });

  test('keeps a game that begins with choices already made', () => {
    const { archive, playAndClose } = newHome();
    const first = newSession();
    first.play('roll');
    playAndClose(
      KEYBOARD,
      [],
      new Session(tally.configure(), first.game, { marks: ['retry'], choices: first.choices }),
    );
    expect(archive.resume(undefined, KEYBOARD).choices).toEqual(['roll']);
  });
});

describe('resuming with no name', () => {
  test('takes the latest game that is unfinished, readable and free', async () => {
    const { archive, begin, playAndClose, savePath } = newHome();
    for (const [slot, choice] of [
      ['z', 'roll'],
      ['wanted', 'roll'],
      ['over', 'stop'],
    ]) {
      playAndClose({ slot }, [choice]);
      await nextMillisecond();
    }
    begin({ slot: 'busy' }).session.save();
    writeFileSync(savePath('broken'), '{');
    expect(namesOf(archive)).toEqual(['busy', 'over', 'wanted', 'z', 'broken']);
    expect(archive.resume(undefined, PIPED).files.slot).toBe('wanted');
  });

  test('says why there is nothing to resume', () => {
    const { archive, begin, playAndClose, savePath } = newHome();
    const resume = () => archive.resume(undefined, PIPED);
    playAndClose({ slot: 'over' }, ['stop']);
    expect(refusal(resume)).toMatch(/no unfinished game/);
    writeFileSync(savePath('broken'), '');
    expect(refusal(resume)).toMatch(/broken\.json: it is empty/);
    begin({ slot: 'busy' }).session.save();
    expect(refusal(resume)).toMatch(/"busy" is in use/);
  });
});
