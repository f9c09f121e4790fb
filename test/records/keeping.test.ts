import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { anotherTry } from '../../src/app/history.js';
import { withChronicles } from '../../src/app/records/chronicles.js';
import { blankRecord } from '../../src/app/records/game-record.js';
import { RecordBook } from '../../src/app/records/record-book.js';
import { sectionsOf } from '../../src/app/records/sections.js';
import { summaryOf } from '../../src/app/records/summary.js';
import { dailySeed } from '../../src/app/seeds.js';
import { Session } from '../../src/app/session.js';
import { isAvailable } from '../../src/engine/choices.js';
import { Archive } from '../../src/storage/archive.js';
import { digest } from '../../src/storage/disk/documents.js';
import { stampedName } from '../../src/storage/disk/processes.js';
import { filesIn, forge, KEYBOARD, newSession, textOf } from '../storage/support.js';
import { call, jsonLines, tempFolder } from '../support/command.js';
import { atKeyboard, KEYS } from '../support/keyboard.js';
import { botOf, GAMES, rulesetOf, turnsOf } from '../support/playing.js';
import { earning, PLAYED, sessionOf } from './support.js';

const [MASH, HELPINGS] = ['monster-mash', 'second-helpings'].map(earning);
const OLD = 'test/fixtures/format-1';

const featsIn = ({ feats }) => feats.flatMap(({ id, earned }) => (earned ? id : []));
const metIn = ({ bestiary }) => bestiary.found.map(({ id }) => id);

afterEach(() => jest.useRealTimers());

function newHome(copyOf) {
  const home = tempFolder();
  if (copyOf) cpSync(copyOf, home, { recursive: true });
  const archive = new Archive(GAMES, home);
  const open = () => new RecordBook(archive, GAMES);
  /** Leaves a game's other files but no record, as a kill or the first release would. */
  const leave = (session, options = KEYBOARD) => {
    archive.keep(session, options);
    session.save();
    session.close();
    return {
      ...session.files,
      replay: session.files.replayPath,
      record: join(home, 'records', `${session.files.gameId}.json`),
    };
  };
  return {
    home,
    archive,
    leave,
    finish: async (session) => (await open()).announce(leave(session).gameId, session),
    read: async () => (await open()).read(),
    records: async () => (await open()).read().records,
    remove: (...folders) => {
      for (const folder of folders) rmSync(join(home, folder), { recursive: true, force: true });
    },
  };
}

test('a newcomer is shown every feat, and no ending or monster', async () => {
  const { home, records } = newHome();
  const empty = await records();
  expect(empty).toMatchObject({
    endings: { found: [], remaining: 12 },
    bestiary: { found: [], remaining: 38 },
    streak: { current: 0, longest: 0 },
  });
  const text = JSON.stringify([empty, sectionsOf(empty, GAMES)]);
  expect(empty.feats.filter(({ asks }) => !sectionsOf(empty, GAMES)[0].lines.join().includes(asks))).toEqual(
    [],
  );
  expect(text).not.toMatch(/Barrow|sleeper|fourth|Cold Grass|hearth|Ursa/i);
  expect(readdirSync(home)).toEqual([]);
});

test('a game says what it has added, and its double adds only to the counts', async () => {
  const { finish, records } = newHome();
  expect(await finish(sessionOf(MASH))).toBe(
    'New in your records: the feats "Monster Mash" and "Bulging Sack"; 3 monsters met.',
  );
  const first = await records();
  expect(await finish(sessionOf(MASH))).toBeUndefined();
  const second = await records();
  expect(second.feats).toEqual(first.feats);
  expect(second.bestiary.found.map(({ met }) => met)).toEqual(first.bestiary.found.map(({ met }) => 2 * met));
});

test('an ending and its monsters go by the names of their setting, and the secret boss stays secret', async () => {
  const { finish, records } = newHome();
  expect(await finish(sessionOf(PLAYED.find(({ options }) => options.setting === 'space')))).toContain(
    'ending 1 of 12',
  );
  const found = await records();
  expect(found.endings).toMatchObject({ found: [{ mode: 'hero-quest', setting: 'space' }], remaining: 11 });
  expect(metIn(found)).toContain('flier');
  expect(JSON.stringify(found)).not.toMatch(/sleeper|Cinderwing|wolf:/);
});

