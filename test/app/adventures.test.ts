import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { builtInAdventure } from '../../src/app/adventures.js';
import { featuredOn } from '../../src/app/daily.js';
import { FinishedGame } from '../../src/app/finished-game.js';
import { Launcher } from '../../src/app/launcher.js';
import { collectionAdded, withChronicles } from '../../src/app/records/chronicles.js';
import { blankRecord } from '../../src/app/records/game-record.js';
import { Progress } from '../../src/app/records/progress.js';
import { RecordBook } from '../../src/app/records/record-book.js';
import { sectionsOf } from '../../src/app/records/sections.js';
import { summaryOf } from '../../src/app/records/summary.js';
import { Session } from '../../src/app/session.js';
import { TitleMenu } from '../../src/app/title/title-menu.js';
import { Archive } from '../../src/storage/archive.js';
import { openPack } from '../../src/storage/packs/open-pack.js';
import { shippedPacks } from '../../src/storage/packs/shipped-packs.js';
import { widthOf } from '../../src/text/width.js';
import { epilogue, sharingLines } from '../../src/ui/after-game.js';
import { fileOf } from '../content/support.js';
import { recordOf } from '../records/support.js';
import { KEYBOARD } from '../storage/support.js';
import { tempFolder } from '../support/command.js';
import { atKeyboard, KEYS } from '../support/keyboard.js';
import { GAMES, stepsOf } from '../support/playing.js';

const PACKS = shippedPacks();
const packNamed = (wanted) => PACKS.find(({ id }) => id === wanted);
const [HIVE, MUSEUM, BELL] = ['the-hive', 'midnight-museum', 'drowned-bell'].map(packNamed);
const DAY = '2026-03-01';

const copyOf = ({ path }, edit) => openPack(fileOf(edit(readFileSync(path, 'utf8')))).game;
const edited = (pack) => copyOf(pack, (text) => text.replace('runBack: 5', 'runBack: 4'));

/** A data folder, as a release that knows of `packs` keeps it. */
function newHome(packs = PACKS, home = tempFolder()) {
  const store = new Archive(GAMES, home, packs);
  const book = () => new RecordBook(store, GAMES, packs);
  const play = (game, seed = '7', marks = []) => {
    const ruleset = game.configure();
    const session = Session.start(ruleset, { seed }, marks).retrace(
      stepsOf(ruleset, seed, 'best').map(({ choice }) => choice),
    );
    store.keep(session, KEYBOARD);
    session.save();
    session.close();
    return session;
  };
  /** Each answer is a row's label. Then it backs out. */
  const visit = async (answers, givenPack) => {
    const menus = [];
    const pick = async (menu) => {
      const label = answers[menus.push(menu) - 1];
      return label && menu.rows.find((row) => row.label === label).id;
    };
    const parts = { dialogs: { pick }, launcher: new Launcher(true, () => store), store, games: GAMES };
    const session = await new TitleMenu({ ...parts, packs, givenPack }, {}).pickGame();
    session?.close();
    return { session, menus };
  };
  return { home, store, book, play, visit, records: () => book().read().records };
}

const beatenIn = ({ packs }, pack) => packs.find(({ id }) => id === pack.id).beaten;
const detailOf = ({ rows }, wanted) => rows.find(({ label }) => label === wanted).detail;

