import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Keyboard } from '../../src/ui/terminal/keyboard.js';
import { call, tempFolder } from '../support/command.js';
import { atKeyboard, atTurn, KEYS } from '../support/keyboard.js';
import { playUntil } from '../support/scripts.js';
import { DUNGEON, resumedAt, saved, started } from './support.js';

test.each([
  ['the number pad', '6428'],
  ['the number pad in application mode', '\x1bOv\x1bOt\x1bOr\x1bOx'],
  ['a Russian keyboard', 'вФыц'],
])('%s walks right, left, down and up', async (_, keys) => {
  const { game, home } = await started(['dungeon', '--seed', '3']);
  game.type(`${keys}q`);
  await game.exited;
  expect(call(['replay', '--script'], { home }).stdout).toMatch(/\nright\nleft\ndown\nup\n$/);
});

test('a held pad key picks nothing in the menu that it runs into, though a digit does', async () => {
  const { keys, frame } = playUntil('hero-quest', '7', ({ phase }) => phase === 'battle');
  const onPad = keys.replace(/[wasd]$/, (letter) => ({ w: 8, a: 4, s: 2, d: 6 })[letter]);
  const { game, home } = await started(['hero-quest', '--seed', '7', '--no-animation']);
  game.type(`${onPad}2468\x1bOqq`);
  await game.exited;
  const { turn, events } = saved(home);
  expect([turn, events[0]]).toMatchObject([frame.turn + 1, { type: 'attack', by: 'hero' }]);
});

describe.each(['zqsd', 'vi'])('--keys %s', (set) => {
  test.each(['monster-run', 'dungeon', 'hero-quest'])('wins %s, and quits', async (mode) => {
    const keyboard = new Keyboard(set);
    const { keys, frame } = playUntil(mode, '7', ({ status }) => status !== 'playing');
    const { game } = await started([mode, '--seed', '7', '--no-animation', '--keys', set]);
    const quit = keyboard.keyFor('q');
    const screen = await game.press(
      [...keys].map((key) => keyboard.keyFor(key)).join(''),
      `${quit} quit, with`,
    );
    expect(screen).toContain(`Score ${frame.view.score}:`);
    expect(screen).toContain(`${quit} Quit`);
    game.type(quit);
    expect(await game.exited).toBe(0);
  });
});

test('the keys below the game, its hints and its help page show the keys to press', async () => {
  const { game } = await started(['hero-quest', '--seed', '7', '--keys', 'vi']);
  expect(game.screen).toMatch(/s journal[\s\S]*HJKL\/arrows move {2}a hint/);
  await game.press('a', /Press a\s[\s\S]*again/);
  await game.press('a', /Hint \([hjkl]\)/);
  await game.press(`?${KEYS.end}`, /HJKL, arrows[\s\S]*│ s +Journal[\s\S]*│ a +A hint/);
});

test('a menu shows a choice under the key that it has moved to', async () => {
  const { game, frame } = await resumedAt('dungeon', ({ phase }) => phase === 'friendly', {
    flags: ['--keys', 'vi'],
  });
  expect(game.screen).toContain('d Leave');
  expect(await game.press('lld', 'You leave')).toMatch(atTurn(frame.turn + 1));
});

test('keys chosen at the title menu work at once and are remembered, unless the flag says otherwise', async () => {
  const home = tempFolder();
  const title = atKeyboard([], { home });
  await title.until('Quit');
  await title.press('n', /Keys +Walk with WASD/);
  await title.press('k2', 'Walk with ZQSD');
  await title.press('nqaz\r', /Name +qaz/);
  await title.press('a', 'a Quit');
  title.type('a');
  expect(await title.exited).toBe(0);
  const { game } = await started(DUNGEON, { home });
  await game.press('dq', /Turn 2 [\s\S]*ZQSD.*a save and quit/);
  expect((await started([...DUNGEON, '--keys', 'wasd'], { home })).game.screen).toContain('WASD');
});

test('a keys.txt that names no keys is passed over', async () => {
  const home = tempFolder();
  writeFileSync(join(home, 'keys.txt'), 'dvorak\n');
  expect((await started(DUNGEON, { home })).game.screen).toContain('WASD');
});

test('--keys goes wherever display flags do, changes no line or Frame, and names its values', () => {
  for (const args of [DUNGEON, [...DUNGEON, '--json'], ['saves'], ['scores']]) {
    const options = { input: 'd\nw\n', home: tempFolder() };
    expect(call([...args, '--keys', 'vi'], options)).toEqual(call(args, options));
    expect(call(['--keys', 'vi', ...args], options).status).toBe(0);
  }
  expect(call([...DUNGEON, '--keys', 'emacs'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('wasd, zqsd, vi'),
  });
});
