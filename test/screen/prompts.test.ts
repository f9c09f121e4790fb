import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '../../src/games/index.js';
import { call, jsonLines, preloading, run, tempFolder } from '../support/command.js';
import { atKeyboard, atTurn, KEYS } from '../support/keyboard.js';
import { rulesetOf, seeds } from '../support/playing.js';
import { playUntil } from '../support/scripts.js';
import { pickClassic, resumedAt, saved } from './support.js';

const isOver = ({ status }) => status !== 'playing';

test.each([
  ['monster-run', 'treat'],
  ['monster-run', 'monster'],
  ['dungeon', 'friendly'],
  ['dungeon', 'battle'],
  ['hero-quest', 'talk'],
  ['hero-quest', 'battle'],
  ['hero-quest', 'challenge'],
])(
  '%s: the %s prompt shows each choice with its odds, beside the goal and the board',
  async (mode, phase) => {
    const { game, frame } = await resumedAt(mode, (each) => each.phase === phase);
    expect(game.screen).toMatch(/Goal: \w[\s\S]*╭[\s\S]*╯/);
    for (const { label, chance, unavailable } of frame.choices) {
      expect(game.screen).toContain(label.slice(0, 20));
      if (chance && !unavailable) expect(game.screen).toMatch(new RegExp(`${label} [<>]?\\d+%`));
    }
    await game.press(KEYS.enter, atTurn(frame.turn + 1));
  },
);

