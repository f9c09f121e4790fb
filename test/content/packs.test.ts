import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { Session } from '../../src/app/session.js';
import { TitleMenu } from '../../src/app/title/title-menu.js';
import { starterPack } from '../../src/cli/commands/new.js';
import { schemaNamed } from '../../src/cli/commands/schema.js';
import { plainText } from '../../src/engine/line.js';
import { PACK_FORMATS } from '../../src/games/index.js';
import { restoreGame, simulate, startGame } from '../../src/index.js';
import { Archive } from '../../src/storage/archive.js';
import { openPack } from '../../src/storage/packs/open-pack.js';
import { shippedPacks } from '../../src/storage/packs/shipped-packs.js';
import { readReplay } from '../../src/storage/replays/reader.js';
import { verifyReplay } from '../../src/storage/replays/verifier.js';
import { call, jsonLines, run, tempFolder } from '../support/command.js';
import { botOf, GAMES, RULESETS, turnsOf, viaJson } from '../support/playing.js';
import { exercise } from './exercise.js';
import { CELL, EXAMPLES, fileOf, PACKABLE, problemsIn, RICH, rulesetWith, ZOMBIES } from './support.js';

const viewOf = (ruleset, seed = '1') => ruleset.start({ seed }).frame(true).view;
const contentOf = (yaml, rules) => PACK_FORMATS.read(parse(yaml), { rules }).content;

