import { copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { dailyStreak, featuredOn, firstAttemptAt, isStillOpen } from '../../src/app/daily.js';
import { FinishedGame } from '../../src/app/finished-game.js';
import { Launcher } from '../../src/app/launcher.js';
import { isDailySeed } from '../../src/app/seeds.js';
import { Session } from '../../src/app/session.js';
import { TitleMenu } from '../../src/app/title/title-menu.js';
import { LocalRivalFinder } from '../../src/cli/rival-finder.js';
import { Archive } from '../../src/storage/archive.js';
import { readReplay } from '../../src/storage/replays/reader.js';
import { widthOf } from '../../src/text/width.js';
import { reviewInWords, sharingLines } from '../../src/ui/after-game.js';
import { LineDialogs } from '../../src/ui/lines/line-dialogs.js';
import { headingOf } from '../../src/ui/screen/heading.js';
import { shareLines } from '../../src/ui/share-line.js';
import { filesIn, forge, forgeReplay, KEYBOARD, newHome, newSession, playOn } from '../storage/support.js';
import { tally } from '../storage/tally.js';
import { call, tempFolder } from '../support/command.js';
import { botOf, GAMES, RULESETS, rulesetOf, turnsOf } from '../support/playing.js';

const TODAY = '2026-03-01';

beforeEach(() =>
  jest.useFakeTimers({
    now: new Date(`${TODAY}T12:00:00Z`),
    doNotFake: [
      'nextTick',
      'setImmediate',
      'setTimeout',
      'clearTimeout',
      'queueMicrotask',
      'performance',
      'hrtime',
    ],
  }),
);
afterEach(() => jest.useRealTimers());

const later = (seconds = 60) => jest.setSystemTime(Date.now() + 1000 * seconds);
const daily = (settings = {}, marks = []) => newSession(tally, { seed: TODAY, ...settings }, marks);
const noteIn = (home) => join(home, 'dailies', `${TODAY}-tally-classic.txt`);
const marksIn = (archive, mode = 'tally') => archive.scores(mode).entries.map(({ marks }) => marks);

/** Has the best bot play a session to its end. */
function finish(session) {
  const copy = session.ruleset.restore(session.game.snapshot());
  for (const { choice } of turnsOf(copy, botOf(session.ruleset, 'best'))) session.play(choice);
  session.save();
  session.close();
  return session;
}

describe('a daily', () => {
  test.each([
    ['finished', ({ playAndClose }) => playAndClose(KEYBOARD, ['roll', 'stop'], daily())],
    ['left unfinished', ({ playAndClose }) => playAndClose(KEYBOARD, ['roll'], daily())],
    ['still open', ({ begin }) => begin(KEYBOARD, daily())],
    ['under another name', ({ playAndClose }) => playAndClose(KEYBOARD, ['roll'], daily({ name: 'Bo' }))],
    ['piped to a named slot', ({ playAndClose }) => playAndClose({ slot: 'one' }, [], daily())],
    ['only looked at with --test', ({ playAndClose }) => playAndClose(KEYBOARD, [], daily({}, ['test']))],
    [
      'deleted',
      ({ playAndClose, archive }) =>
        archive.deleteSlot(playAndClose({ slot: 'one' }, ['roll'], daily()).slot),
    ],
    [
      'played a day early',
      ({ playAndClose }) => {
        later(-86_400);
        playAndClose(KEYBOARD, ['roll', 'stop'], daily());
        later(86_400);
      },
    ],
    [
      'left unfinished by the first release',
      ({ playAndClose, home }) => {
        playAndClose(KEYBOARD, ['roll'], daily());
        rmSync(join(home, 'dailies'), { recursive: true });
      },
    ],
    [
      'left unfinished, and whose note is damaged',
      ({ playAndClose, home }) => {
        playAndClose(KEYBOARD, ['roll'], daily());
        writeFileSync(noteIn(home), '');
      },
    ],
    [
      'left unfinished, and whose note could not be written',
      ({ playAndClose, home }) => {
        mkdirSync(noteIn(home), { recursive: true });
        playAndClose(KEYBOARD, ['roll'], daily());
      },
    ],
    [
      'deleted after its note was damaged',
      ({ playAndClose, archive, home }) => {
        playAndClose({ slot: 'one' }, ['roll'], daily());
        writeFileSync(noteIn(home), '');
        archive.deleteSlot('one');
      },
    ],
  ])('is a repeat after an attempt that was %s', (_, attempt) => {
    const place = newHome();
    attempt(place);
    later();
    const { session, files } = place.begin(KEYBOARD, daily());
    playOn(session, 'roll', 'roll', 'stop');
    expect(headingOf(session).title).toBe(`TALLY (daily ${TODAY}, repeat)`);
    expect(shareLines(session, true).join('\n')).toMatch(/ turns?\n\[\+] \(repeat\)$/);
    const { entries } = place.archive.scores('tally');
    expect(entries.filter(({ marks }) => marks.length > 0)).toMatchObject([
      { gameId: files.gameId, marks: ['repeat'] },
    ]);
  });

  test('is not used up by a glance, by a game that is only recorded, or by another date', () => {
    const { playAndClose, home, folder, archive } = newHome();
    playAndClose({ record: join(folder, 'game.jsonl') }, ['roll', 'stop'], daily());
    expect(existsSync(home)).toBe(false);
    playAndClose(KEYBOARD, [], daily());
    expect(filesIn(home)).toEqual([]);
    for (const seed of ['2026-02-28', '2026-02-30', '2026-02-31', TODAY])
      playAndClose(KEYBOARD, ['stop'], daily({ seed }));
    expect(marksIn(archive)).toEqual([[], [], [], []]);
    expect(['2024-02-29', '2026-02-29', '2026-13-01'].map(isDailySeed)).toEqual([true, false, false]);
  });

  test('is open to scouting until its first attempt is over', () => {
    const { playAndClose, archive } = newHome();
    const isOpen = () =>
      isStillOpen(firstAttemptAt({ mode: 'tally', rules: 'classic', seed: TODAY }, archive));
    expect(isOpen()).toBe(true);
    playAndClose({ slot: 'a' }, ['roll'], daily());
    playAndClose({ slot: 'b' }, ['roll', 'stop'], daily());
    expect(isOpen()).toBe(true);
    playOn(archive.resume('a', KEYBOARD), 'stop');
    expect(isOpen()).toBe(false);
  });

  test.each([
    [[], ''],
    [['--test'], ''],
    [[], 'roll\n'],
  ])('is not used up by a start with %j and %j that cannot save', (flags, input) => {
    const home = tempFolder();
    const args = ['monster-run', '--seed', TODAY, '--save', 'a'];
    writeFileSync(join(home, 'saves'), '');
    expect(call([...args, ...flags], { home, input })).toMatchObject({ status: 1, stdout: '' });
    expect(filesIn(home)).toEqual(['saves']);
  });

  test('is not used up, and leaves no save, by a choice that the screen made', () => {
    const { begin, archive } = newHome();
    const ruleset = rulesetOf('monster-run', { rules: 'deep' });
    const dayOfDouble = '2026-03-09';
    const start = () => begin(KEYBOARD, Session.start(ruleset, { seed: dayOfDouble })).session;
    const session = start();
    session.play(session.takeAutomaticChoice());
    session.save();
    session.close();
    expect(() => archive.resume(undefined, KEYBOARD)).toThrow('no unfinished game');
    expect(start().scoreMarks).toEqual([]);
  });

  test('stays a repeat when the first attempt is then left before its first move', () => {
    const { begin, archive } = newHome();
    const [first, second] = [daily(), daily()].map((session) => begin(KEYBOARD, session).session);
    playOn(second);
    first.close();
    playOn(second, 'stop');
    expect([second.scoreMarks, ...marksIn(archive)]).toEqual([['repeat'], ['repeat']]);
  });

  test('is a repeat when its save is a copy, but not when that is renamed', () => {
    const { playAndClose, archive, savePath } = newHome();
    playAndClose({ slot: 'a' }, ['wait'], daily());
    for (const slot of ['copy', 'renamed']) copyFileSync(savePath('a'), savePath(slot));
    rmSync(savePath('a'));
    playOn(archive.resume('copy', KEYBOARD), 'roll', 'stop');
    playOn(archive.resume('renamed', KEYBOARD), 'stop');
    expect(marksIn(archive)).toEqual([['repeat'], []]);
  });

  test('counts the attempt that began first, though it ends last and after midnight', () => {
    const { playAndClose, archive } = newHome();
    const [first, second] = ['a', 'b'].map((slot) => playAndClose({ slot }, ['roll'], daily()));
    later(86_400);
    for (const slot of ['b', 'a']) playOn(archive.resume(slot, KEYBOARD), 'stop');
    const { entries } = archive.scores('tally');
    const marksOf = ({ gameId }) => entries.find((score) => score.gameId === gameId).marks;
    expect([first, second].map(marksOf)).toEqual([[], ['repeat']]);
    expect(dailyStreak(entries, TODAY)).toEqual({ current: 1, longest: 1 });
  });

  test('is one for each rule set, whatever the setting or difficulty, and so are its sequels', () => {
    const archive = new Archive(GAMES, tempFolder());
    const isRepeat = (session) => {
      archive.keep(session, KEYBOARD);
      return session.files.isRepeat;
    };
    const start = (mode, options) => Session.start(rulesetOf(mode, options), { seed: TODAY });
    const options = [{}, { setting: 'space' }, { rules: 'deep', difficulty: '3' }, { rules: 'deep' }];
    expect(options.map((each) => isRepeat(start('hero-quest', each)))).toEqual([false, true, false, true]);
    const race = start('monster-run');
    expect(isRepeat(race)).toBe(false);
    const finished = new FinishedGame(finish(race), archive, GAMES);
    expect(finished.streak).toEqual({ current: 1, longest: 1 });
    expect(['same-seed', 'new-game'].map((way) => isRepeat(finished.startSequel(way)))).toEqual([
      true,
      false,
    ]);
  });

  test.each([
    ['no note', (note) => rmSync(note)],
    ['a damaged note', (note) => writeFileSync(note, '')],
  ])('with %s goes by the earliest score, where no score has a mark', (_, lose) => {
    const { playAndClose, archive, home } = newHome();
    playAndClose({ ...KEYBOARD, slot: 'a' }, ['roll', 'stop'], daily());
    later(0.1);
    const { gameId } = playAndClose({ ...KEYBOARD, slot: 'b' }, ['roll', 'roll', 'stop'], daily());
    forge(join(home, 'scores', 'tally', `${gameId}.json`), (score) => Object.assign(score, { marks: [] }));
    lose(noteIn(home));
    expect(marksIn(archive)).toEqual([['repeat'], []]);
  });

  test.each([
    [[], 0, 0],
    [['03-01', '03-01'], 1, 1],
    [['02-28', '02-27'], 2, 2],
    [['02-27'], 0, 1],
    [['03-01', '02-28', '02-26', '02-25', '02-24'], 2, 3],
  ])('played on %j makes a streak of %i, and a longest of %i', (days, current, longest) => {
    const played = (seed, begun = seed) => ({ seed, gameId: `${begun.replaceAll('-', '')}-235959-00000000` });
    const offTheDay = [played('2026-03-01', '2026-02-23'), played('2026-02-27', TODAY), played('7', TODAY)];
    const scores = [...days.map((day) => played(`2026-${day}`)), ...offTheDay];
    expect(dailyStreak(scores, TODAY)).toEqual({ current, longest });
  });
});

describe('the result to share', () => {
  test.each(RULESETS.map((ruleset) => [ruleset.title, ruleset]))(
    'of %s is a strip of up to ten',
    (_, ruleset) => {
      const session = Session.start(ruleset, { seed: '7' });
      for (const { choice } of turnsOf(ruleset.start({ seed: '7' }), botOf(ruleset, 'random')))
        session.play(choice);
      const [, words, strip] = /^(Monster Quest: [ -~]+ (?:turns|rounds))\n\[([-+~.]+)]$/.exec(
        shareLines(session, true).join('\n'),
      );
      expect(strip.length).toBe(Math.min(10, Math.floor(session.frame.turn / 3)));
      expect(strip).toMatch(session.frame.status === 'lost' ? /-$/ : /[+~]$/);
      const emoji = [...strip].map((symbol) => ({ '+': '🟩', '~': '🟨', '-': '🟥', '.': '⬜' })[symbol]);
      expect(shareLines(session, false)).toEqual([words, emoji.join('')]);
      expect(words.length + ` daily ${TODAY}`.length - ' seed 7'.length).toBeLessThanOrEqual(80);
    },
  );

  test.each([TODAY, 'a seed of many words, which is to be copied whole'])(
    'fits 80 columns with the seed %s',
    (seed) => {
      const ruleset = rulesetOf('dungeon', { rules: 'deep', difficulty: '5' });
      const session = Session.start(ruleset, { seed }, ['test', 'custom', 'hints', 'retry']);
      for (const { choice } of turnsOf(ruleset.start({ seed }), botOf(ruleset, 'random')))
        session.play(choice);
      const lines = shareLines(session, false);
      expect(lines.filter((line) => widthOf(line) > 80)).toEqual([]);
      for (const whole of [seed, `lost, ${session.frame.view.score} point`, '🟥 (map revealed'])
        expect(lines).toContainEqual(expect.stringContaining(whole));
    },
  );

  test.each(RULESETS.map((ruleset) => [ruleset.title, ruleset]))(
    'of %s has some setbacks, but fewer than half',
    (_, ruleset) => {
      const steps = ['1', '2'].flatMap((seed) => [
        ...turnsOf(ruleset.start({ seed }), botOf(ruleset, 'random'), 300),
      ]);
      const setbacks = steps.filter(({ before, after }) => ruleset.presenter.isSetback(before, after));
      expect(setbacks.length).toBeGreaterThan(0);
      expect(setbacks.length).toBeLessThan(steps.length / 2);
    },
  );
});

test('the end in lines breaks its prose between words, and leaves whole what may be copied', async () => {
  const archive = new Archive(GAMES, tempFolder());
  const session = Session.start(rulesetOf('monster-run'), { seed: '7' });
  archive.keep(session, KEYBOARD);
  const finished = new FinishedGame(finish(session), archive, GAMES);
  const start = jest.spyOn(Object.getPrototypeOf(session.ruleset), 'start');
  const review = await finished.whileReviewing(undefined, (live) => reviewInWords(finished, live, 40));
  const lines = sharingLines(finished, true);
  expect(review.filter((line) => line.length > 40)).toEqual([]);
  expect(review.join(' ')).toContain(finished.review.review.summary.join(' '));
  expect(start).not.toHaveBeenCalled();
  start.mockRestore();
  expect(lines).toEqual([
    `Replay: ${session.files.replayPath}`,
    'To share ([+] scored, [-] a setback, [~] both, [.] neither):',
    ...shareLines(session, true, { grade: 'A' }),
  ]);
});

describe('the title menu', () => {
  function newTitle(flags = {}) {
    const store = new Archive(GAMES, tempFolder());
    const launcher = new Launcher(true, () => store);
    const loadReplay = (path) => readReplay(path, GAMES);
    const open = (dialogs) =>
      new TitleMenu({ dialogs, launcher, store, games: GAMES, packs: [], loadReplay }, flags).pickGame();
    /** Each answer is the start of a row's label, or a function to call instead. Then it backs out. */
    const visit = async (...answers) => {
      const [menus, watched] = [[], []];
      const pick = async (menu) => {
        menus.push(menu);
        if (typeof answers[0] === 'function') answers.shift()();
        const answer = answers.shift();
        return answer && menu.rows.find(({ label }) => label.startsWith(answer)).id;
      };
      const session = await open({ pick, watch: async (game) => void watched.push(game) });
      return { session, menus, watched };
    };
    /** Takes up a daily, whether or not it is the featured one. */
    const daily = (title, ...answers) =>
      visit('Daily', ...(featuredOn(TODAY, GAMES).title === title ? [] : ['Other']), title, ...answers);
    const type = async (...lines) => {
      let text = '';
      const write = (piece) => {
        text += piece;
      };
      const output = { write, writeLines: (rows) => write(`${rows.join('\n')}\n`), send: async () => {} };
      await open(new LineDialogs({ waitForText: async () => lines.shift() }, output, { color: false }));
      return text;
    };
    const race = async (request) => finish(await launcher.start(rulesetOf('monster-run'), request));
    return { store, launcher, visit, daily, type, race };
  }
  const detailsOf = ({ rows }) => rows.map(({ detail }) => detail);
  const detailOf = ({ rows }, wanted) => rows.find(({ id }) => id === wanted).detail;

  test('has at most eight rows, and each game, History and Settings have menus of their own', async () => {
    const { visit, launcher } = newTitle();
    const begun = await launcher.start(rulesetOf('monster-run', { rules: 'deep' }), {});
    playOn(begun, 'high');
    begun.close();
    const { menus } = await visit('Monster Run', undefined, 'History', undefined, 'Settings');
    const labelsOf = ({ rows }) => rows.map(({ label }) => label).join(', ');
    expect([0, 1, 3, 5].map((index) => labelsOf(menus[index]))).toEqual([
      'Continue, Monster Run, Hero Quest, Dungeon, Daily, History, Settings, Quit',
      'Classic, Deep, Race a rival',
      'High scores, Replays, Records',
      'Name',
    ]);
    expect(detailOf(menus[0], 'continue')).toMatch(/^Deep Monster Run, round \d+;/);
  });

  test('features each game in turn, and gives the local time at which the day changes', async () => {
    const days = GAMES.map((_, index) => featuredOn(`2026-03-0${index + 1}`, GAMES));
    expect(new Set(days).size).toBe(GAMES.length);
    const { menus } = await newTitle().visit('Daily');
    expect(menus[1].rows.map(({ label }) => label)).toEqual([featuredOn(TODAY, GAMES).title, 'Other games']);
    const midnight = new Date(`${TODAY}T24:00:00Z`);
    const [hours, minutes] = [midnight.getHours(), midnight.getMinutes()].map((part) =>
      String(part).padStart(2, '0'),
    );
    expect(menus[1].title).toContain(`changes at ${hours}:${minutes}`);
  });

  test("shows how today's games stand, asks no difficulty, and repeats one only on purpose", async () => {
    const { visit, daily, race } = newTitle();
    const { frame } = await race({ daily: true });
    const { session } = await daily('Deep Hero Quest', 'Space');
    expect(session.game.settings).toMatchObject({
      seed: TODAY,
      options: { rules: 'deep', setting: 'space' },
    });
    expect(session.ruleset.variant.difficulty).toBe(1);
    playOn(session, session.frame.choices[0].id);
    session.close();

    const { menus } = await visit('Daily', 'Other');
    expect(detailOf(menus[0], 'daily')).toMatch(/^Today: .*, 1 done, 1 begun, streak 1 day$/);
    expect(detailOf(menus[0], 'continue')).toBe(
      `Deep Hero Quest daily (space), turn 1; saved ${TODAY} by Hero`,
    );
    expect(menus[2].title).toContain('streak: 1 day');
    const dailies = { rows: [...menus[1].rows, ...menus[2].rows] };
    expect(['Monster Run', 'Hero Quest', 'Deep Hero Quest'].map((title) => detailOf(dailies, title))).toEqual(
      [`Done: won, ${frame.view.score} points`, expect.stringContaining('Not played yet'), 'Begun: turn 1'],
    );
    const watching = await daily('Monster Run', 'Watch');
    expect([watching.menus.at(-2).rows[0].id, watching.watched.length]).toEqual(['back', 1]);
    expect((await daily('Monster Run', 'Play it again')).session.scoreMarks).toEqual(['repeat']);
    expect((await daily('Deep Hero Quest')).session.files.gameId).toBe(session.files.gameId);
  });

  test.each([
    [{ daily: true }, []],
    [{ seed: '7' }, []],
    [{ save: 'other' }, ['Continue']],
  ])('takes up a begun daily under the flags %j', async (flags, answers) => {
    const { daily, launcher } = newTitle(flags);
    const begun = await launcher.start(rulesetOf('monster-run'), { daily: true });
    playOn(begun, 'roll');
    begun.close();
    const { session } = await daily('Monster Run', ...answers);
    expect(session.files.gameId).toBe(begun.files.gameId);
  });

  test('reads the scores again only when another window has added one', async () => {
    const { store, visit } = newTitle();
    const reads = jest.spyOn(store, 'allScores');
    const elsewhere = () => {
      const session = Session.start(rulesetOf('monster-run'), { seed: TODAY });
      store.keep(session, KEYBOARD);
      finish(session);
    };
    const { menus } = await visit('Daily', undefined, 'Daily', elsewhere);
    expect(detailOf(menus[4], 'daily')).toMatch(/, 1 done, streak 1 day$/);
    expect(reads).toHaveBeenCalledTimes(2);
  });

  test("does not start tomorrow's game from a list of today's", async () => {
    const { session, menus } = await newTitle().visit(
      'Daily',
      () => later(86_400),
      featuredOn(TODAY, GAMES).title,
    );
    expect([session, menus[2].notice]).toEqual([undefined, 'A new day has begun, with new daily games.']);
  });

  test('plays replays from their list and from a table, and comes back to the row', async () => {
    const { visit, race } = newTitle();
    const games = [];
    for (const name of ['Ada', 'Bo', 'Cy']) {
      games.push(await race({ seed: '7', name, test: true }));
      later();
    }
    rmSync(games[0].files.replayPath);
    forgeReplay(games[2].files.replayPath, (lines) => lines.pop());
    const { menus, watched } = await visit('History', 'High scores', 'Bo', 'Ada', 'Cy');
    expect(watched.map(({ settings }) => settings.name)).toEqual(['Bo']);
    expect(detailsOf(menus[2])).toEqual(['test, no replay', 'test, repeat', 'test, repeat']);
    expect(menus.slice(2, -1).map(({ start, notice }) => [start, notice])).toEqual([
      ['1', undefined],
      ['1', undefined],
      ['0', expect.stringContaining('has no replay')],
      ['2', expect.stringContaining('cut short')],
      ['scores', undefined],
    ]);
    const [, , list] = (await visit('History', 'Replays')).menus;
    expect(list.heading).toMatch(/^Game +Result +Score +Seed +Date$/);
    const row = expect.stringMatching(
      new RegExp(`^Monster Run +won +${games[1].frame.view.score} +7 +\\d{4}-`),
    );
    expect(list.rows.map(({ label }) => label)).toEqual([row, row]);
  });

  test('in lines has help in each menu, and shows a replay at the pace that is asked for', async () => {
    const { type, race } = newTitle();
    const { turn } = (await race({ seed: '7' })).frame;
    const text = await type('?', 'h', 'e', 'help', '1', '', 'what', '3', 'quit', '1', 'all');
    expect(text.match(/^Deep Dungeon: Three floors/gm)).toHaveLength(2);
    expect(text.match(/Turn \d+ of \d+/g)).toEqual([1, 2, 2, 5, 1].map((each) => `Turn ${each} of ${turn}`));
    expect(text.match(/^Result: won|pick a game to watch/gm)).toEqual([
      'pick a game to watch',
      'pick a game to watch',
      'Result: won',
      'pick a game to watch',
    ]);
  });

  test('in lines offers a way back from each menu, and says when it does not know a word', async () => {
    const text = await newTitle().type('t', 'zz', 'b', 'b');
    expect(text.match(/^b\. Back$|There is no .*|^Monster Quest$/gm)).toEqual([
      'Monster Quest',
      'b. Back',
      'There is no "zz" here.',
      'b. Back',
      'Monster Quest',
      'There is no "b" here.',
    ]);
  });

  test('offers as rivals the top score and the latest games, no two alike', async () => {
    const { store, race } = newTitle();
    const scores = [];
    for (const seed of ['7', 'a', 'b', 'c', 'd', TODAY, TODAY, TODAY]) {
      scores.push((await race({ seed })).frame.view.score);
      later();
    }
    const offered = new LocalRivalFinder(() => store).replaysOf('monster-run').map(({ summary }) => summary);
    expect(new Set(offered).size).toBe(5);
    expect(offered[0]).toMatch(new RegExp(`^${Math.max(...scores)} points .* \\(top\\)$`));
    expect(offered.filter((row) => row.endsWith(`${TODAY} (practice)`))).toHaveLength(1);
  });
});
