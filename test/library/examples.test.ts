import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { BIN, environment, run, tempFolder } from '../support/command.js';

import { python } from '../support/python.js';

const execute = (program, ...args) => spawnSync(program, args, { encoding: 'utf8', env: environment() });
const hasGymnasium = python && execute(python, '-c', 'import gymnasium').status === 0;

/** A project that has installed the package, and copied an example out of it. */
function inProjectWith(example, type = 'commonjs') {
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ type }));
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/monster-quest'), 'junction');
  copyFileSync(join('examples', example), join(cwd, example));
  return (program, ...args) => spawnSync(program, args, { cwd, encoding: 'utf8', env: environment() });
}

test('the example bot runs on the library and as --bot, with the same figures', () => {
  const { status, stdout, stderr } = inProjectWith('saver-bot.mjs')(process.execPath, 'saver-bot.mjs');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const means = Object.fromEntries(
    [...stdout.matchAll(/^(\w+) +([\d.]+)/gm)].map(([, bot, mean]) => [bot, Number(mean)]),
  );
  expect(means.random).toBeLessThan(means.saver);
  expect(means.saver).toBeLessThan(means.best);

  const flags = ['--bot', 'examples/saver-bot.mjs', '--games', '1000', '--seed', 'example', '--json'];
  const report = JSON.parse(run(['simulate', 'monster-run', ...flags]).stdout);
  expect(Number(report.meanScore.toFixed(2))).toBe(means.saver);
});

test('the example bot plays from a CommonJS project', () => {
  const command = [BIN, 'simulate', 'monster-run', '--bot', 'saver-bot.mjs', '--games', '2'];
  expect(inProjectWith('saver-bot.mjs')(process.execPath, ...command)).toMatchObject({
    status: 0,
    stderr: '',
  });
});

(python ? test : test.skip)('the Python example wins a game over JSON mode (needs Python 3)', () => {
  const { status, stdout, stderr } = execute(python, 'examples/play_json.py', '7');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toContain('You roll a');
  expect(stdout.trim().split('\n').at(-1)).toMatch(/^won with score \d+ in \d+ turns$/);
});

test('the example bot can be imported from node -e, and then plays no games', () => {
  const script = "import('./examples/saver-bot.mjs').then((bot) => console.log(bot.default.name))";
  for (const rest of [[], ['no-such-file']])
    expect(execute(process.execPath, '-e', script, ...rest)).toMatchObject({ stdout: 'saver\n', stderr: '' });
});

(python ? test : test.skip)('a copy of the Python example finds a local install (needs Python 3)', () => {
  const { stdout, stderr } = inProjectWith('play_json.py')(python, 'play_json.py', '7');
  expect({ stdout, stderr }).toEqual({ stdout: expect.stringContaining('won with score'), stderr: '' });
});

const CHECK_ENV = `
import warnings, gymnasium, monster_quest_env
from gymnasium.utils.env_checker import check_env
warnings.simplefilter("error")
PACK = {
    "game": "monster-run",
    "monsters": {"zombie": {"name": "Zombie", "symbol": "Z", "power": 3}},
    "treats": {"toffee": {"name": "toffee", "symbol": "t", "effects": [{"on": "attack", "plus": 5}]}},
}
for options in [{"render_mode": None}, {"rules": "deep"}, {"pack": PACK}]:
    with gymnasium.make("MonsterRun-v0", **options) as env:
        check_env(env.unwrapped)
        for seed in range(20):
            _, info = env.reset(seed=seed)
            total, is_over = 0, False
            while not is_over:
                turn = env.unwrapped.frame["turn"]
                seen, reward, is_over, _, info = env.step(env.action_space.sample(info["action_mask"]))
                assert env.unwrapped.frame["turn"] == turn + 1 and seen in env.observation_space
                total += reward
            assert total == env.unwrapped.frame["view"]["score"] and not info["action_mask"].any()
    print(*options)

with gymnasium.make("MonsterRun-v0", render_mode="ansi") as env:
    env.reset(seed=1)
    assert "Roll" in env.render()
    warnings.simplefilter("ignore")
    many = gymnasium.make_vec("MonsterRun-v0", 2, vectorization_mode="async")
    many.reset(seed=1)
many.close()
print("closed")
`;

