import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { builtInBot } from '../../src/bots/contestant.js';
import { faultMessage } from '../../src/bots/fault.js';
import { contestantFor } from '../../src/bots/jobs/planning.js';
import { Match } from '../../src/bots/match.js';
import { starterBot } from '../../src/bots/starter.js';
import { chooseAtRandom } from '../../src/engine/choices.js';
import { imagineGame, simulate } from '../../src/index.js';
import { findGame } from '../../src/storage/find-game.js';
import { environment, jsonLines, tempFolder } from '../support/command.js';
import { python } from '../support/python.js';

const race = (await findGame('monster-run')).configure();
const stroll = (await findGame('monster-run')).configure({ board: `S${'.'.repeat(30)}F` });
const FIRST_OPEN = 'frame.choices.find((choice) => !choice.unavailable).id';
const onPosix = process.platform === 'win32' ? test.skip : test;

function file(name, source) {
  const path = join(tempFolder(), name);
  writeFileSync(path, source);
  return path;
}

/** Each game's result, with the message of its forfeit. */
async function played(typed, { games = 1, ruleset = race, ignoresEnd = false, ...limits } = {}) {
  const botSettings = {
    hostScript: resolve('dist/bot-host.js'),
    environment: environment(),
    startTime: 60_000,
  };
  const bot = contestantFor(typed, ruleset, { ...botSettings, ...limits });
  const results = [];
  for (let number = 1; number <= games; number++) {
    const game = await new Match(ruleset.start({ seed: `7-${number}` }), bot, { keepsChoices: true }).play();
    results.push({ ...game, message: game.fault && faultMessage(game.fault, game) });
  }
  if (ignoresEnd) bot.kill();
  await bot.dismiss();
  return results;
}

describe('a module', () => {
  test('draws the same random numbers as it would in the library, however much it logs', async () => {
    const source = `export default async (frame, random) => {
      console.log('roll\\n'.repeat(2000));
      await new Promise(setImmediate);
      const open = frame.choices.filter((choice) => !choice.unavailable);
      return open[Math.floor(random() * open.length)].id;
    };`;
    const inProcess = (seed) =>
      new Match(race.start({ seed }), builtInBot(race, 'random'), { keepsChoices: true }).play();
    expect(await played(file('bot.mjs', source), { games: 3 })).toEqual(['7-1', '7-2', '7-3'].map(inProcess));
  });

  test('keeps its notes after a mistake, and starts afresh after a death', async () => {
    const source = `let games = 0;
      export default (frame) => {
        if (frame.turn === 0) games++;
        if (games === 1) throw new TypeError('Oops');
        if (games === 2) return frame.choices[0];
        if (games === 4) process.exit(3);
        return ${FIRST_OPEN};
      };`;
    expect(
      (await played(file('my bot (1).mjs', source), { games: 5 })).map(({ message }) => message),
    ).toEqual([
      expect.stringMatching(/^The bot threw an error on turn 0 .* "7-1": Oops \(.*my bot \(1\)\.mjs:4\)$/),
      expect.stringMatching(/^The bot returned a value of type object .* It must return "roll" there\.$/),
      undefined,
      expect.stringMatching(/^The bot called process\.exit\(3\) on turn 0 .*mjs:6\)/),
      expect.stringContaining('Oops'),
    ]);
  });

  test.each([
    ['export default () => new Promise(() => {});', /returned a promise that never settles/],
    [
      'export default () => new Promise(() => setTimeout(() => nope));',
      /nope is not defined \(.*bot\.mjs:1\)/,
    ],
    ['import "no-such-package";', /could not be loaded \(Cannot find .*no-such-package/],
  ])('%s forfeits, and is told why', async (source, message) => {
    expect((await played(file('bot.mjs', source)))[0].message).toMatch(message);
  });

  onPosix('that loops is told where', async () => {
    const [{ fault }] = await played(file('bot.mjs', 'export default () => {\n  for (;;);\n};'), {
      moveTime: 400,
    });
    expect(fault).toMatchObject({ kind: 'timeout', place: expect.stringMatching(/bot\.mjs:[12]$/) });
  });

  test('that never finishes loading is timed by --start-time, and only once', async () => {
    const [first, second] = await played(file('bot.mjs', 'for (;;);'), {
      games: 2,
      moveTime: 1e6,
      startTime: 1,
    });
    expect(first.message).toMatch(/took more than 1 ms to load/);
    expect(second.fault).toBe(first.fault);
  });

  test('in another language is pointed to exec:', async () => {
    expect((await played(file('bot.rb', 'puts 1')))[0].message).toContain('"exec:COMMAND"');
  });
});

