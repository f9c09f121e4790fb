import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { withChanges } from '../src/storage/replays/changes.js';
import { jsonLines, run } from './support/command.js';
import { PAGES } from './support/manual.js';

const read = (path) => readFileSync(path, 'utf8');

test('the example of JSON mode is real output', () => {
  const shown = JSON.parse(read('docs/scripting.md').match(/```json\n([^`]*)```/)[1]);
  const args = [shown.mode, '--seed', shown.seed, '--board', shown.view.board, '--json'];
  expect(jsonLines(run(args, { input: 'roll' }).stdout)[1]).toEqual(shown);
});

test("the arena page gives Dungeon's real limit", () => {
  const [, limit] = read('docs/arena.md').match(/Dungeon's limit is ([\d,]+) points/);
  const { stdout } = run(['arena', 'dungeon', 'best', 'random', '--games', '1', '--json']);
  expect(JSON.parse(stdout).limit).toBe(Number(limit.replace(',', '')));
});

test("the examples of a replay's changes do what the page says", () => {
  const examples = [...read('docs/files.md').matchAll(/^\| `(\{.*\})` \|/gm)];
  const before = { view: { score: 0, treat: 1 }, choices: [{ id: 'roll' }], outcome: { scoreParts: [] } };
  expect(examples.map(([, changes]) => withChanges(before, JSON.parse(changes)))).toEqual([
    { ...before, view: { score: 3, treat: 1 } },
    { ...before, choices: [{ id: 'roll', label: 'Roll' }] },
    { ...before, outcome: { cause: 'escaped' } },
    { view: before.view, choices: before.choices },
  ]);
});

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .trim()
      .replaceAll(' ', '-');
  const broken = [...read(page).matchAll(/\]\(([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    return (
      !existsSync(target) ||
      (anchor &&
        !read(target)
          .match(/^#+ .*/gm)
          .map(anchorOf)
          .includes(anchor))
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('every class in the design diagrams exists, and extends what is drawn', () => {
  const files = readdirSync('src', { recursive: true }).filter((path) => path.endsWith('.ts'));
  const source = files.map((path) => read(`src/${path}`)).join('\n');
  const arrows = [...read('docs/design.md').matchAll(/(\w+) <\|(--|\.\.) (\w+)/g)];
  const declared = ([, parent, line, child]) =>
    new RegExp(
      `(class|interface) ${child}\\b[^{]*${line === '--' ? 'extends' : 'implements'} ${parent}\\b`,
    ).test(source);
  const classes = [...read('docs/design.md').matchAll(/^ {4}class (\w+)/gm)].map(([, name]) => name);
  expect(classes.length).toBeGreaterThan(5);
  expect(classes.filter((name) => !new RegExp(`(class|interface) ${name}\\b`).test(source))).toEqual([]);
  expect(arrows.length).toBeGreaterThan(20);
  expect(arrows.filter((arrow) => !declared(arrow)).map(([text]) => text)).toEqual([]);
});