test('the highest difficulty beaten is kept, and a lower one is no news', async () => {
  const { finish, records } = newHome();
  expect(await finish(sessionOf(earning('grudge-match')))).toContain('difficulty 5 beaten');
  expect(await finish(sessionOf(earning('full-house')))).not.toContain('difficulty');
  expect(
    (await records()).difficulties.map(({ mode, beaten, levels }) => `${mode} ${beaten}/${levels}`),
  ).toEqual(['monster-run 0/1', 'hero-quest 0/5', 'dungeon 5/5']);
});

test('every line fits the smallest window, with everything found in every setting', async () => {
  const ruleSets = withChronicles(GAMES);
  const everything = ruleSets.flatMap(({ game, chronicle }) =>
    ['fantasy', 'space', 'zombie'].map((setting) => ({
      ...blankRecord({ mode: game.id, rules: game.rules }, ''),
      setting,
      bestiary: chronicle.bestiary.map(({ id }) => ({ id, met: 99, beaten: 99 })),
    })),
  );
  const summary = summaryOf(ruleSets, everything);
  const lines = sectionsOf(summary, GAMES).flatMap(({ lines }) => lines);
  expect([summary.bestiary.remaining, lines.filter((line) => line.length > 76)]).toEqual([0, []]);
});

test('a long catching up is explained, once', async () => {
  const { archive, leave } = newHome();
  for (let game = 0; game < 7; game++) leave(sessionOf(MASH));
  const told = [];
  const book = new RecordBook(archive, GAMES, [], (why) => told.push(why));
  book.read();
  book.read();
  expect(told).toEqual([expect.stringContaining('being added to your records')]);
});

test("today's daily starts a streak", async () => {
  jest.useFakeTimers({ now: new Date('2026-03-01T12:00:00Z'), advanceTimers: true });
  const { leave, records } = newHome();
  const session = Session.start(rulesetOf('monster-run'), { seed: dailySeed() });
  while (!session.isOver) session.play(session.frame.choices.find(isAvailable).id);
  leave(session);
  expect((await records()).streak).toEqual({ current: 1, longest: 1 });
});

describe('a marked game', () => {
  const pack = JSON.stringify({ game: 'monster-run', name: 'The Same' });
  const WIN = earning('witching-hour');

  test.each([
    ['test', sessionOf(WIN, Infinity, ['test']), false],
    ['custom', sessionOf(WIN, Infinity, ['custom']), false],
    ['a pack', sessionOf({ ...MASH, options: { pack } }), false],
    ['hints', sessionOf(WIN, Infinity, ['hints']), true],
    ['retry', sessionOf(WIN, Infinity, ['retry']), true],
  ])(
    'with %s earns no feat or difficulty, by its replay or by its score',
    async (_, session, findsMonsters) => {
      const { leave, records, remove } = newHome();
      const { record } = leave(session);
      const byReplay = await records();
      expect([metIn(byReplay).length > 0, existsSync(record)]).toEqual([findsMonsters, true]);
      remove('records', 'replays');
      for (const found of [byReplay, await records()])
        expect([featsIn(found), found.difficulties[0].beaten]).toEqual([[], 0]);
    },
  );
});

test("a game with no chronicle, as a user's own is, adds nothing", async () => {
  const { finish, records } = newHome();
  const empty = await records();
  const session = newSession();
  session.play('stop');
  expect([session.isOver, await finish(session), await records()]).toEqual([true, undefined, empty]);
});

test('an unfinished game shows its monsters, keeps them when deleted, and is counted once when finished', async () => {
  const [whole, resumed] = [newHome(), newHome()];
  await whole.finish(sessionOf(MASH));
  resumed.leave(sessionOf(MASH, -1), { slot: 'one', autosave: false });
  const early = await resumed.records();
  expect([metIn(early).length, featsIn(early)]).toEqual([3, []]);

  const deleted = newHome(resumed.home);
  deleted.archive.deleteSlot('one');
  expect(await deleted.records()).toEqual(early);

  const session = resumed.archive.resume('one', { autosave: false });
  session.play(MASH.choices.split(' ').at(-1));
  session.save();
  session.close();
  const late = await resumed.records();
  expect([late.bestiary, featsIn(late)]).toEqual([(await whole.records()).bestiary, MASH.earns]);
});