test('the store lists its wares, says why one cannot be bought, and Esc leaves it', async () => {
  const { game, frame } = await resumedAt('hero-quest', ({ phase }) => phase === 'shop');
  expect(game.screen).toMatch(/1 \(?Bomb[\s\S]*10 \(Breastplate/);
  await game.press('6', frame.choices[5].unavailable.slice(0, 20));
  expect(game.screen).toMatch(atTurn(frame.turn));
  await game.press(KEYS.escape, 'WASD/arrows');
});

test("the store's numbers can be typed whole: 11 leaves, and buys no bombs", async () => {
  const { game, frame } = await resumedAt('hero-quest', ({ phase }) => phase === 'shop');
  await game.press('1', 'Enter for 1, Bomb');
  expect(await game.press('1', 'You leave the store')).toMatch(atTurn(frame.turn + 1));
});

test('the arrows move the pointer of a menu', async () => {
  const { game, frame } = await resumedAt('dungeon', ({ phase }) => phase === 'friendly');
  await game.press(KEYS.down, /► l /);
  await game.press(KEYS.enter, atTurn(frame.turn + 1));
  expect(game.screen).toContain('You leave');
});

test('help, the log and the party page open, and Esc backs out without taking a turn', async () => {
  const { game, frame } = await resumedAt('dungeon', ({ turn }) => turn === 30);
  for (const [key, title] of [
    ['?', 'How to play Dungeon'],
    ['m', '╭ Messages'],
    ['p', '╭ Party'],
  ]) {
    await game.press(key, title);
    expect(await game.press(KEYS.escape, 'Goal:')).toMatch(atTurn(frame.turn));
  }
});

test('resuming shows the last messages, and h gives a hint that takes no turn', async () => {
  const { game, frame } = await resumedAt('monster-run', ({ phase }) => phase === 'monster');
  expect(game.screen).toContain(frame.events.at(-1).text.slice(0, 20));
  expect(await game.press('hh', 'Hint (')).toMatch(atTurn(frame.turn));
});

test('Esc stops a run without waiting to be told from an arrow key', async () => {
  const [home, pack] = [tempFolder(), join(tempFolder(), 'hall.yaml')];
  const hall = ['#'.repeat(36), `@${'.'.repeat(34)}>`, '#'.repeat(36)].join('\n');
  writeFileSync(pack, JSON.stringify({ game: 'dungeon', rules: 'deep', floors: { 1: { map: hall } } }));
  const game = atKeyboard(['dungeon', '--pack', pack], { home });
  await game.until(/save and quit/);
  await game.press(`g${KEYS.escape}`, /Turn 1 [\s\S]*WASD\/arrows/);
  game.type('q');
  await game.exited;
  expect(saved(home).turn).toBe(1);
});

test('a shortcut makes ordinary choices, which the replay holds one by one', async () => {
  const record = join(tempFolder(), 'game.replay');
  const home = tempFolder();
  const game = atKeyboard(['hero-quest', '--seed', '7', '--record', record], { home });
  await game.until(atTurn(0));
  game.type('xq');
  await game.exited;
  expect(call(['replay', record, '--script']).stdout).toMatch(/^#.*\n((up|down|left|right)\n)+$/);
  expect(call(['replay', '--script'], { home })).toEqual(call(['replay', record, '--script']));
});

describe('the end screen', () => {
  test.each(['monster-run', 'dungeon', 'hero-quest'])('ends a game of %s won by keys alone', async (mode) => {
    const { keys, frame } = playUntil(mode, '7', isOver);
    const game = atKeyboard([mode, '--seed', '7', '--name', 'Ada', '--no-animation']);
    await game.until(atTurn(0));
    const screen = await game.press(keys, /YOU WON[\s\S]*q quit/);
    expect(screen).toContain(`Score ${frame.view.score}:`);
    expect(screen).toMatch(new RegExp(`★ 1 +Ada +${frame.view.score} +won +${frame.turn} +7 +\\d{4}-`));
    await game.press('v', 'Luck and decisions');
    await game.press(KEYS.escape, 'YOU WON');
    game.type('q');
    expect(await game.exited).toBe(0);
    expect(game.screen).toMatch(/Monster Quest: .* seed 7: won, .*\n.+\nResult: won/);
  });

  test('offers the same seed again, and a new game', async () => {
    const game = atKeyboard(['monster-run', '--seed', 'mine', '--board', 'SF', '--no-animation']);
    await game.until(atTurn(0));
    await game.press('r', 'Seed mine.');
    await game.press('g', atTurn(0));
    await game.press('r', /★ 2 .* mine /);
    await game.press('n', atTurn(0));
    expect(await game.press('r', /★ 3 /)).not.toContain('Seed mine.');
  });

  test('invites the winner of a classic game to the deep one, and starts it', async () => {
    const { game, home } = await resumedAt('monster-run', isOver);
    expect(game.screen).toMatch(
      /New in your records[\s\S]*Now\s+try\s+Deep\s+Monster\s+Run:\s+press\s+e\.\n► v Review.*\n +e Try the deep rules/,
    );
    // The seed is fresh, and the screen plays through any doubles that it opens with.
    await game.press('e', /DEEP MONSTER RUN[\s\S]*Enter choose {2}h hint/);
    game.type('\rq');
    await game.exited;
    expect(jsonLines(call(['saves', '--json'], { home }).stdout)[0].saves).toMatchObject([
      { mode: 'monster-run', rules: 'deep', status: 'playing' },
    ]);
  });

  test('keeps a new game in the slot that was resumed', async () => {
    const { game, home } = await resumedAt('monster-run', isOver);
    await game.press('n', atTurn(0));
    game.type('rq');
    await game.exited;
    expect(jsonLines(call(['saves', '--json'], { home }).stdout)[0].saves).toMatchObject([
      { name: 'slot', turn: 1 },
    ]);
  });

  test('plays the replay, and leads back to the title', async () => {
    const game = atKeyboard(['monster-run', '--board', 'SF', '--no-animation']);
    await game.until(atTurn(0));
    await game.press('r', 'YOU WON');
    await game.press('p', /\(replay\)[\s\S]*The end: won/);
    await game.press(KEYS.escape, 'YOU WON');
    await game.press('b', 'History');
    await pickClassic(game, '3');
    await game.until('DUNGEON');
  });

  test('offers another try after a loss, which leaves the loss on the table', async () => {
    const { advisor } = rulesetOf('dungeon');
    const safeMoment = (frame) => advisor.safeMoment(frame);
    const play = (seed, until) => playUntil('dungeon', seed, until, 'random');
    const seed = seeds(100).find(
      (each) => play(each, ({ status }) => status === 'lost') && play(each, safeMoment),
    );
    const { game, home } = await resumedAt('dungeon', isOver, { seed, bot: 'random' });
    expect(game.screen).toContain('YOU LOST');
    expect(game.screen).not.toContain('deep rules');
    await game.press('t', 'Goal:');
    game.type('q');
    await game.exited;
    expect(safeMoment(jsonLines(call(['resume', '--json'], { home }).stdout)[0])).toBeDefined();
    expect(jsonLines(call(['scores', '--json'], { home }).stdout)[0].scores).toMatchObject([
      { result: 'lost' },
    ]);
  });
});

describe('the title menu', () => {
  // The daily game changes at midnight, which must not pass during a test.
  const fixedDay = preloading(`
    globalThis.Date = class extends Date {
      constructor(...given) { super(...(given.length > 0 ? given : ['2026-03-01T12:00Z'])); }
    };`);

  /** It is first in one list or the other, whichever game is featured that day. */
  async function pickDailyMonsterRun(game) {
    const screen = await game.press('t', /Other games[\s\S]*Esc back/);
    if (!screen.includes('1 Monster Run')) await game.press('o', '1 Monster Run');
    game.type('1');
  }

  test('takes a name and a setting, and then offers to continue that game', async () => {
    const home = tempFolder();
    const game = atKeyboard(['--seed', '7'], { home });
    expect(await game.until('Quit')).not.toContain('Continue');
    await game.press('nnAdx\x7fa Wad\r', /Name +Ada Wad/);
    await game.press(KEYS.escape, 'Playing as Ada Wad');
    await pickClassic(game, '2');
    await game.until('Zombie');
    await game.press('3', 'HERO QUEST  Ada Wad');
    game.type('wq');
    await game.exited;
    const again = atKeyboard([], { home });
    await again.until(/Continue +Hero Quest \(zombie\), turn 1; saved \d{4}-\d\d-\d\d by Ada Wad/);
    await again.press(KEYS.enter, atTurn(1));
    again.type('q');
    await again.exited;
    call(['monster-run', '--save', 'other'], { home, input: 'roll\n' });
    await atKeyboard([], { home }).until(/Continue +2 saves; the latest is Monster Run, turn 1/);
  });

  test('offers the classic and the deep rules of each game that has both, with a line on each', async () => {
    const games = GAMES;
    const classics = games.filter(({ rules }) => rules === 'classic');
    const deeps = games.filter(({ rules }) => rules === 'deep');
    expect(deeps.length).toBeGreaterThan(0);
    const title = atKeyboard([]);
    await title.until('Quit');
    for (const deep of deeps) {
      const place = classics.findIndex(({ id }) => id === deep.id);
      const screen = await title.press(String(place + 1), /choose the rules[\s\S]*Esc back/);
      expect(screen.replace(/[│\s]+/g, ' ')).toContain(
        `1 Classic ${classics[place].summary} 2 Deep ${deep.summary}`,
      );
      await title.press(KEYS.escape, 'History');
    }
  });

  test("begins a pack's line with a capital, like those above it", async () => {
    const title = atKeyboard([]);
    await title.until('Quit');
    expect(await title.press('3', /choose the rules[\s\S]*Esc back/)).toMatch(/The Hive +Find the gaps/);
  });

  test('remembers a name for later games', async () => {
    const home = tempFolder();
    const title = atKeyboard([], { home });
    await title.until('Quit');
    title.type('nnZoë\rqq');
    await title.exited;
    await atKeyboard(['dungeon'], { home }).until('DUNGEON  Zoë');
    expect(call(['dungeon'], { home }).stdout).not.toContain('Zoë');
  });

  test("takes up today's game where it was left, under the same number as ever", async () => {
    const home = tempFolder();
    run(['monster-run', '--daily', '--save', 'today'], { home, env: fixedDay, input: 'roll' });
    const game = atKeyboard([], { home, env: fixedDay });
    await game.until(/c Continue +Monster Run daily[\s\S]*1 Monster Run/);
    await pickDailyMonsterRun(game);
    await game.until(/MONSTER RUN \(daily .*Turn 1 /);
  });

  test('has the daily game and the scores', async () => {
    const game = atKeyboard([], { env: fixedDay });
    await game.until('Quit');
    await game.press('hh', 'No scores yet.');
    await game.press(KEYS.escape, 'Watch your past games');
    await game.press(KEYS.escape, 'Quit');
    await pickDailyMonsterRun(game);
    await game.until('Goal:');
    game.type('q');
    await game.exited;
    expect(game.screen).toMatch(/Result: unfinished score=0 seed=2026-03-01/);
  });

  test('is in lines for a screen reader, whose game saves itself', async () => {
    const home = tempFolder();
    const game = atKeyboard(['--screen-reader', '--seed', '7'], { home });
    await game.until('Type a key');
    await game.press('settings\rname\rC#3\rback\r', 'Playing as C#3');
    const next = await game.press('3\r', /choose the rules|\(ASDW\)/);
    if (next.includes('choose the rules')) await game.press('classic\r', '(ASDW)');
    await game.press('travel\r', 't 1: Nearest unseen square');
    game.type('t 1\rq\r');
    await game.exited;
    expect(game.screen).toContain('To go on: node bin/monster-quest.js resume dungeon-1');
    expect(jsonLines(call(['resume', '--json'], { home }).stdout)[0].turn).toBe(1);
  });
});

test('a replay plays on the screen, with pause, steps and speed', async () => {
  const record = join(tempFolder(), 'game.replay');
  const { script, frame } = playUntil('dungeon', '7', isOver);
  call(['dungeon', '--seed', '7', '--record', record], { input: script });
  const viewer = atKeyboard(['replay', record]);
  await viewer.until(/Playing at [1-9]/);
  await viewer.press(' ', 'Paused');
  await viewer.press('?', 'Watching a replay');
  await viewer.press('?', 'Paused');
  await viewer.press(KEYS.end, 'The end: won.');
  await viewer.press(KEYS.left.repeat(3), `Paused at ${frame.turn - 3} `);
  await viewer.press(KEYS.right, atTurn(frame.turn - 2));
  await viewer.press(`${KEYS.up} `, /The end: won[\s\S]*speed x2/);
  viewer.type('q');
  expect(await viewer.exited).toBe(0);
});