describe('a pack', () => {
  test.each(PACKABLE.map((game) => [game.title, game]))('that is empty leaves %s as it is', (_, game) => {
    const pack = PACK_FORMATS.read({ game: game.id, rules: game.rules });
    const opening = (ruleset) => ruleset.start({ seed: '1' }).frame(true);
    expect(pack.mistakes).toEqual([]);
    expect(opening(game.configure({ pack: pack.text }))).toEqual(opening(game.configure()));
  });

  test.each(['classic', 'deep'])('draws a board and adds a monster, under the %s rules', (rules) => {
    const ruleset = rulesetWith(ZOMBIES, { rules });
    const told = ['1', '2', '3', '4', '5', '6'].flatMap((seed) =>
      [...turnsOf(ruleset.start({ seed }), botOf(ruleset, 'random'))].flatMap(({ after }) => after.events),
    );
    expect(viewOf(ruleset).board).toBe('S.z.c1F');
    expect(viewOf(rulesetWith(ZOMBIES, { rules, board: 'SzzF' })).board).toBe('SzzF');
    expect(told).toContainEqual(
      expect.objectContaining({ type: 'met', tile: 'z', text: expect.stringMatching(/Zombie/) }),
    );
  });

  test('draws a room, with the start anywhere in it', () => {
    expect(viewOf(rulesetWith(CELL))).toMatchObject({
      map: ['@.BBB.', '..BBO.', '.....S'],
      exitRow: 2,
      unmet: { bugbear: 5, emoo: 0 },
    });
    const game = rulesetWith('game: dungeon\nmap: [BBBBB, . . . @ s, .....]').start({ seed: '1' });
    game.play('right');
    expect(game.frame().view.player).toMatchObject({ x: 3, y: 1 });
    expect(game.frame().events.map(({ type }) => type)).toContain('thrown-back');
  });

  test('draws a floor of the deep dungeon', () => {
    const { map } = viewOf(rulesetWith(CELL, { rules: 'deep' }));
    expect(contentOf(CELL, 'deep').boss).toMatchObject({ health: 16, power: 3 });
    expect(map.join('\n')).toMatch(/#@\.bbb\.#+\n#+\.\.bb[DMWG]\.#+\n#+\.{5}S#/);
  });

  test.each(['classic', 'deep'])("changes the hero's start and a boss, under the %s rules", (rules) => {
    expect(viewOf(rulesetWith(RICH, { rules })).hero.gold).toBe(500);
    expect(contentOf(RICH, rules).foes.giant).toMatchObject({ health: 60, gold: 40 });
  });

  test('draws a world, and the seed places whoever is left out', () => {
    const { map, places } = viewOf(
      rulesetWith('game: hero-quest\nmap: [$G.~~~., MG..TT., "@.....1", ......., .......]'),
    );
    expect(map.map((row) => row.length)).toEqual([7, 7, 7, 7, 7]);
    expect(map.slice(0, 3).map((row) => row.slice(0, 2))).toEqual(['$G', 'MG', '@.']);
    expect(map[2][6]).toBe('1');
    expect(places.filter(({ kind }) => kind === 'person')).toHaveLength(6);
  });

  test('adds a setting, which is then the default, and its new names come before those of a tale', () => {
    const pack =
      'game: hero-quest\ntales: { moon: { like: space, land: The Moon } }\nfoes: { giant: { name: Bob } }';
    expect(viewOf(rulesetWith(pack)).setting).toBe('moon');
    expect(viewOf(rulesetWith(pack, { setting: 'zombie' })).places).toContainEqual(
      expect.objectContaining({ name: 'Bob' }),
    );
    expect(contentOf(pack).tales.moon).toMatchObject({
      land: 'The Moon',
      hide: contentOf(RICH).tales.space.hide,
    });
  });

  test('copies rows, takes them out, and changes a list by position', () => {
    const { monsters } = contentOf(
      'game: monster-run\nmonsters: { ghost: null, wraith: { like: ghost, symbol: w } }',
    );
    expect(Object.keys(monsters)).toEqual(['werewolf', 'vampire', 'wraith']);
    expect(monsters.wraith).toMatchObject({ name: 'Ghost', symbol: 'w', power: 2 });
    const { floors } = contentOf('game: dungeon\nrules: deep\nfloors: { 2: { name: The Well } }');
    expect(floors.map(({ name }) => name)).toEqual(['The Cellars', 'The Well', 'The Ossuary']);
  });

  test('leaves room on the screen for the status, however many kinds it adds', () => {
    const kinds = [...'vwxyz'].map(
      (symbol) => `${symbol}${symbol}: { like: emoo, symbol: ${symbol}, name: 竜王竜王竜王 }`,
    );
    const ruleset = rulesetWith(`game: dungeon\nfriendly: { ${kinds} }`);
    const { board, status } = ruleset.presenter.scene(ruleset.start({ seed: '1' }).frame(), {
      columns: 80,
      rows: 24,
    });
    expect(board.length + status.length).toBe(19);
    expect(plainText(status.at(-1))).toMatch(/No evolved monster/);
  });

  test.each([
    ["a kit that the bag can't hold", 'items: { satchel: { price: null } }'],
    ['no monsters to earn from', 'land: { encounters: { wild: 0, elsewhere: 0 } }'],
    [
      'a boss who closes a wall of people',
      'map: [TT^~TG^.G3, T~.T.GT1T., ...^~T2..4, "TM~T@.T.TT", ^T~~G$TT..]',
    ],
    ['people who wall the hero in', 'map: ["@G...", GG..., "M$..1", ..2.3, G...4]'],
  ])('with %s does not make best go round in circles', (_, change) => {
    const weak = ['giant', 'duellist', 'flier', 'sleeper'].map(
      (boss) => `${boss}: { health: 1, healthPerLevel: 0, armour: 0 }`,
    );
    const ruleset = rulesetWith(`game: hero-quest\n${change}\nfoes: { ${weak} }`);
    expect([...turnsOf(ruleset.start({ seed: '1' }), botOf(ruleset, 'best'), 1000)].at(-1).after.status).toBe(
      'won',
    );
  });
});

describe('a pack as people save it', () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  test.each([
    ['with a byte order mark', `\ufeff${ZOMBIES}`],
    ['as UTF-16', utf16(ZOMBIES)],
    ['as big-endian UTF-16', utf16(ZOMBIES).swap16()],
    ['with CRLF', ZOMBIES.replaceAll('\n', '\r\n')],
    ['as pasted from a page', `\`\`\`yaml\n${ZOMBIES.replaceAll(' ', '\u00a0')}\`\`\`\n`],
    [
      'in full-width letters, with no name',
      `${ZOMBIES.replace('monster-run', 'ｍｏｎｓｔｅｒ-run').replace('3', '３')}name:`,
    ],
    ['with CR', ZOMBIES.replaceAll('\n', '\r')],
    ['in capitals', ZOMBIES.toUpperCase().replace('NAME: ZOMBIE', 'NAME: Zombie')],
    ['with numbers in quotes', ZOMBIES.replace('3', '" 3.0"')],
    ['as JSON indented with tabs', JSON.stringify(parse(ZOMBIES), null, '\t')],
    ['in another order, with an empty section', `treats:\n${ZOMBIES.replace(/(game.*\n)([\s\S]*)/, '$2$1')}`],
    ['with a merge key', ZOMBIES.replace('name: Zombie', '<<: &z { name: Zombie, power: 9 }')],
  ])('%s is the same pack', (_, content) => {
    expect(rulesetWith(content).options).toEqual(rulesetWith(ZOMBIES).options);
  });

  test('keeps its text as text', () => {
    expect(rulesetWith(`${ZOMBIES}name: 007`).title).toBe('Monster Run: 007');
    expect(rulesetWith(`${ZOMBIES}name: Café`).title).toBe('Monster Run: Café');
    expect(() => rulesetWith(Buffer.from(`game: monster-run\r\nname: Café`, 'latin1'))).toThrow(
      /line 2 .*Windows-1252\. Save it as UTF-8/,
    );
    expect(rulesetWith(`${ZOMBIES}name: "two\\nlines $& %s"`).title).toBe('Monster Run: two lines $& %s');
  });
});