test.each([
  ['dungeon', {}],
  ['dungeon', { rules: 'deep' }],
])(
  'another try at %s %j counts only the monsters after the moment that it goes back to',
  async (mode, options) => {
    const ruleset = rulesetOf(mode, options);
    // The best bot reaches a safe moment, and the random one then loses.
    const lostWith = (seed) => {
      const session = Session.start(ruleset, { seed });
      const game = ruleset.start({ seed });
      for (const { choice, after } of turnsOf(game, botOf(ruleset, 'best'))) {
        session.play(choice);
        if (after.turn > 10 && ruleset.advisor.safeMoment(after)) break;
      }
      for (const { choice } of turnsOf(game, botOf(ruleset, 'random'))) session.play(choice);
      return session;
    };
    const lost = lostWith([...'0123456789'].find((seed) => anotherTry(lostWith(seed))?.turn > 10));
    const retry = anotherTry(lost);
    const totalsIn = async (home) => {
      const { found } = (await home.records()).bestiary;
      const total = (count) => found.reduce((sum, species) => sum + species[count], 0);
      return { met: total('met'), beaten: total('beaten') };
    };
    const [before, both] = [newHome(), newHome()];
    before.leave(Session.start(ruleset, lost.game.settings).retrace(lost.choices.slice(0, retry.turn)));
    await both.finish(lost);
    const [early, whole] = [await totalsIn(before), await totalsIn(both)];
    expect(early.beaten).toBeGreaterThan(0);

    both.leave(retry.start());
    expect(await totalsIn(both)).toEqual(whole);
    const resumed = both.archive.resume(undefined, KEYBOARD).retrace(lost.choices.slice(retry.turn));
    resumed.save();
    resumed.close();
    // Its save has gone, so this is read from its replay.
    expect((await totalsIn(both)).beaten).toBe(whole.beaten + (whole.beaten - early.beaten));
  },
);

describe("the first release's files", () => {
  test('count for what their scores prove, with or without their replays', async () => {
    const { home, records, remove } = newHome(`${OLD}/home`);
    remove('saves');
    const byScores = await records();
    expect(featsIn(byScores)).toEqual(expect.arrayContaining(['local-hero', 'night-owl', 'daylight']));
    expect([metIn(byScores), byScores.endings.found]).toEqual([
      ['giant', 'duellist', 'flier', 'sleeper', 'skeletor'],
      [],
    ]);

    mkdirSync(join(home, 'replays'));
    for (const name of readdirSync(OLD).filter((name) => name.endsWith('.jsonl')))
      cpSync(join(OLD, name), join(home, 'replays', name));
    const byReplays = await records();
    expect(byReplays.endings.found).toMatchObject([
      { id: 'fantasy-dawn', date: expect.stringContaining('2026-12-25T10:18') },
    ]);
    expect(byReplays.bestiary.found).toContainEqual(
      expect.objectContaining({ name: 'Skeletor', met: 1, beaten: 1 }),
    );
    expect(metIn(byReplays)).toEqual(expect.arrayContaining(['prowler', 'emoo']));

    remove('replays', 'scores');
    expect(await records()).toEqual(byReplays);
  });
});

describe('safety', () => {
  test('a record that could not be written is made later', async () => {
    const { home, leave, records, remove } = newHome();
    const { record } = leave(sessionOf(HELPINGS));
    writeFileSync(join(home, 'records'), 'in the way');
    const met = metIn(await records());
    expect(met).not.toEqual([]);
    remove('records');
    expect([metIn(await records()), existsSync(record)]).toEqual([met, true]);
  });

  test('a damaged record is made again from its replay, and without one costs only what its score cannot prove', async () => {
    const { leave, read, records, remove } = newHome();
    const { record } = leave(sessionOf(MASH));
    leave(sessionOf(HELPINGS));
    const valid = await records();
    truncateSync(record, 40);
    expect(await read()).toEqual({ records: valid, problems: [expect.stringContaining(record)] });
    expect((await read()).problems).toEqual([]);

    truncateSync(record, 40);
    remove('replays');
    expect(featsIn(await records())).toEqual(['second-helpings', 'bulging-sack']);
  });

  test('a damaged replay is named, and counts once it is put right', async () => {
    const { leave, read, records } = newHome();
    const { replay } = leave(sessionOf(MASH));
    const text = textOf(replay);
    writeFileSync(replay, text.slice(0, -100));
    const damaged = await read();
    expect([featsIn(damaged.records), damaged.problems]).toEqual([
      ['bulging-sack'],
      [expect.stringContaining(replay)],
    ]);
    writeFileSync(replay, text);
    expect(featsIn(await records())).toEqual(MASH.earns);
  });

  test("a newer release's record is left alone, and a copy of a record counts once", async () => {
    const { leave, records } = newHome();
    const { record } = leave(sessionOf(MASH));
    const valid = await records();
    cpSync(record, record.replace('.json', ' copy.json'));
    expect(await records()).toEqual(valid);
    rmSync(record.replace('.json', ' copy.json'));
    forge(record, (fields) => Object.assign(fields, { format: 3 }));
    const newer = textOf(record);
    expect([await records(), textOf(record)]).toEqual([valid, newer]);
  });
});

