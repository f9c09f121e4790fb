import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, tempFolder } from '../support/command.js';
import { atTurn, KEYS } from '../support/keyboard.js';
import { playUntil } from '../support/scripts.js';

import { DUNGEON, resumedAt, saved, started } from './support.js';

test('WASD in either case and the arrows all walk, and a burst of 200 loses none', async () => {
  const { game } = await started(DUNGEON);
  await game.press(`daDA${KEYS.right}${KEYS.left}\x1bOC\x1bOD`.repeat(25), atTurn(200));
});

test('a burst of 200 loses none across battles, talks and the store', async () => {
  const { keys, frame } = playUntil('hero-quest', '7', ({ turn }) => turn === 200);
  const { game, home } = await started(['hero-quest', '--seed', '7']);
  game.type(`${keys}q`);
  await game.exited;
  expect(saved(home)).toMatchObject({ turn: 200, view: frame.view });
});

test('a held movement key picks nothing in the menu that it runs into', async () => {
  const { keys, frame } = playUntil('hero-quest', '7', ({ phase }) => phase === 'battle');
  const { game, home } = await started(['hero-quest', '--seed', '7', '--no-animation']);
  game.type(`${keys}${'wasdWASD'.repeat(5)}${KEYS.down.repeat(3)}\rq`);
  await game.exited;
  const { turn, events } = saved(home);
  expect([turn, events[0]]).toMatchObject([frame.turn + 1, { type: 'attack', by: 'hero' }]);
});

test('Space only skips an animation, and another key skips it and acts', async () => {
  const race = ['monster-run', '--seed', '7', '--board', `S${'.'.repeat(40)}F`];
  for (const [keys, flags, turns] of [
    ['r ', [], 1],
    ['r\r', [], 1],
    ['rr', [], 2],
    ['r ', ['--no-animation'], 2],
  ]) {
    const { game, home } = await started([...race, ...flags]);
    game.type(`${keys}q`);
    await game.exited;
    expect(saved(home).turn).toBe(turns);
  }
});

test('an animation plays and ends by itself, unless animations are off', async () => {
  for (const flags of [[], ['--no-animation']]) {
    const { game } = await started(['monster-run', '--seed', '7', ...flags]);
    await game.press('r', /Turn 1 [\s\S]*choose/);
    expect(game.raw.includes('skip')).toBe(flags.length === 0);
  }
});

test('keys typed ahead do not carry the player past the end screen', async () => {
  const { game } = await started(['monster-run', '--board', 'SF']);
  await game.press('rgnb', 'YOU WON');
  await game.press('v', 'Luck and decisions');
  expect(game.raw.match(/Goal/g)).toHaveLength(1);
});

test('an arrow typed ahead into a list that was asked for moves its pointer', async () => {
  const { game } = await started(DUNGEON);
  await game.press(`${KEYS.right}t${KEYS.down}`, '► 2 ');
  await game.press(KEYS.escape, 'x explore');
  expect(game.screen).toMatch(atTurn(1));
});

test('a step into a wall says so, and takes no turn', async () => {
  const { game } = await started(DUNGEON);
  expect(await game.press('a', /wall is|a wall|The wall/i)).toMatch(atTurn(0));
});

test('a step repaints a few cells, and never the whole screen', async () => {
  const { game } = await started(DUNGEON);
  const before = game.raw.length;
  await game.press('d', 'You hear 3');
  expect(Buffer.byteLength(game.raw.slice(before))).toBeLessThan(400);
});

test('a page replaces the screen all at once, however its bytes are split on the way', async () => {
  const { game } = await started(['monster-run', '--board', 'SF', '--no-animation']);
  const receive = game.receive.bind(game);
  game.receive = (data) => {
    for (const character of data) receive(character);
  };
  await game.press('r', 'YOU WON');
  const page = await game.press('v', 'Luck and decisions');
  expect(page).toContain('Esc back');
  expect(page).not.toContain('YOU WON');
});

test('a move that has been seen survives kill -9, and the slot is free again', async () => {
  const { game, home } = await started(DUNGEON);
  await game.press('dad', atTurn(3));
  expect(call(['resume', 'dungeon-1'], { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('in use'),
  });
  game.kill('SIGKILL');
  await game.exited;
  expect(saved(home).turn).toBe(3);
});

test('a game that cannot be saved says so, goes on, and exits with 1', async () => {
  const home = join(tempFolder(), 'a-file');
  writeFileSync(home, '');
  const { game } = await started(DUNGEON, { home });
  await game.press('dad', /Turn 3 [\s\S]*Not saved!/);
  game.type('q');
  expect(await game.exited).toBe(1);
  expect(game.screen).toContain('not kept');
});

test('a score that is saved late joins the table on the end screen', async () => {
  const { game, home } = await started(['monster-run', '--board', 'SF', '--no-animation']);
  writeFileSync(join(home, 'scores'), '');
  expect(await game.press('r', /Not saved![\s\S]*YOU WON/)).not.toContain('★ 1');
  rmSync(join(home, 'scores'));
  expect(await game.until('★ 1')).not.toContain('Not saved!');
});

test('two choices that drink the same potion share a row, and either key takes it', async () => {
  const isThirsty = ({ phase, view: { hero } }) =>
    phase === 'battle' &&
    hero.health < 100 &&
    hero.items.includes('super-potion') &&
    !hero.items.includes('potion');
  const { game, frame } = await resumedAt('hero-quest', isThirsty);
  expect(await game.until(/u Super Potion/)).not.toMatch(/p Potion/);
  expect(await game.press('p', atTurn(frame.turn + 1))).toMatch(/You \w+ a Super Potion/);
});
