import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { preloading, run, tempFolder } from '../support/command.js';
import { atKeyboard, atShell, atTurn } from '../support/keyboard.js';
import { DUNGEON, saved, started } from './support.js';

const ASCII = /^[ -~\n]*$/;

test.each([
  ['on the screen', '', 'save and quit', 'dd', atTurn(2)],
  ['in lines', '--plain', '(ASDW)', 'd\rd\r', 'You hear 3'],
])('closing the terminal %s saves, and ends with 129', async (_, flag, ready, keys, moved) => {
  const home = tempFolder();
  const status = join(home, 'status');
  const shell = await atShell({ home });
  const script = `trap : HUP; $MQ dungeon --seed 7 ${flag}; echo $? > ${status}.new; mv ${status}.new ${status}`;
  await shell.press(`exec sh -c '${script}'\r`, ready);
  await shell.press(keys, moved);
  shell.process.destroy();
  while (!existsSync(status)) await setTimeout(20);
  expect(readFileSync(status, 'utf8')).toBe('129\n');
  expect(saved(home).turn).toBeGreaterThan(0);
});

test('a locale that is not UTF-8 gets ASCII, on the screen and in the bars of simulate', async () => {
  const env = { LC_ALL: 'en_GB.ISO-8859-1' };
  const { game } = await started(DUNGEON, { env });
  expect(game.raw.replaceAll('\x1b', '')).toMatch(ASCII);
  const simulate = ['simulate', 'monster-run', '--games', '20', '--seed', '7'];
  expect(run(simulate, { env }).stdout).toBe(run(simulate).stdout.replaceAll('█', '#'));
  expect(run(simulate).stdout).toContain('█');
});

test('a terminal that draws ambiguous characters wide is redrawn in ASCII', async () => {
  const [wide, ascii] = [atKeyboard(DUNGEON), atKeyboard([...DUNGEON, '--ascii'])];
  wide.terminal.unicode.register({
    version: 'wide',
    wcwidth: (code) => (code > 0x7f ? 2 : 1),
    // The width is kept in the second and third bits.
    charProperties: (code) => (code > 0x7f ? 2 : 1) << 1,
  });
  wide.terminal.unicode.activeVersion = 'wide';
  const expected = await ascii.until('save and quit');
  expect(await wide.until((screen) => screen === expected)).toMatch(ASCII);
});

test('a terminal that never answers is played on as it is', async () => {
  const game = atKeyboard(DUNGEON);
  game.answer = () => {};
  await game.until('save and quit');
  expect(await game.press('d', atTurn(1))).toContain('╭');
  game.type('q');
  expect(await game.exited).toBe(0);
});

test('with no alternate screen, the goodbye has the window to itself', async () => {
  const game = atKeyboard(DUNGEON);
  for (const final of 'hl')
    game.terminal.parser.registerCsiHandler({ prefix: '?', final }, ([mode]) => mode === 1049);
  await game.until('save and quit');
  await game.press('d', atTurn(1));
  expect(game.onAlternateScreen).toBe(false);
  game.type('q');
  await game.exited;
  expect(game.screen.trimEnd()).toMatch(/^Saved\. .*\nResult: unfinished.*$/);
});

test('the screen works on a Node with small ICU, where Intl.Segmenter crashes', async () => {
  const env = preloading(
    `Intl.Segmenter.prototype.segment = () => process.kill(process.pid, 'SIGKILL');
    const variables = { ...process.config.variables, icu_small: true };
    Object.defineProperty(process, 'config', { value: { ...process.config, variables } });`,
  );
  const game = atKeyboard(['--name', 'José'], { env });
  await game.until('Playing as José');
  await game.press('nnZoë 勇\r', /Name +Zoë 勇/);
});