describe('the command', () => {
  const RACE = [MASH.mode, '--seed', MASH.seed];
  const input = MASH.choices.replaceAll(' ', '\n');

  test('keeps the monsters of a save that is deleted or replaced before it has a record', () => {
    for (const [end, args] of [
      [-1, ['saves', '--delete', 'one']],
      [Infinity, [...RACE, '--save', 'one']],
    ]) {
      const { home, leave } = newHome();
      leave(sessionOf(MASH, end), { slot: 'one', autosave: false });
      expect(call(args, { home }).status).toBe(0);
      expect(metIn(jsonLines(call(['records', '--json'], { home }).stdout)[0])).toHaveLength(3);
    }
  });

  test.each([
    ['a copy beside its save', 'b', false, 2],
    ['a save that is left behind its score', 'a', false, 1],
    ['a save that a kill has left behind', 'a', true, 1],
  ])('counts each game once, after %s is finished', (_, slot, isKilled, games) => {
    const { home, archive, leave } = newHome();
    const pathOf = (name) => join(home, 'saves', `${name}.json`);
    const finish = (name) => call(['resume', name], { home, input: MASH.choices.split(' ').at(-1) });
    leave(sessionOf(MASH, -1), { slot: 'a', autosave: false });
    const early = textOf(pathOf('a'));
    finish('a');
    if (!isKilled) writeFileSync(pathOf(slot), early);
    else {
      for (const unwritten of ['scores', 'records']) rmSync(join(home, unwritten), { recursive: true });
      writeFileSync(
        join(home, 'locks', stampedName(digest('a.json'), 'lock').replace(`-${process.pid}-`, '-99999999-')),
        '',
      );
    }
    finish(slot);
    expect([archive.allScores().length, filesIn(join(home, 'records')).length]).toEqual([games, games]);
  });

  test('shows a piped game that was kept in a slot, even after the slot has gone, and no other', () => {
    const home = tempFolder();
    const plain = call(RACE, { home, input });
    expect(filesIn(home)).toEqual([]);
    expect(call([...RACE, '--save', 'one'], { home, input })).toEqual(plain);
    renameSync(join(home, 'saves'), join(home, 'gone'));
    const [records] = jsonLines(call(['records', '--json'], { home }).stdout);
    expect([Object.keys(records), records.format, featsIn(records)]).toEqual([
      ['format', 'feats', 'endings', 'bestiary', 'difficulties', 'packs', 'streak'],
      1,
      MASH.earns,
    ]);
    expect(call(['records'], { home })).toEqual({
      status: 0,
      stdout: expect.stringMatching(
        /^Feats: 2 of 22 earned\n[\s\S]*Vampire: met \d, beaten \d[\s\S]*Daily streak: 0 days\.\n$/,
      ),
      stderr: '',
    });
  });

  test('the end screen tells the news, and the title menu opens the records', async () => {
    const { home, leave } = newHome();
    leave(sessionOf(MASH, -1));
    const game = atKeyboard(['resume', '--no-animation'], { home });
    await game.until('save and quit');
    expect(await game.press(KEYS.enter, 'Back to the title')).toMatch(
      /New in your records: the feats "Monster\s+Mash"/,
    );
    await game.press('b', 'History');
    await game.press('hr', /Feats +2 of 22 earned/);
    await game.press('1', /EARNED +Monster Mash/);
  });

  test('so do a screen reader and its title menu', async () => {
    const { home, leave } = newHome();
    leave(sessionOf(MASH, -1));
    const game = atKeyboard(['--screen-reader'], { home });
    await game.until('Type a key');
    await game.press('history\rrecords\r', 'Bestiary: 3 met, 35 to go');
    await game.press('bestiary\r', 'Vampire: met');
    await game.press('back\rback\rc\r1\r', 'New in your records');
    expect(await game.exited).toBe(0);
  });
});