describe('a command', () => {
  const ANSWER = `case "$line" in *'"status":"playing"'*) echo roll;; esac`;

  onPosix("is started once, and sent every Frame with no seed, each game's last too", async () => {
    const log = file('frames', '');
    const command = `exec:echo '"start"' >> ${log}; while read -r line; do printf '%s\\n' "$line" >> ${log}; ${ANSWER}; done`;
    const results = await played(command, { games: 2, ruleset: stroll });
    const framesOf = ({ seed, choices }) => {
      const game = stroll.start({ seed });
      const first = { ...game.frame(), options: { ...stroll.options, rules: 'classic' } };
      return [first, ...choices.map((choice) => game.play(choice) ?? game.frame())];
    };
    expect(results.map(({ status }) => status)).toEqual(['won', 'won']);
    expect(jsonLines(readFileSync(log, 'utf8'))).toEqual(['start', ...results.flatMap(framesOf)]);
  });

  onPosix('is not charged for its start', async () => {
    const options = { ruleset: (await findGame('monster-run')).configure({ board: 'SF' }), moveTime: 1 };
    expect((await played('exec:sleep 0.1; echo roll', options))[0].status).toBe('won');
  });

  onPosix('that logs to standard output loses that game, and is in step for the next', async () => {
    const once = join(tempFolder(), 'once');
    const command = `exec:mkdir ${once} && echo thinking; while read -r line; do ${ANSWER}; done`;
    const [first, second] = await played(command, { games: 2, ruleset: stroll });
    expect(first.message).toMatch(/chose "thinking", which is no choice .* log only to standard error/);
    expect(second.status).toBe('won');
  });

  onPosix("that answers a game's last Frame is told so in the next", async () => {
    const command = `exec:while read -r line; do ${ANSWER.replace('esac', '*) echo bye;; esac')}; done`;
    const [, { message }] = await played(command, { games: 2, ruleset: stroll });
    expect(message).toMatch(/chose "bye".* "7-2".* last Frame of another game/);
  });

  onPosix('whose answer to a last Frame happens to be legal is told that it may be behind', async () => {
    const command =
      'exec:while read -r line; do case $line in *\'"phase":"treat"\'*) echo take;; *) echo roll;; esac; done';
    const ruleset = (await findGame('monster-run')).configure({ board: 'SccccccF' });
    const [first, second] = await played(command, { games: 2, ruleset });
    expect([first.status, second.message]).toEqual(['won', expect.stringContaining('one turn late')]);
  });

  onPosix.each([
    ['no-such-program', /exited with status 127 .*no-such-program.*not found/],
    ['true', /exited on turn 0 .* go on reading/],
    ['kill -SEGV $$', /killed by SIGSEGV/],
    ['cat /dev/zero', /which is no choice/],
    ['sleep 100', /took more than 2 ms to start and answer .* flush/, { moveTime: 1, startTime: 1 }],
  ])('%s forfeits, and is told why', async (command, message, limits = {}) => {
    expect((await played(`exec:${command}`, limits))[0].message).toMatch(message);
  });

  onPosix('that answers without reading is stopped before its Frames fill our memory', async () => {
    const ruleset = (await findGame('monster-run')).configure({ board: `S${'.'.repeat(998)}F` });
    const results = await played('exec:yes roll', { games: 20, ruleset, ignoresEnd: true });
    const messages = results.map(({ message }) => message);
    expect(messages).toContainEqual(expect.stringContaining('without reading its Frames'));
  });

  (python ? test : test.skip)(
    "in Python is told its own line, and not a library's (needs Python 3)",
    async () => {
      const [{ message }] = await played(file('my bot.py', 'import json\ninput()\njson.loads("{")\n'));
      expect(message).toMatch(/status 1 on turn 0 .*JSONDecodeError.* \(.*my bot\.py:3\)$/);
    },
  );
});