describe('the records of a shipped pack', () => {
  test('have its win and its own monsters, and claim nothing of the built-in game', () => {
    const { play, book, records } = newHome();
    const before = records();
    const won = play(HIVE.game);
    expect(book().announce(won.files.gameId, won)).toMatch(/: The Hive beaten; \d monsters met\.$/);
    const after = records();
    expect(beatenIn(after, HIVE)).toBe(1);
    expect([after.feats, after.difficulties]).toEqual([before.feats, before.difficulties]);
    expect(after.bestiary.found).toContainEqual(
      expect.objectContaining({ id: 'the-hive/skeletor', name: 'Vespa', pack: 'the-hive', beaten: 1 }),
    );
    expect(after.bestiary.found.filter(({ pack }) => pack !== 'the-hive')).toEqual([]);
    expect(after.bestiary.found.length + after.bestiary.remaining).toBe(before.bestiary.remaining + 6);
    expect(sectionsOf(after, GAMES).flatMap(({ lines }) => lines)).toEqual(
      expect.arrayContaining(['Dungeon: The Hive', '  Vespa: met 1, beaten 1', '  The Hive: beaten']),
    );
  });

  test('have its own ending', () => {
    const { play, records } = newHome();
    play(BELL.game);
    expect(records().endings.found).toMatchObject([{ pack: 'drowned-bell', setting: 'island' }]);
  });

  test('give a creature that it leaves as it was to the built-in page', () => {
    const game = openPack(fileOf('game: monster-run\nmonsters: { vampire: { power: 6 } }')).game;
    const { pack } = game.configure().variant;
    const { play, records } = newHome([
      { ...MUSEUM, id: 'tough', pack, game, collection: collectionAdded(game, GAMES[0]) },
    ]);
    for (const seed of '1234') play(game, seed);
    expect(records().bestiary.found.map(({ id }) => id)).toEqual(['ghost', 'werewolf', 'tough/vampire']);
  });

  test.each([
    ['hero-quest', 'bands: [{ foes: [prowler], hours: [0, 8] }]', 'prowler', 'cinder'],
    ['dungeon', 'floors: [{ name: Pit, arrival: Down., octopods: [dozer] }]', 'dozer', 'marcher'],
  ])('ask for no foe of %s that the pack never brings on', (mode, keys, kept, dropped) => {
    const { game } = openPack(fileOf(`game: ${mode}\nrules: deep\n${keys}`));
    const ids = game.chronicle.bestiary.map(({ id }) => id);
    expect([ids.includes(kept), ids.includes(dropped)]).toEqual([true, false]);
  });

  test.each([
    ['an exact copy', () => copyOf(MUSEUM, (text) => `# Mine\n${text}`), [], 1, true],
    ['an edited copy', () => edited(MUSEUM), [], 0, false],
    ['hints', () => MUSEUM.game, ['hints'], 0, true],
    ['--test', () => MUSEUM.game, ['test'], 0, false],
  ])('count a win with %s as they should, in the menu too', (_, gameOf, marks, beaten, findsMonsters) => {
    const { play, records, store } = newHome();
    play(gameOf(), '7', marks);
    const inMenu = Progress.inGame(store, MUSEUM.mode).beatenIn(MUSEUM);
    const found = records();
    expect([inMenu, beatenIn(found, MUSEUM), found.bestiary.found.length > 0]).toEqual([
      beaten,
      beaten,
      findsMonsters,
    ]);
  });

  test.each([
    [[], 'Wasp'],
    [['scores'], 'Wasp'],
    [['replays'], 'Vespa'],
  ])('take in a win that was recorded as blank before packs counted, without %j', (lost, name) => {
    const old = newHome([]);
    old.play(HIVE.game);
    expect(old.records().bestiary.found).toEqual([]);
    expect(readdirSync(join(old.home, 'records'))).toHaveLength(1);
    for (const folder of lost) rmSync(join(old.home, folder), { recursive: true });
    const records = newHome(PACKS, old.home).records();
    expect(beatenIn(records, HIVE)).toBe(1);
    expect(records.bestiary.found.map((species) => species.name)).toContain(name);
  });

  test('are left out once the pack is not shipped', () => {
    const { play, records, home } = newHome();
    play(HIVE.game);
    records();
    expect(newHome([], home).records()).toEqual(newHome([]).records());
  });

  test.each(PACKS)('have a page for all that is met in $id', (pack) => {
    const [builtIn, own] = withChronicles(GAMES, [pack]).filter(
      ({ game }) => game.id === pack.mode && game.rules === pack.rules,
    );
    const ruleset = pack.game.configure();
    const { bestiary, ending } = recordOf(own.chronicle, ruleset, stepsOf(ruleset, '7', 'best'));
    const idsOf = (part) => [builtIn, own].flatMap(({ chronicle }) => chronicle[part].map(({ id }) => id));
    expect(bestiary.length).toBeGreaterThan(0);
    expect(bestiary.filter(({ id, met, beaten }) => !idsOf('bestiary').includes(id) || beaten > met)).toEqual(
      [],
    );
    expect([undefined, ...idsOf('endings')]).toContain(ending);
  });

  test('are added up, and listed in a menu, without putting its content together', async () => {
    const first = newHome();
    first.play(HIVE.game);
    const records = first.records();
    const packs = PACKS.map((pack) => ({ ...pack, game: undefined }));
    const { visit, records: again } = newHome(packs, first.home);
    expect(again()).toEqual(records);
    expect(detailOf((await visit(['Dungeon'])).menus[1], HIVE.name)).toMatch(/^Won\. /);
  });

  test('fit the smallest window, with everything found', () => {
    const ruleSets = withChronicles(GAMES, PACKS).filter(({ pack }) => pack);
    const everything = ruleSets.flatMap(({ game, chronicle }) =>
      (chronicle.bestiary[0]?.names ?? [{}]).map(({ setting }) => ({
        ...blankRecord({ mode: game.id, rules: game.rules }, ''),
        setting,
        bestiary: chronicle.bestiary.map(({ id }) => ({ id, met: 99, beaten: 99 })),
      })),
    );
    const summary = summaryOf(ruleSets, everything, PACKS);
    const lines = sectionsOf(summary, GAMES).flatMap((section) => section.lines);
    expect([summary.bestiary.remaining, lines.filter((line) => widthOf(line) > 76)]).toEqual([0, []]);
  });
});

