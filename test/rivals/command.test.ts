import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { arrangeRace } from '../../src/app/rivals/start-race.js';
import { Session } from '../../src/app/session.js';
import { LocalRivalFinder } from '../../src/cli/rival-finder.js';
import { documentText } from '../../src/storage/disk/documents.js';
import { writeReplay } from '../../src/storage/replays/replay-file.js';
import { readSave, saveText } from '../../src/storage/saves/save-file.js';
import { call, jsonLines, run, tempFolder } from '../support/command.js';
import { atKeyboard } from '../support/keyboard.js';
import { GAMES, rulesetOf, stepsOf } from '../support/playing.js';

const folder = tempFolder();
const choicesOf = (ruleset) =>
  stepsOf(ruleset, '7', ruleset.id === 'monster-run' ? 'greedy' : 'random').map(({ choice }) => choice);
const SCRIPT = choicesOf(rulesetOf('monster-run'));

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function replayOf(name, ruleset, turns = Infinity) {
  const session = Session.start(ruleset, { seed: '7', name: 'Ada' });
  for (const choice of choicesOf(ruleset).slice(0, turns)) session.play(choice);
  writeReplay(join(folder, name), session);
  return join(folder, name);
}

describe('a replay', () => {
  const arrange = (rival, options = {}, seed = undefined) =>
    arrangeRace(new LocalRivalFinder(), { rival, mode: 'monster-run', options, seed });
  const options = { rules: 'deep', board: 'S.c1.p2..3F', pack: '{"game":"monster-run","runBack":2}' };
  const ruleset = rulesetOf('monster-run', options);
  const whole = replayOf('whole.jsonl', ruleset);

  test('gives its seed, board, rules and pack, and you may take another seed', async () => {
    const rival = { name: 'Ada', seed: '7', choices: choicesOf(ruleset) };
    expect(await arrange(whole)).toMatchObject({ seed: '7', rival, ruleset: { options: ruleset.options } });
    expect(await arrange(whole, { rules: 'Deep', board: 's.c1.p2..3f' }, '8')).toMatchObject({
      seed: '8',
      rival,
    });
  });

  test.each([
    ['rules', 'classic'],
    ['board', 'S.F'],
    ['pack', file('other.yaml', 'game: monster-run\nrunBack: 1\n')],
  ])('is not raced with another --%s', (name, value) =>
    expect(arrange(whole, { [name]: value })).rejects.toThrow(`Leave out --${name}.`),
  );

  test.each([
    [replayOf('dungeon.jsonl', rulesetOf('dungeon'), 0), 'is of Dungeon, which is another game'],
    [replayOf('begun.jsonl', ruleset, 1), 'is of an unfinished game'],
    [file('edited.jsonl', readFileSync(whole, 'utf8').replace('"high"', '"low"')), 'edited or damaged'],
    [file('code.txt', 'export default () => "roll";'), 'is not a Monster Quest replay'],
    [join(folder, 'missing.jsonl'), "Can't read the replay"],
    [' ', '--rival is empty'],
  ])('that cannot be raced is refused with the cause: %#', (path, cause) =>
    expect(arrange(path)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringContaining(cause),
    }),
  );
});

