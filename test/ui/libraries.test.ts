import { PassThrough } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import select from '@inquirer/select';
import boxen from 'boxen';
import { plainText, toned } from '../../src/engine/line.js';
import { fromMarkup, toMarkup } from '../../src/text/markup.js';
import { askMenu } from '../../src/ui/screen/ask-menu.js';
import { askText } from '../../src/ui/screen/ask-text.js';
import { drawPanel } from '../../src/ui/screen/panel.js';
import { Canvas } from '../../src/ui/terminal/canvas.js';
import { menuAfter, typing } from './window.js';

test("a menu is what inquirer's own select renders for the same keys, scrolling included", async () => {
  const labels = [...'ABCDEFGHI'];
  const [input, output] = [new PassThrough(), new PassThrough()];
  const choices = labels.map((label, value) => ({ value, name: `${value + 1} ${label}` }));
  const theme = { icon: { cursor: '►' } };
  const stock = select({ message: 'Pick', choices, pageSize: 4, loop: false, theme }, { input, output });
  const rows = labels.map((label) => ({ id: label, label }));
  const pressed = [];
  for (const name of ['down', 'down', 'down', 'down', 'down', 'up']) {
    output.read();
    input.emit('keypress', '', { name });
    pressed.push(name);
    const menu = await menuAfter(rows, ...pressed);
    const page = stripVTControlCharacters(String(output.read())).split('\n').slice(1, 5);
    const above = labels.indexOf(page[0].at(-1));
    const more = `${above > 0 ? `  ↑ ${above} more` : ''}  ↓ ${5 - above} more`;
    expect(menu.lines(40, 5).map(plainText)).toEqual([...page, more]);
  }
  input.emit('keypress', '', { name: 'enter' });
  const answer = await askMenu(typing(...pressed, 'enter'), { rows, start: 0, show() {} });
  expect([answer.cursor, answer.row.id, await stock]).toEqual([4, 'E', 4]);
});

test('the cursor goes round from either end of a list, and the list stays in order', async () => {
  const rows = [...'ABCDEFGHI'].map((label) => ({ id: label, label }));
  const after = async (...keys) => (await menuAfter(rows, ...keys)).lines(40, 5).map(plainText);
  expect(await after('up')).toEqual(['  6 F', '  7 G', '  8 H', '► 9 I', '  ↑ 5 more']);
  expect(await after('up', 'down')).toEqual(['► 1 A', '  2 B', '  3 C', '  4 D', '  ↓ 5 more']);
});

test('a name is edited in the middle, with the caret shown', async () => {
  const window = typing('A', 'a', 'ctrl-d', 'left', 'd', 'enter');
  const shown = [];
  expect(await askText(window, (field) => shown.push(plainText(field)))).toBe('Ada');
  expect([shown[0], shown.at(-1)]).toEqual(['►  █', '►  Ad│a']);
});

test("a panel is boxen's box around its content, which keeps its tones", () => {
  const canvas = new Canvas(20, 4);
  drawPanel(canvas, 0, 0, {
    title: 'Bag',
    tone: 'metal',
    width: 18,
    lines: [['a ', toned('bad', 'bomb')], '  勇'],
  });
  const stock = boxen('a bomb\n  勇', {
    title: 'Bag',
    width: 20,
    padding: { left: 1, right: 1 },
    borderStyle: 'round',
  });
  expect(canvas.rows.map(({ cells }) => cells.glyphs.join('')).join('\n')).toBe(stock);
  expect(canvas.rows[1].cells.tones.slice(0, 5)).toEqual(['metal', undefined, undefined, undefined, 'bad']);
});

test("a user's text passes through markup as text, and can't forge a tone or a row", () => {
  const lines = fromMarkup(toMarkup([[toned('good', 'a'), '\x1b[38;5;0mb\n']]));
  expect(lines).toEqual([['', toned('good', 'a'), '?[38;5;0mb?']]);
});