(hasGymnasium ? test : test.skip)("the environment passes Gymnasium's check_env (needs gymnasium)", () => {
  expect(inProjectWith('monster_quest_env.py')(python, '-c', CHECK_ENV)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^render_mode\s+rules\s+pack\s+closed\s+$/),
    stderr: '',
  });
});

describe('the Monte Carlo bot', () => {
  const BOT = 'monte-carlo-bot.mjs';
  const ranked = (type, mode, ...flags) => {
    const command = ['node_modules/monster-quest/bin/monster-quest.js', 'arena', mode, BOT];
    const common = [
      '--seed',
      'example',
      '--move-time',
      '60000',
      '--start-time',
      '60000',
      '--jobs',
      '1',
      '--json',
    ];
    const { stdout, status } = inProjectWith(BOT, type)(process.execPath, ...command, ...common, ...flags);
    expect(status).toBe(0);
    return JSON.parse(stdout).bots;
  };

  // The exact cost of decisions has no luck in it, so a few games tell.
  test('decides far better than greedy, from a CommonJS project', () => {
    const [first, second] = ranked('commonjs', 'monster-run', 'greedy', '--rules', 'deep', '--games', '3');
    expect(first).toMatchObject({ bot: BOT, forfeited: 0 });
    expect(first.meanDecisionCost).toBeLessThan(second.meanDecisionCost / 2);
  });

  test('plays by the classic rules too, from a project of modules', () => {
    const bots = ranked('module', 'monster-run', '--board', 'Sc1p23c1p23F', '--games', '2');
    expect(bots.find(({ bot }) => bot === BOT)).toMatchObject({ won: 2, forfeited: 0 });
  });

  test.each([
    ['monster-run', '--pack', 'examples/packs/starters/monster-run-deep.yaml'],
    ['dungeon', '--rules', 'deep', '--difficulty', '5'],
    ['hero-quest', '--pack', 'examples/packs/drowned-bell.yaml'],
  ])('looks ahead in %s with %s', (...game) => {
    // A whole game would be slow, so this stops once the bot has made a choice in a fight.
    const bot = join(tempFolder(), 'bot.mjs');
    writeFileSync(
      bot,
      `import monteCarlo from ${JSON.stringify(resolve('examples', BOT))};
      export default (frame, random) => {
        const choice = monteCarlo(frame, random);
        if (['monster', 'battle'].includes(frame.phase)) throw new Error('Far enough');
        return choice;
      };`,
    );
    expect(run(['simulate', ...game, '--bot', bot, '--seed', 'example']).stderr).toContain('Far enough');
  });
});

test("the text agent wins with a model's wordy answers, having shown it the rules and the story", () => {
  const folder = tempFolder();
  const [model, prompts] = [join(folder, 'model.cjs'), join(folder, 'prompts')];
  writeFileSync(
    model,
    `const fs = require('fs');
    const prompt = fs.readFileSync(0, 'utf8');
    fs.writeFileSync(${JSON.stringify(prompts)}, prompt);
    console.log('Let me think.\\n' + (prompt.endsWith('roll.') ? '**Roll the die.**' : 'Grab it!'));`,
  );
  const game = [
    'monster-run',
    '--board',
    'SccccccF',
    '--seed',
    '1',
    '--move-time',
    '60000',
    '--start-time',
    '60000',
  ];
  const env = { MODEL_COMMAND: `node "${model}"` };
  const { status, stdout } = run([...game, '--bot', 'examples/text-agent.mjs', '--text'], { env });
  expect([status, stdout]).toEqual([0, expect.stringContaining('Result: won')]);
  expect(readFileSync(prompts, 'utf8')).toMatch(/treat.*You roll a.*Grab it!/s);
});
