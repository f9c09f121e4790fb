import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, call, environment, tempFolder } from './support/command.js';

const read = (path) => readFileSync(path, 'utf8');
const [reading, exercises] = read('docs/tour.md').split('\n## Exercises\n');
const sources = readdirSync('src', { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => read(join('src', path)));

const captured = (text, pattern) => [...text.matchAll(pattern)].map(([, first]) => first);
const blockIn = (text, language) => text.match(new RegExp(`\`\`\`(?:${language})\\n(.*?)\`\`\``, 's'))?.[1];
const filesLinkedIn = (text) => captured(text, /\]\(\.\.\/(src\/[^)]+)\)/g);
const namesIn = (text) => captured(text, /`([A-Za-z.]+)`/g);
const hasWord = (text, word) => new RegExp(`\\b${word}\\b`).test(text);
const unindented = (code) => code.replace(/^ +/gm, '');
const declares = (name) => (source) => new RegExp(`(class|interface) ${name}\\b`).test(source);
const isSubclass = (child, parent) =>
  sources.some((source) => new RegExp(`class ${child}\\b[^{]*extends ${parent}\\b`).test(source));

describe('the turn that the tour follows', () => {
  const steps = reading.split(/^#+ /m).filter((section) => /^\d/.test(section));

  test('goes through ten files', () => {
    expect(steps.flatMap(filesLinkedIn)).toHaveLength(10);
  });

  test('ends as the page says', () => {
    const [, ...args] = blockIn(reading, 'sh').trim().split(' ');
    const [, said] = reading.match(/always says "(.*)"/);
    expect(call(args, { input: 'r\nf\n' }).stdout.split('\n')).toContain(said);
  });

  test.each(steps.map((step) => [filesLinkedIn(step)[0], step]))('quotes %s exactly', (file, step) => {
    for (const excerpt of blockIn(step, 'ts').split('// ...\n'))
      expect(unindented(read(file))).toContain(unindented(excerpt));
  });
});

describe('the names in the tour', () => {
  const isInSource = (name) => {
    const [owner, method] = name.split('.');
    if (method) return sources.filter(declares(owner)).some((source) => source.includes(` ${method}(`));
    return sources.some(/^[A-Z][a-z]/.test(name) ? declares(name) : (source) => hasWord(source, name));
  };

  test('are all in the source', () => {
    const names = namesIn(reading).filter((name) => !['Map', 'Iterable'].includes(name));
    expect(names).toContain('Creature.attack');
    expect(names.filter((name) => !isInSource(name))).toEqual([]);
  });

  test('are in the files that the table of ideas and the other games point to', () => {
    const lines = reading.split('\n').filter((line) => /^(\| |In \w+( Quest)?'s ).*\.\.\/src/.test(line));
    expect(lines).toHaveLength(10);
    for (const line of lines) {
      const code = filesLinkedIn(line).map(read).join('\n');
      expect(namesIn(line).filter((name) => !hasWord(code, name))).toEqual([]);
    }
  });

  test('extend the classes that they are said to', () => {
    const said = [...reading.matchAll(/`(\w+)` extends `(\w+)`/g)].map(([, child, parent]) => [
      child,
      parent,
    ]);
    const rows = captured(reading, /^\| (`.*)/gm).map(namesIn);
    const listed = rows.flatMap(([parent, ...children]) => children.map((child) => [child, parent]));
    expect([said.length, listed.length]).toEqual([3, 11]);
    expect([...said, ...listed].filter(([child, parent]) => !isSubclass(child, parent))).toEqual([]);
  });
});

const LEECH = `class Leech extends Monster {
  attack(target, luck) {
    const blow = super.attack(target, luck);
    this.heal(blow.damage);
    return blow;
  }
}
`;

const LICH = `class Lich extends Boss {
  constructor(health, hasRisen = false) {
    super({ ...RAT, name: 'Morwen' }, HERE, health);
    this.hasRisen = hasRisen;
  }
  onDefeated() {
    if (!this.hasRisen) this.heal(4);
    this.hasRisen = true;
  }
}
`;

/** Each edit replaces some of the text that the student starts with. */
const SOLUTIONS = [
  {
    file: 'zombie.yaml',
    edits: [
      ['monsters:', 'monsters:\n  zombie: { name: Zombie, symbol: z, power: 3 }'],
      ['SiiiiiiF', 'SzzzzzzF'],
    ],
  },
  {
    file: 'bot.js',
    edits: [
      ["'ignore'", "'take'"],
      ["'fight'", "frame.view.treat > 0 ? 'boost' : 'fight'"],
    ],
  },
  {
    file: 'shield.js',
    edits: [
      [
        'const RAT',
        'const SHIELD = { strikesBack: false, resist: (_, luck) => luck.roll(new Dice(1, 6)) };\n$&',
      ],
      ["name: 'Rat',", '$& defence: SHIELD,'],
    ],
  },
  {
    file: 'leech.js',
    edits: [
      ['class King', `${LEECH}$&`],
      ['new Monster(RAT', 'new Leech(RAT'],
    ],
  },
  {
    file: 'lich.js',
    edits: [
      ['class King', `${LICH}$&`],
      [
        'foeIn(room, health) {',
        'foeIn(room, health, hasRisen) {\n  if (room === 1) return new Lich(health, hasRisen);',
      ],
      ['this.state.foeHealth)', 'this.state.foeHealth, this.state.hasRisen)'],
      ['foeHealth: this.foe.health', '$&, hasRisen: this.foe.hasRisen'],
    ],
  },
];

(process.platform === 'win32' ? describe.skip : describe)('the exercises', () => {
  const sections = exercises.split('\n### ').slice(1);

  /** What these commands print when they are typed in this folder. */
  function printedBy(commands, cwd) {
    const script = `monster-quest() { "$NODE" "$BIN" "$@"; }\n${commands}`;
    const env = environment({ env: { NODE: process.execPath, BIN } });
    return spawnSync('bash', ['-c', script], { cwd, env, encoding: 'utf8' }).stdout.split('\n');
  }

  /** Sets an exercise up as its section says. Gives a function from edits to the lines that the check misses. */
  function checkOf(file) {
    const section = sections.find((text) => text.includes(file));
    const folder = tempFolder();
    const [command] = captured(section, /`(monster-quest new .*?)`/g);
    if (command) printedBy(command, folder);
    const start = command ? read(join(folder, file)) : blockIn(section, 'yaml|js');
    const expected = blockIn(section, 'text').trim().split('\n');
    return (edits) => {
      const edited = edits.reduce((text, [before, after]) => text.replace(before, after), start);
      writeFileSync(join(folder, file), edited);
      const printed = printedBy(blockIn(section, 'bash'), folder);
      return expected.filter((line) => !printed.includes(line));
    };
  }

  test('each have a solution', () => {
    expect(sections).toHaveLength(SOLUTIONS.length);
  });

  test.each(SOLUTIONS)('$file passes its check only once it is solved', ({ file, edits }) => {
    const linesMissingAfter = checkOf(file);
    expect(linesMissingAfter([])).not.toEqual([]);
    expect(linesMissingAfter(edits)).toEqual([]);
  });

  test('a Lich whose rising is not saved fails the check', () => {
    const { file, edits } = SOLUTIONS.at(-1);
    expect(checkOf(file)(edits.slice(0, -1))).toEqual(['lich.js is valid.']);
  });
});
