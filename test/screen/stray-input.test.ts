import { setTimeout } from 'node:timers/promises';
import { call, jsonLines, preloading } from '../support/command.js';
import { atKeyboard, atTurn, KEYS } from '../support/keyboard.js';
import { DUNGEON, resumedAt, saved, started } from './support.js';

const pasted = (text) => `\x1b[200~${text}\x1b[201~`;

test('the wheel is told to send no arrows, once its mode is saved, and a paste to come in brackets', async () => {
  const { game } = await started(DUNGEON);
  expect(game.raw).toContain('\x1b[?1007s\x1b[?1007l');
  expect(game.terminal.modes.bracketedPasteMode).toBe(true);
});

test('a paste makes no move and says so, while the keys around it count', async () => {
  const { game, home } = await started(DUNGEON);
  expect(await game.press(pasted('what a sad day'), 'Pasted text is ignored')).toMatch(atTurn(0));
  await game.press(`d${pasted('a\rq')}d`, /Turn 2 [\s\S]*save and quit/);
  game.type('q');
  await game.exited;
  expect(saved(home).turn).toBe(2);
});

test('a key with Alt makes no move, picks nothing and types nothing', async () => {
  const withAlt = '\x1bd\x1bq\x1b1\x1b\r\x1b[1;3C\x1b\x1b[C';
  const { game, home } = await started(DUNGEON);
  game.type(`${withAlt}dq`);
  await game.exited;
  expect(saved(home).turn).toBe(1);
  const title = atKeyboard([]);
  await title.until('Quit');
  await title.press(`${withAlt}nnA${withAlt}da\r`, /Name +Ada /);
});

test('a name can be pasted, but not a pick from the title menu', async () => {
  const game = atKeyboard([]);
  await game.until('Quit');
  await game.press(pasted('1q'), 'Pasted text is ignored');
  await game.press(`nn${pasted('Ада\nWad\n')}ц\r`, /Name +Ада Wadц/);
});

test('an arrow that comes in two parts is an arrow, and mouse reports buy nothing', async () => {
  // The game waits ten times as long for the second part, which a busy machine may send late.
  const env = preloading(`
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (act, delay, ...rest) => setTimeout(act, 10 * delay, ...rest);`);
  const { game, frame } = await resumedAt('hero-quest', ({ phase }) => phase === 'shop', { env });
  expect(game.screen).toMatch(/► +1 /);
  game.type(`\x1b[<64;37;18M\x1b[M\x2023${KEYS.escape}`);
  await setTimeout(80);
  expect(await game.press('[B', /► +2 /)).toMatch(atTurn(frame.turn));
  await game.press(KEYS.escape, atTurn(frame.turn + 1));
});

test('the first h says what a hint costs, and marks nothing', async () => {
  const marksAfter = async (keys, shown) => {
    const { game, home } = await started(['monster-run', '--board', 'SF', '--no-animation']);
    await game.press(keys, shown);
    await game.press('r', 'YOU WON');
    return jsonLines(call(['scores', '--json'], { home }).stdout)[0].scores[0].marks;
  };
  expect(await marksAfter('h', 'A hint keeps')).toEqual(['custom']);
  expect(await marksAfter('hh', 'Hint (r)')).toEqual(['custom', 'hints']);
});
