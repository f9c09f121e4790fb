import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { jest } from '@jest/globals';
import { Palette } from '../../src/text/palette.js';
import { askMenu } from '../../src/ui/screen/ask-menu.js';
import { askStep, WalkingFilter } from '../../src/ui/screen/ask-step.js';
import { KeyQueue } from '../../src/ui/terminal/key-queue.js';
import { Keyboard } from '../../src/ui/terminal/keyboard.js';
import { Painter } from '../../src/ui/terminal/painter.js';
import { rulesetOf } from '../support/playing.js';
import { typing } from './window.js';

let device;
jest.unstable_mockModule('../../src/ui/terminal/device.js', () => ({
  Device: class {
    size = { columns: 80, rows: 24 };
    constructor(listener) {
      device = listener;
    }
    write() {}
  },
}));
const { Terminal } = await import('../../src/ui/terminal/terminal.js');

const newTerminal = () => new Terminal(new Painter(new Palette(0), true), new Keyboard('wasd'));
const press = (...names) => {
  for (const name of names) device.onInput({ name, text: '' });
};
const frame = rulesetOf('dungeon').start({ seed: '7' }).frame();
const step = (terminal) => askStep(terminal, { frame, walkingFilter: new WalkingFilter() });

afterEach(() => jest.restoreAllMocks());

describe('the source of the ui', () => {
  const files = readdirSync('src/ui', { recursive: true }).filter((name) => name.endsWith('.ts'));
  const holding = (pattern) =>
    files
      .filter((name) => pattern.test(readFileSync(join('src/ui', name), 'utf8')))
      .map((name) => name.replaceAll(sep, '/'))
      .sort();

  test('touches the key queue, and feeds or cancels a prompt, only in the terminal layer', () => {
    expect(holding(/KeyQueue|waitForKey|takeKey/)).toEqual(['terminal/key-queue.ts', 'terminal/terminal.ts']);
    expect(holding(/runPrompt\(/)).toEqual(['terminal/terminal.ts']);
    expect(holding(/emit\('keypress'|AbortController/)).toEqual(['terminal/prompt.ts']);
  });

  test('gives the screens keys only inside inquirer prompts', () => {
    const screens = (pattern) => holding(pattern).filter((name) => name.startsWith('screen/'));
    const prompts = ['ask-key', 'ask-menu', 'ask-step', 'ask-text', 'reader'];
    expect(screens(/= createPrompt</)).toEqual(prompts.map((name) => `screen/${name}.ts`));
    expect(screens(/\bKey\b|useKey\(/)).toEqual(screens(/= createPrompt</));
    expect(screens(/stdin|node:readline|device\.js/)).toEqual([]);
  });

  test('imports nothing lazily', () => {
    expect(holding(/\bimport\(/)).toEqual([]);
  });
});

test('each prompt takes only its own keys from a burst', async () => {
  const terminal = newTerminal();
  const rows = [...'xyz'].map((id) => ({ id, label: id }));
  press('d', 'down', 'down', 'enter', 'left', '?');
  expect((await step(terminal)).id).toBe('right');
  expect((await askMenu(terminal, { rows, start: 0, show() {} })).row.id).toBe('z');
  expect((await step(terminal)).id).toBe('left');
  expect(await step(terminal)).toBe('?');
});

test('an interruption closes the prompt, which leaves no handler of signals behind', async () => {
  const terminal = newTerminal();
  const before = process.listenerCount('SIGTERM');
  const asked = step(terminal);
  expect(process.listenerCount('SIGTERM')).toBe(before + 1);
  press('ctrl-c');
  await expect(asked).rejects.toThrow('SIGINT');
  expect(process.listenerCount('SIGTERM')).toBe(before);
});

async function picked(hotkeys, typed) {
  const rows = hotkeys.map((hotkey, index) => ({ id: `row-${index + 1}`, label: 'Row', hotkey }));
  return (await askMenu(typing(...typed), { rows, start: 0, show() {} })).row.id;
}

test('among ten rows, 1 waits for a second digit only if a row may be picked by one', async () => {
  expect(await picked([...'1234pthnkq'], '10')).toBe('row-1');
  expect(await picked(Array(10).fill(undefined), '10')).toBe('row-10');
});

test('a digit takes the row that shows it, wherever that row is', async () => {
  expect(await picked([...'c12'], '1')).toBe('row-2');
});

describe('a Space that is too late to skip', () => {
  test.each([
    ['space', 299, undefined],
    ['space', 300, 'space'],
    ['enter', 1, 'enter'],
  ])('of %s at %i ms, what is left is %s', (name, at, left) => {
    const queue = new KeyQueue();
    queue.ignoreSpaceUntil(300);
    queue.push({ name, at });
    expect(queue.peek()?.name).toBe(left);
  });

  test.each(['space', 'r'])('is not a Space that follows %s', (name) => {
    const queue = new KeyQueue();
    queue.ignoreSpaceUntil(300);
    queue.push({ name, at: 1 });
    queue.shift();
    queue.push({ name: 'space', at: 2 });
    expect(queue.peek().at).toBe(2);
  });

  test.each([
    ['ran out', [], 299, 'x'],
    ['ran out', [], 300, 'space'],
    ['was skipped', ['space'], 1, 'space'],
  ])('after a pause that %s with %j, a Space at %i ms and an x give %s', async (_, skip, at, left) => {
    const terminal = newTerminal();
    const clock = jest.spyOn(performance, 'now').mockReturnValue(0);
    await terminal.pause(0);
    const pause = terminal.pause(0);
    press(...skip);
    expect(await pause).toBe(skip.length === 0);
    clock.mockReturnValue(at);
    press('space', 'x');
    expect(await step(terminal)).toBe(left);
  });
});