describe('in a folder of hand-ins', () => {
  function handedIn(files) {
    const folder = tempFolder();
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    return join(folder, Object.keys(files)[0]);
  }

  (python ? test : test.skip)(
    "a Python bot gets the standard modules, its helper and its data, and runs no classmate's code (needs Python 3)",
    async () => {
      const classmates = ['random', 'json', 'runpy', 'nt', 'org', 'sitecustomize', 'usercustomize'];
      const bot = handedIn({
        'ada.py': `import copy, json, ntpath, random, sys, helper
assert __name__ == "__main__" and sys.argv == [__file__] and random.random() < 1
for line in sys.stdin:
    if json.loads(line)["status"] == "playing":
        print(helper.choice)`,
        'helper.py': 'choice = open("data.txt").read()',
        'data.txt': 'roll',
        ...Object.fromEntries(classmates.map((name) => [`${name}.py`, 'raise SystemExit(9)'])),
      });
      expect(await played(bot, { ruleset: stroll })).toMatchObject([{ message: undefined, status: 'won' }]);
    },
  );

  test.each(['{ "type": "commonjs", "name": "monster-quest", "exports": "./bo.js" }', '{ broken'])(
    "a module gets our library, its helpers and its data, whatever a classmate's package.json says: %s",
    async (manifest) => {
      const bot = handedIn({
        'ada.ts': `import { startGame } from 'monster-quest';
          import { choice } from './helper.js';
          export default (): string => startGame.name && choice;`,
        'helper.js': `import { readFileSync } from 'fs';
          export const choice = readFileSync(require('./names').data, 'utf8');`,
        'names.js': "exports.data = 'data.txt';",
        'data.txt': 'roll',
        'package.json': manifest,
        'tsconfig.json': '{ broken',
        'node_modules/monster-quest/index.js': 'process.exit(9);',
        'node_modules/fs/index.js': 'process.exit(9);',
      });
      expect(await played(bot, { ruleset: stroll })).toMatchObject([{ message: undefined, status: 'won' }]);
    },
  );
});

test.each([
  ["const best = library.builtInBot('monster-run', 'best'); export default best;", true],
  ['export default (frame) => library.imagineGame(frame).hint().choice;', true],
  [`export default (frame) => library.imagineGame(frame) && ${FIRST_OPEN};`, false],
])('whether a module uses a built-in bot is noted: %s', async (source, usesBuiltIn) => {
  const bot = file('bot.mjs', `import * as library from 'monster-quest'; ${source}`);
  expect(await played(bot)).toMatchObject([{ status: 'won', usesBuiltIn }]);
});

test("a function in the library is given the options too, and they restart its game's rules", () => {
  const pack = { game: 'dungeon', name: 'Mine' };
  const seen = [];
  const bot = (frame, random) => {
    if (frame.options) seen.push(frame.options, imagineGame(frame, frame.options).frame().view);
    return chooseAtRandom(frame, random);
  };
  simulate('dungeon', { bot, pack, rules: 'deep', difficulty: 3, games: 1, seed: 7 });
  expect(seen).toEqual([{ rules: 'deep', difficulty: 3, pack }, expect.objectContaining({ score: 0 })]);
});

test.each(['bot.js', 'bot.cjs', 'bot.ts', ...(python ? ['bot.py'] : [])])(
  'the starter %s plays',
  async (name) => {
    const results = await played(file(name, starterBot(name)), { games: 3 });
    expect(results.map(({ status }) => status)).toEqual(['won', 'won', 'won']);
  },
);

test('there is no starter in an unknown language', () => {
  expect(() => starterBot('bot.rb')).toThrow('End it with .js, .ts or .py');
});