describe("a game's menu", () => {
  const deep = (name, game = 'dungeon') => {
    const offered = openPack(fileOf(`game: ${game}\nrules: deep\nname: ${name}`));
    const { title, variant } = offered.game.configure();
    return {
      ...builtInAdventure(offered.game),
      ...offered,
      id: name,
      title,
      pack: variant.pack,
      collection: { bestiary: [], endings: [] },
    };
  };

  test('says what has been won, and Surprise me picks what has not', async () => {
    const { play, visit } = newHome([MUSEUM, deep('Other', 'monster-run')]);
    play(MUSEUM.game);
    for (let tries = 0; tries < 8; tries++) {
      const { session, menus } = await visit(['Monster Run', 'Surprise me']);
      expect(session.ruleset.title).toBe('Deep Monster Run: Other');
      expect(detailOf(menus[1], MUSEUM.name)).toBe('Won. The loot is behind you, so run away (classic)');
    }
  });

  test('asks for the difficulty of a deep pack, and shows the highest beaten', async () => {
    const pack = deep('Other');
    const { visit, store } = newHome([pack]);
    const record = blankRecord(
      { ...pack, gameId: '20260301-120000-00000000', turns: 9 },
      `${DAY}T12:00:00.000Z`,
    );
    store.records.write({ ...record, pack: pack.pack, difficultyBeaten: 2 });
    const { session, menus } = await visit(['Dungeon', 'Other', 'Level 3']);
    expect(
      ['Deep', 'Other'].map((label) => detailOf(menus[1], label).startsWith('Won at difficulty 2. ')),
    ).toEqual([false, true]);
    expect(session.ruleset.title).toBe('Deep Dungeon: Other, difficulty 3');
  });

  test.each([
    [[1, 0, 3], ['b']],
    [[1, 2, 3], ['b']],
    [[1, 5, 3], ['c']],
    [
      [1, 5, 5],
      ['a', 'b', 'c'],
    ],
  ])('with %j beaten, surprises with one of %j', (beaten, expected) => {
    const packs = [...'abc'].map((id) => ({ id, pack: { id }, levels: id === 'a' ? 1 : 5 }));
    const progress = new Progress(packs.map((pack, index) => ({ ...pack, difficultyBeaten: beaten[index] })));
    expect(progress.leastBeaten(packs).map(({ id }) => id)).toEqual(expected);
  });

  test('starts on a shipped pack that was named, and lists it once', async () => {
    const [, { rows, start }] = (await newHome().visit(['Dungeon'], openPack('the-hive'))).menus;
    expect(rows.filter(({ label }) => label === HIVE.name).map(({ id }) => id)).toEqual([start]);
  });

  test('shows all its rows at 80 by 24, and 1 starts the classic rules at once', async () => {
    const game = atKeyboard([], { home: tempFolder() });
    await game.until('History');
    for (const [index, mode] of ['monster-run', 'hero-quest', 'dungeon'].entries()) {
      const screen = await game.press(String(index + 1), 'Surprise me');
      for (const { name } of PACKS.filter((pack) => pack.mode === mode)) expect(screen).toContain(name);
      if (mode !== 'dungeon') await game.press(KEYS.escape, 'History');
    }
    await game.press('1', /DUNGEON +Hero/);
  });
});

