import { call } from '../support/command.js';
import { fileOf, problemsIn, rulesetWith, warningsIn, ZOMBIES } from './support.js';

/** The line given is the third. */
const lane = (line) =>
  `game: monster-run\nboard: S.z.F\n${line}\nmonsters:\n  zombie: { name: Zombie, symbol: z, power: 3 }\n`;
/** The lines given begin at the fourth. */
const zombie = (...lines) =>
  `game: monster-run\nmonsters:\n  zombie:\n${lines.map((line) => `    ${line}\n`).join('')}`;
const deep = (rest) => `game: dungeon\nrules: deep\n${rest}`;

describe('a slip is given its line, its cause and its fix', () => {
  test.each([
    [lane("name: 'Zombie's Lane'"), /^3: The apostrophe .* Write: name: "Zombie's Lane"$/],
    [lane("text: { place: 'Bob's', goal: Run }"), /^3: The apostrophe .* place: "Bob's", goal/],
    [lane('name: "Zombie Lane'), /^3: The quote is never closed. Write: name: "Zombie Lane"$/],
    [lane("name: 'Zombie Lane"), /^3: The quote is never closed/],
    [lane('text: { place: "Lane, goal: Run }'), /^3: The quote is never closed.* "Lane", goal/],
    [lane('name: “Part 2: The Return”'), /^3: Curly quotes.* Write: name: "Part 2: The Return"$/],
    [lane('name: Part 2: The Return'), /^3: Text with a colon .* Write: name: "Part 2: The Return"$/],
    [lane('name: "Big" Bob'), /^3: .* Write: name: '"Big" Bob'$/],
    [lane('name: "The "Big" One"'), /^3: .* Write: name: 'The "Big" One'$/],
    [lane('name: @home'), /^3: Text that begins with this character .* "@home"$/],
    [lane('name: [Draft] Lane'), /^3: Text that begins with this character .* "\[Draft\] Lane"$/],
    [lane('text: { place: Lane #2, goal: Run }'), /^3: A # after a space .* "Lane #2", goal/],
    [lane('text: { place: Lane goal: Run }'), /^3: A comma is missing/],
    [lane('text: { place: Lane'), /^3: A bracket on this line is never closed/],
    [lane('runBack = 4'), /^3: The key has no colon after it. Write: runBack: 4$/],
    [lane('hero'), /^3: The key has no colon/],
    [lane('runBack:4'), /^3: There is no space after the colon. Write: runBack: 4$/],
    [lane('hero: { treat:candy }'), /^3: .*Put a space after the colon: treat: candy$/],
    [lane('hero:\n  treat:candy'), /^4: There is no space after the colon. Write: treat: candy$/],
    ['game:dungeon', /^1: There is no space after the colon/],
    [
      zombie('name: Zombie', 'symbol: z', 'power:3'),
      /^6: There is no space after the colon. Write: power: 3$/,
    ],
    [zombie('name:Zombie', 'symbol: z', 'power: 3'), /^4: There is no space after the colon/],
    [
      zombie('name: Zombie', '  symbol: z', 'power: 3'),
      /^5: This line is indented by 6, and the line above by 4/,
    ],
    [
      zombie('  name: Zombie', 'symbol: z', 'power: 3'),
      /^4: This line is indented by 6, and the line below by 4/,
    ],
    [zombie('name: Zombie', 'symbol: #', 'power: 3'), /^5: This is empty, since a # begins a comment/],
    [zombie('name: #1 Fan', 'symbol: z', 'power: 3'), /^4: .*cut short.* "#1 Fan"$/],
    ['game: hero-quest\nhero:\n  items:\n    - potion\n    -bomb\n', /^5: There is no space after the dash/],
    [deep('map:\n  #########\n  #@.b.b.S#\n  #########\n'), /^3: A drawing needs a \|.* Write: map: \|$/],
    [deep('map:\n  .@.b..\n  ..b.b.\n  .....S\n'), /^3: A drawing needs a \|/],
    [deep('map: >\n  .@.b..\n  ..b.b.\n  .....S\n'), /^3: A drawing needs a \|/],
    [deep('map: |\n    #####\n  ###.b.###\n  #@.b.b.S#\n'), /^4: The first row .* indented further/],
    [deep('map: |\n    .....\n  ...b...\n  @.b.b.S\n'), /^4: The first row .* indented further/],
    [deep('map: |\n#####\n#@.S#\n#####\n'), /^4: The rows of a drawing must be indented/],
    [
      deep('breeds:\n  marker: { name: Marker, symbol: K, health: 18, power: 3 }'),
      /^4: breeds.marker is new, so it needs moves, summary and habit.*"like: marcher"/,
    ],
    [
      'game: hero-quest\nfoes:\n  gorm: { health: 60 }',
      /^3: foes.gorm does not exist.* Gorm.* Write giant\.$/,
    ],
    ['game: hero-quest\nrules: deep\nfoes:\n  wolf: { attack: 30 }', /^4: .* Write prowler\.$/],
    ['game: hero-quest\nitems:\n  Leather Sandals: { price: 1 }', /^3: .* Write sandals\.$/],
    ['game: hero-quest\nbosses: [gorm, sleeper]', /^2: .* Write giant\.$/],
    ['game: hero-quest\nfoes: { pup: { like: wolf } }', /^2: .* Write prowler\.$/],
    [deep('relics:\n  toy-drum: { lore: Boom. }'), /^4: .* Write drum\.$/],
    [`${ZOMBIES}---\ngame: dungeon`, /^5: A second pack begins here/],
  ])('%#: %j', (pack, finding) => {
    expect(problemsIn(pack)).toEqual([expect.stringMatching(finding)]);
  });

  test('and so is each of several', () => {
    expect(problemsIn(zombie("name: 'Bob's Zombie'", 'symbol: z', 'power:3', 'tone: "leaf'))).toEqual([
      expect.stringMatching(/^4: The apostrophe/),
      expect.stringMatching(/^6: There is no space/),
      expect.stringMatching(/^7: The quote is never closed/),
    ]);
  });
});

describe('text that YAML would cut', () => {
  test.each([
    [lane('name: Lane #2'), /^3 cut-text: .* "Lane #2"$/],
    [lane('name: Lane # 2'), /^3 cut-text: .* "Lane # 2"$/],
    [lane('name: #1 Lane'), /^3 cut-text: .* "#1 Lane"$/],
    [lane('name: !Boom Lane'), /^3 cut-text: .* "!Boom Lane"$/],
    [lane('name: &Co Lane'), /^3 cut-text: .* "&Co Lane"$/],
    [zombie('name: Zombie #1', 'symbol: z', 'power: 3'), /^4 cut-text: .* "Zombie #1"$/],
    [
      'game: hero-quest\ntales:\n  fantasy:\n    intro:\n      - You are #1.',
      /^5 cut-text: .* "You are #1."$/,
    ],
    [
      zombie('like: ghost', 'symbol: z', 'portrait:', '  (o o)', '  /| |\\'),
      /^6 cut-text: A drawing needs a \|/,
    ],
    [zombie('like: ghost', 'symbol: z', 'portrait: |', '    (o)', '  #####'), /^7 cut-text: The first row/],
  ])('%#: is warned of', (pack, warning) => {
    expect(warningsIn(pack)).toEqual([expect.stringMatching(warning)]);
  });

  test.each([
    'name: Lane # for the class',
    'name: "Lane #2" #mine',
    'name: Lane#2',
    'runBack: 4 #steps',
    'name: !!str 007',
    'name: &lane Lane\nsummary: *lane',
    'text:\n  home: |\n    /\\\n  # goal: Run.\n##########',
  ])('is not seen in %j', (line) => {
    expect(warningsIn(lane(line))).toEqual([]);
  });

  test('is warned of in play too, and the pack stays the one that it was', () => {
    const { status, stderr } = call(['monster-run', '--pack', fileOf(lane('name: Lane #2'))]);
    expect([status, stderr]).toEqual([0, expect.stringMatching(/line 3: This text is cut short/)]);
    expect(rulesetWith(lane('name: Lane #2')).options).toEqual(rulesetWith(lane('name: Lane')).options);
  });
});

test.each([
  ['credits', `${ZOMBIES}author: A. Student\nVersion: 1.0\ndescription: My lane #2\nlicense: MIT`],
  [
    'an x- key that holds an anchor',
    `x-base: &base { power: 3 }\n${ZOMBIES.replace('power: 3', '<<: *base')}`,
  ],
  ['an empty document before it', `---\n# Mine\n---\n${ZOMBIES}`],
  ['an empty document after it', `${ZOMBIES}---\n`],
  ['both', `---\n---\n${ZOMBIES}...\n---\n# The end\n`],
])('a pack with %s is the same pack', (_, pack) => {
  expect(warningsIn(pack)).toEqual([]);
  expect(rulesetWith(pack).options).toEqual(rulesetWith(ZOMBIES).options);
});

describe('a line that is not indented', () => {
  test.each([
    [
      'monsters:\n  zombie:\n  name: Zombie\n  symbol: z\n  power: 3',
      /^4: name is level with zombie, .* Indent/,
    ],
    ['monsters:\n  ghost:\n  power: 3', /^4: power is level with ghost/],
    ['monsters:\nzombie:\n  name: Zombie', /^3: zombie is not a key .* under monsters, indent it further\.$/],
    ['monsters:\n  ghost: { power: 1 }\nvampire: { power: 1 }', /^4: vampire .* under monsters, indent/],
    ['monsters:\nrunbak: 1', /^3: runbak is not a key here. Did you mean runBack\?$/],
  ])('is one problem in %j', (lines, problem) => {
    expect(problemsIn(`game: monster-run\n${lines}\n`)).toEqual([expect.stringMatching(problem)]);
  });

  test('is warned of where it has another meaning', () => {
    expect(warningsIn('game: dungeon\nboss:\nname: Big Bob\n')).toEqual([
      expect.stringMatching(/^3 indentation: name is level with boss/),
    ]);
    expect(warningsIn('game: dungeon\nboss:\nhero: { health: 12 }\n')).toEqual([]);
  });
});