describe('mistakes', () => {
  test('are all listed at once, each with its line and what was meant', () => {
    const pack = `game: hero-quest
nmae: Typos
hero:
  gold: 1,000
  weapon: daggre
foes:
  gaint: { health: 60 }
  goose: { name: goose, helth: 5, attack: [9, 2] }
items:
  satchel: null
map: |
  @....
  ..Q..
  ....
  .....
  .....
hero: {}`;
    expect(problemsIn(pack)).toEqual([
      '2: nmae is not a key here. Did you mean name?',
      '4: hero.gold must be a whole number from 0 to 1,000,000, in plain digits, but is "1,000".',
      '5: hero.weapon names "daggre", which is not among the items. Did you mean dagger?',
      '7: foes.gaint does not exist, so it cannot be changed. Did you mean giant?',
      '8: foes.goose.helth is not a key here. Did you mean health?',
      '8: foes.goose.attack runs backwards. Write [2, 9].',
      expect.stringMatching(/^10: foes.giant.kit.1 names "satchel", which is not among the items/),
      expect.stringMatching(/^13: map has "Q" in row 2/),
      expect.stringMatching(/^14: map is ragged: row 3 has 4 squares, where others have 5/),
      '17: The key "hero" is a duplicate: it is given twice, first on line 3. Keep one.',
    ]);
  });

  const bomb = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n');
  test.each([
    ['game: dungeon\nboss:\n\thealth: 3', /^3: .*indented with a tab/],
    ['game: dungeon\nmap:\n  @....\n  ....S', /^2: .*needs a \|/],
    ['game: dungeon\nmap: ["@...S", ....., ....S]', /must have 1 S \(Skeletor\), but has 2/],
    ['game: dungeon\nmap: ["@..S.", ....., .....]', /on the right wall/],
    ['game: dungeon\nrules: deep\nmap: ["@.#.S", ..#.., ..#..]', /^3: map has no way from @ to S/],
    [
      'game: dungeon\nfriendly: { newt: { name: Newt } }',
      /newt is new, so it needs symbol, skill and health/,
    ],
    ['game: dungeon\nhostile: { octopod: { symbol: B } }', /is "B", as friendly.bugbear.symbol is/],
    ['game: dungeon\nroom: { width: 5, height: 3 }', /13 free squares/],
    ['game: dungeon\ntext: { doom: Alas, poor you }', /put that text in quotes/],
    ['game: dungeon\nname: "\\e[2J"', /^2: name has a control character/],
    ['game: dungeon\nboss: { portrait: [竜] }', /not one column wide/],
    ['game: dungeon\nboss: { health: 1e400 }', /from 1 to 1,000/],
    ['game: dungeon\n__proto__: { a: 1 }', /__proto__ is not a key/],
    ['game: dungeon\nhostile: { constructor: { like: octopod } }', /must be an id/],
    ['game: dungoen', /Did you mean dungeon/],
    ['// Mine\n{ "game": "dungeon" }', /^1: A comment begins with #/],
    ['game: dungeon\nrelics: {}', /^2: relics is a key of the deep rules only/],
    ['boss: {}', /names no game/],
    ['- 1', /must be keys/],
    [`game: ${'['.repeat(100_000)}`, /nested more than 32 deep/],
    [`${'- '.repeat(100_000)}1`, /nested more than 32 deep/],
    [
      Array.from({ length: 1000 }, (_, depth) => `${' '.repeat(depth)}a:`).join('\n'),
      /nested (too|more than 32) deep/,
    ],
    [`? ${'k'.repeat(100_000)}\n: [1]`, /a key of more than 200/],
    [`a: &a ${'x'.repeat(400_000)}\nb: [*a, *a]`, /more than 1,000,000 characters/],
    [`game: dungeon\nboss: { health: ${'1'.repeat(400_000)}x }`, /must be a whole number/],
    ['game: &a [*a]', /nested more than 32 deep/],
    [`a0: &a0 1\n${bomb}`, /more than 1,000 aliases/],
    [`game: [${'1,'.repeat(200_000)}]`, /more than 100,000 tokens/],
  ])('%#: name their cause', (pack, cause) => {
    expect(problemsIn(pack)).toEqual([expect.stringMatching(cause)]);
  });

  test('include being for another game or other rules, or too large', () => {
    expect(() => openPack(fileOf(CELL), { mode: 'hero-quest' })).toThrow(/line 1: game is dungeon/);
    expect(() => rulesetWith(`${CELL}rules: deep`, { rules: 'classic' })).toThrow(/line 6: rules is deep/);
    expect(() => rulesetWith(`${CELL}#${'-'.repeat(600_000)}`)).toThrow(/larger than the limit/);
  });
});

describe('a game with a pack', () => {
  test('keeps it in its save and its replay, as format 2, and ranks by it', () => {
    const home = tempFolder();
    const record = join(home, 'game.jsonl');
    const speech = Array(20).fill('Words '.repeat(99));
    const wordy = {
      game: 'hero-quest',
      tales: { fantasy: { people: { child: { asides: speech }, hunter: { asides: speech } } } },
    };
    const archive = new Archive(GAMES, home);
    const keep = (ruleset, options, turns, seed = options.slot) => {
      const session = Session.start(ruleset, { seed });
      archive.keep(session, { autosave: false, ...options });
      while (!session.isOver && session.frame.turn < turns)
        session.play(ruleset.advisor.hint(session.frame).choice);
      session.save();
      session.close();
      return session;
    };
    const { frame, ruleset } = keep(rulesetWith(JSON.stringify(wordy)), { slot: 'a', record }, 3, '1');
    const [header] = readFileSync(record, 'utf8').split('\n');
    expect(header.length).toBeLessThan(1000);
    expect(
      [header, readFileSync(join(home, 'saves', 'a.json'), 'utf8')].map((text) => JSON.parse(text).format),
    ).toEqual([2, 2]);
    const resumed = archive.resume('a', { autosave: false });
    resumed.close();
    expect([resumed.frame, resumed.ruleset.options]).toEqual([frame, ruleset.options]);
    expect(readReplay(record, GAMES).settings.options).toEqual(ruleset.options);
    expect(verifyReplay(readReplay(record, GAMES))).toBeUndefined();

    const input = call(['replay', record, '--script']).stdout;
    const quotedPack = fileOf(input.match(/(?<=^# {3}).*/gm).join('\n'));
    const again = call(['hero-quest', '--seed', '1', '--pack', quotedPack, '--json', '--strict'], { input });
    expect(jsonLines(again.stdout).at(-1)).toMatchObject(viaJson(frame));

    const packs = [ZOMBIES, ZOMBIES.toLowerCase().replace('name: z', 'name: Z'), ZOMBIES.replace('3', '4')];
    for (const [index, pack] of packs.entries()) keep(rulesetWith(pack), { slot: `b${index}` }, 99);
    keep(RULESETS[0], { slot: 'c' }, 999);
    const headings = call(['scores', 'monster-run'], { home }).stdout.match(/^Monster Run.*/gm);
    expect(headings).toEqual([
      'Monster Run',
      ...Array(2).fill(expect.stringMatching(/^Monster Run: pack \w{8}$/)),
    ]);
    const [{ scores }] = jsonLines(call(['scores', '--pack', fileOf(ZOMBIES), '--json'], { home }).stdout);
    expect(scores.map(({ rank, marks }) => [rank, marks])).toEqual([
      [1, []],
      [2, []],
    ]);
  });

  test('is the same in the library, in a snapshot, and in the threads of a simulation', () => {
    const pack = parse(`${ZOMBIES}rules: deep`);
    const game = startGame('monster-run', { seed: 1, pack });
    game.play('high');
    expect(game.snapshot().format).toBe(2);
    expect(restoreGame(viaJson(game.snapshot())).frame()).toEqual(game.frame());
    const flags = [
      '--games',
      '8',
      '--seed',
      '1',
      '--jobs',
      '2',
      '--json',
      '--pack',
      fileOf(JSON.stringify(pack)),
    ];
    expect(jsonLines(run(['simulate', 'monster-run', ...flags]).stdout)).toEqual([
      simulate('monster-run', { games: 8, seed: 1, pack }),
    ]);
    expect(() => startGame('dungeon', { pack })).toThrow(/game is monster-run/);
    expect(() => startGame('dungeon', { pack: CELL })).toThrow(/parsed content/);
    const edited = viaJson(game.snapshot());
    edited.settings.options.pack = '{"game":"monster-run","runBack":-1}';
    expect(() => restoreGame(edited)).toThrow(/runBack must be/);
  });
});

describe('the packs that come with the games', () => {
  test.each(EXAMPLES)('%s plays', (path) => {
    expect(exercise(openPack(path).game.configure(), '1', { turns: 5 }).turn).toBeGreaterThan(3);
  });

  test('include a starter for each rule set, which never takes the place of a file', async () => {
    for (const { id, rules } of PACKABLE)
      expect(rulesetWith(await starterPack(id, 'a.json', rules)).options).toEqual(
        rulesetWith(await starterPack(id, 'a.yaml', rules), { rules }).options,
      );
    const path = fileOf('mine');
    expect(call(['new', 'pack', 'dungeon', path])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/already exists/),
    });
    expect(readFileSync(path, 'utf8')).toBe('mine');
    rmSync(path);
  });

  test('are offered in the title menu, as is one that was named', async () => {
    const offered = { games: GAMES, packs: shippedPacks(), givenPack: openPack(fileOf(ZOMBIES)) };
    const pick = (...answers) => {
      const dialogs = {
        pick: async ({ rows }) => rows.find(({ label }) => label === answers[0] && answers.shift()).id,
      };
      const launcher = { start: (ruleset) => ruleset.title };
      const store = new Archive(GAMES, tempFolder());
      return new TitleMenu({ dialogs, launcher, store, ...offered }, {}).pickGame();
    };
    expect(new Set(shippedPacks().map(({ mode }) => mode))).toEqual(new Set(PACK_FORMATS.modes));
    expect(await pick('Hero Quest', 'The Drowned Bell')).toBe('Hero Quest: The Drowned Bell');
    expect(await pick('Monster Run', 'Your pack')).toMatch(/^Monster Run: pack/);
  });
});

describe('an independent validator', () => {
  const faultsIn = async (name, flags) => {
    const validate = new Ajv({
      allowUnionTypes: true,
      strictTuples: false,
      strictTypes: false,
      code: { optimize: false },
    }).compile(await schemaNamed(name, flags));
    return (data) => (validate(data) ? [] : validate.errors);
  };

  test.each(PACK_FORMATS.modes)('passes real packs and Frames of %s, and fails false ones', async (mode) => {
    const [pack, frame] = [await faultsIn(`pack/${mode}`), await faultsIn(`frame/${mode}`)];
    const packs = [ZOMBIES, CELL, RICH, ...EXAMPLES.map((path) => readFileSync(path, 'utf8'))].map((text) =>
      parse(text),
    );
    const own = packs.filter(({ game }) => game === mode);
    expect(own.length).toBeGreaterThan(3);
    expect(own.flatMap(pack)).toEqual([]);
    expect(pack({ game: mode, author: 'A. Student', version: 1, 'x-base': { power: 3 } })).toEqual([]);
    for (const wrong of [{}, { game: mode, heor: {} }, { game: mode, name: [] }])
      expect(pack(wrong)).not.toEqual([]);
    const packed = EXAMPLES.map((path) => openPack(path).game.configure());
    for (const ruleset of [...RULESETS, ...packed].filter(({ id }) => id === mode)) {
      const frames = [...turnsOf(ruleset.start({ seed: '1' }), botOf(ruleset, 'random'), 25)].map(
        ({ after }) => viaJson(after),
      );
      expect(frames.flatMap(frame)).toEqual([]);
      expect(frame({ ...frames[0], view: { score: 0 } })).not.toEqual([]);
    }
  });

  test("passes a report, and the Frames of a pack's game", async () => {
    const report = await faultsIn('report');
    expect(report(simulate('dungeon', { games: 3, seed: 1, bot: 'random', pack: parse(CELL) }))).toEqual([]);
    expect(report({ format: 1 })).not.toEqual([]);
    const frame = await faultsIn('frame/dungeon', { pack: fileOf(CELL) });
    expect(frame(startGame('dungeon', { seed: 1, pack: parse(CELL) }).frame())).toEqual([]);
    expect(frame(startGame('dungeon', { seed: 1 }).frame())).not.toEqual([]);
  });
});

test('the schema gives the meaning of every hook and condition', () => {
  const wordLists = (schema) =>
    Object.entries(schema).flatMap(([key, part]) => {
      if (typeof part !== 'object') return [];
      return key === 'on' || key === 'when' ? [part.enum ? part : part.anyOf[0]] : wordLists(part);
    });
  const lists = PACKABLE.flatMap(({ id, rules }) => wordLists(PACK_FORMATS.formatOf(id, rules).jsonSchema()));
  expect(new Set(lists.flatMap((list) => list.enum)).size).toBeGreaterThan(75);
  for (const list of lists)
    expect(list.anyOf).toEqual(
      list.enum.map((word) => ({ const: word, description: expect.stringMatching(/\w+ \w+/) })),
    );
});

test('a tale may gain a landmark, and lose one', () => {
  const landmarks = { mapmaker: null, hunter: { name: 'the lodge', tone: 'earth', small: '=@=' } };
  const ruleset = rulesetWith(JSON.stringify({ game: 'hero-quest', tales: { fantasy: { landmarks } } }));
  const frame = ruleset.start({ seed: '1' }).frame(true);
  const board = JSON.stringify(ruleset.presenter.scene(frame, { columns: 80, rows: 24 }).board);
  expect([board.match(/=/g).length, board.includes('⌂')]).toEqual([2, false]);
});