describe('the end of a game', () => {
  test('invites a winner to the deep rules, and then to a pack that they have not won', () => {
    const { play, store } = newHome([MUSEUM]);
    const finish = (game, seed) => new FinishedGame(play(game, seed), store, GAMES, [MUSEUM]);
    const [classic, deep] = GAMES;
    expect(finish(classic, '1').invitation.title).toBe('Deep Monster Run');
    const finished = finish(deep, '7');
    expect(epilogue(finished, 80).join('\n')).toMatch(
      /Midnight Museum[\s\S]*monster-run --pack midnight-museum/,
    );
    expect(finished.startSequel('invitation').ruleset).toBe(MUSEUM.game.configure());
    expect([finish(MUSEUM.game, '2').invitation, finish(classic, '3').invitation]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test("marks an edited copy's result to share", () => {
    const { play, store } = newHome();
    const shared = (game) =>
      sharingLines(new FinishedGame(play(game, DAY), store, GAMES, PACKS), true).join(' ');
    expect(shared(MUSEUM.game)).toMatch(/Monster Run: Midnight Museum daily 2026-03-01: .*]$/);
    expect(shared(edited(MUSEUM))).toMatch(/Midnight Museum daily .*\(own pack\) \(repeat\)$/);
  });
});

describe('the daily', () => {
  const setDay = (day) => jest.useFakeTimers({ now: new Date(day), advanceTimers: true });
  afterEach(() => jest.useRealTimers());

  test("of a pack is its rule set's, since it would give away the same dice", () => {
    const { play } = newHome();
    const repeats = [MUSEUM.game, GAMES[0], edited(MUSEUM)].map((game) => play(game, DAY).files.isRepeat);
    expect(repeats).toEqual([false, true, true]);
  });

  test('features every game and pack in turn', async () => {
    const { visit } = newHome();
    const titles = [...GAMES, ...PACKS].map(({ title }) => title);
    const featured = [];
    for (const [index] of titles.entries()) {
      setDay(Date.parse(DAY) + index * 86_400_000);
      featured.push((await visit(['Daily'])).menus[1].rows[0].label);
    }
    expect(featured.sort()).toEqual(titles.sort());
  });

  test.each([
    ['Done: ', () => MUSEUM.game],
    ['Done without the pack: ', () => GAMES[0]],
    ['Done with another pack: ', () => edited(MUSEUM)],
  ])("has a featured pack in its rule set's place, and can say %j", async (words, played) => {
    const days = [...GAMES, ...PACKS].map((_, index) => new Date(Date.parse(DAY) + index * 86_400_000));
    const day = days
      .map((date) => date.toISOString().slice(0, 10))
      .find((date) => featuredOn(date, [...GAMES, ...PACKS]) === MUSEUM);
    setDay(day);
    const { play, visit } = newHome();
    play(played(), day);
    const { menus } = await visit(['Daily', 'Other games']);
    expect(menus[1].rows[0]).toMatchObject({ label: MUSEUM.title, detail: expect.stringContaining(words) });
    expect(menus[2].rows.map(({ label }) => label)).toEqual(GAMES.slice(1).map(({ title }) => title));
    expect(detailOf(menus[0], 'Daily')).toMatch(/1 done, streak 1 day$/);
  });
});