test("a bot's misdeed is kept until the end, and neither it nor a resume changes the game or runs the bot", () => {
  const bot = file(
    'shaky.mjs',
    `export default ({ turn, choices }) => {
      console.error('turn', turn);
      if (turn === 6) throw new Error('Oops');
      return choices.find((choice) => !choice.unavailable).id;
    };`,
  );
  const play = (...flags) => {
    const home = tempFolder();
    const record = join(home, 'game.jsonl');
    const args = ['monster-run', '--seed', '7', '--json', '--save', 'a', '--record', record, ...flags];
    const first = run(args, { home, input: SCRIPT.slice(0, 3).join('\n') });
    rmSync(bot, { force: true });
    const second = run(['resume', '--json'], { home, input: SCRIPT.slice(3).join('\n') });
    const { snapshot, marks, choices } = JSON.parse(readFileSync(join(home, 'saves/a.json'), 'utf8'));
    const turns = jsonLines(readFileSync(record, 'utf8')).map(({ checksum, gameId, ...line }) => line);
    const lines = jsonLines(first.stdout + second.stdout);
    const frames = lines.map(({ rival, ...frame }) => frame);
    const ends = [first, second].map(({ status, stderr }) => [status, stderr]);
    return {
      game: { snapshot, marks, choices, turns, frames, ends },
      rivals: lines.map(({ rival }) => rival),
    };
  };
  const { game, rivals } = play('--rival', bot, '--move-time', '60000', '--start-time', '60000');
  expect(game).toEqual(play().game);
  expect(rivals[0]).toEqual({ name: 'shaky.mjs', status: 'playing', view: game.frames[0].view });
  expect(rivals[4]).toEqual(rivals[3]);
  expect(rivals.at(-1)).toMatchObject({ status: 'dropped-out', winner: 'you' });
});

test.each([
  [['dungeon', '--rival', 'best'], "Dungeon can't be raced."],
  [['monster-run', '--rival', 'best', '--bot', 'best'], 'cannot go with --bot'],
  [['monster-run', '--rival', 'exec:exit 3'], 'on turn 0'],
])('%j is refused before any game begins', (args, cause) => {
  const home = tempFolder();
  const refusal = (args.at(-1).startsWith('exec:') ? run : call)([...args, '--save', 'a'], { home });
  expect(refusal).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  expect(existsSync(join(home, 'saves'))).toBe(false);
});

test('a save opens without a rival that is unsound, and shows the name of any other safely', () => {
  const session = Session.start(rulesetOf('monster-run'), { seed: '7' });
  const label = { gameId: '20260301-184357-7866e5b3', slot: 'a', automatic: false, record: null };
  const { kind, format, checksum, ...fields } = JSON.parse(saveText(label, session));
  const opened = (rival) =>
    readSave(file('a.json', documentText('save', 1, { ...fields, rival })), GAMES).session.rival;
  const sound = { name: 'A\u001b[2J', seed: '7', choices: ['roll'] };
  expect(opened(sound)).toEqual({ ...sound, name: 'A?[2J' });
  for (const rival of ['exec:ls', { ...sound, seed: '' }, { ...sound, choices: [1] }])
    expect(opened(rival)).toBeUndefined();
});

test('the title menu races a bot, again on the same seed, and then the replay of that game', async () => {
  const game = atKeyboard(['--seed', '7', '--no-animation', '--name', 'Ada']);
  const keys = SCRIPT.map((choice) => choice[0]).join('');
  await game.until('Quit');
  await game.press('1v', 'choose a rival');
  await game.press('?', 'A rival is a second runner');
  await game.press('?', 'choose a rival');
  await game.press('2', 'choose the rules');
  await game.press('\r', 'Greedy bot moves after you.');
  await game.press(keys, 'The race is a draw');
  expect(game.screen).toMatch(/THE RACE IS A DRAW, with grade [A-E]/);
  await game.press('?', '"Expected" is');
  await game.press('?', 'Review this game');
  await game.press('p', /& Greedy +Score/);
  await game.press('q', 'Review this game');
  await game.press('g', 'Greedy bot moves after you.');
  await game.press(keys, 'The race is a draw');
  await game.press('b', 'History');
  await game.press('1v', /Ada +\d+ points? in Monster Run, seed 7/);
  await game.press('4', 'Ada moves after you.');
});

test("a bot shows today's daily to a pipe, but not to someone who has yet to play it", async () => {
  const args = ['monster-run', '--daily', '--bot', 'greedy'];
  const game = atKeyboard(args);
  expect(await game.exited).toBe(2);
  expect(game.screen).toContain('A bot would give away this daily');
  expect(call(args).stdout).toContain('Result: won');
});
