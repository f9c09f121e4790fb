import fc from 'fast-check';
import { Server } from '../../src/cli/commands/serve.js';
import { jsonLines, run, start } from '../support/command.js';
import { fuzzing } from '../support/fuzz.js';

const DUNGEON = { start: 'dungeon', options: { seed: '7' } };

function client() {
  const server = new Server();
  return async (request) =>
    JSON.parse(await server.answer(typeof request === 'string' ? request : JSON.stringify(request)));
}

test('answers are the lines of JSON mode, whatever comes between them', () => {
  const requests = [DUNGEON, { play: 'right' }, { hint: true }, { play: 'up' }].map((each) =>
    JSON.stringify(each),
  );
  const input = `\ufeff${' '.repeat(10)}${'x'.repeat(3e6)}\r\n\n${requests.join('\r\n')}`;
  const { status, stdout, stderr } = run(['serve'], { input });
  const [refusal, ...answers] = stdout.split(/(?<=\n)/);
  expect([status, stderr]).toEqual([0, '']);
  expect(jsonLines(refusal)[0].error).toEqual({
    code: 'bad-request',
    message: expect.stringContaining('longer'),
  });
  expect(answers.join('')).toBe(
    run(['dungeon', '--seed', '7', '--json'], { input: 'right\nhint\nup' }).stdout,
  );
});

test('each answer comes before the next line is read, and a reader that goes away ends it quietly', async () => {
  const server = start(['serve']);
  server.send(JSON.stringify(DUNGEON));
  expect(JSON.parse(await server.nextLine()).turn).toBe(0);
  server.child.stdout.destroy();
  server.send('{"hint":true}');
  expect(await server.ended).toEqual({ status: 0, signal: null, stderr: '' });
});

test('with --text, each answer has the prose that a screen reader gets, and a choice may be in words', () => {
  const input = [DUNGEON, { play: 'Go east.' }, { play: 'dance' }].map((each) => JSON.stringify(each));
  const [first, second, refusal] = jsonLines(run(['serve', '--text'], { input: input.join('\n') }).stdout);
  const { stdout } = run(['dungeon', '--seed', '7', '--screen-reader'], { input: 'right' });
  expect(stdout).toContain(`\n\n${first.text} right\n\n${second.text} `);
  expect([first.help.length > 0, second.help, second.turn]).toEqual([true, undefined, 1]);
  expect(refusal).toMatchObject({ turn: 1, error: { code: 'unknown-choice' }, text: expect.any(String) });
});

test('game follows game, under any rules, and a hint may come with each Frame', async () => {
  const ask = client();
  for (const options of [
    { seed: 7, board: 'Sc1F' },
    { rules: 'deep' },
    { pack: { game: 'monster-run', rules: 'deep' } },
  ]) {
    let frame = await ask({ start: 'monster-run', options, hint: true });
    expect('roundsLeft' in frame.view).toBe(!options.board);
    while (frame.status === 'playing') frame = await ask({ play: frame.hint.choice, hint: true });
    expect(frame).not.toHaveProperty('hint');
    expect(frame).not.toHaveProperty('error');
    for (const late of [{ play: 'roll' }, { hint: true }])
      expect((await ask(late)).error.code).toBe('game-over');
  }
});

test.each([
  ['up', 'bad-request', 'is not JSON'],
  ['[]', 'bad-request', 'must be a JSON object'],
  [{}, 'bad-request', 'asks for nothing'],
  [{ move: 'up' }, 'bad-request', 'no request "move"'],
  [{ play: 3 }, 'bad-request', 'id of a choice'],
  [{ start: 'dungeon', play: 'up' }, 'bad-request', 'separate requests'],
  [{ start: 'dungon' }, 'bad-start', 'is not a game'],
  [{ start: 'dungeon', options: { board: 'SF' } }, 'bad-start', 'no option "board"'],
  [{ start: 'dungeon', options: { rules: 3 } }, 'bad-start', '"rules" must be text'],
  [{ start: 'dungeon', options: 'deep' }, 'bad-start', 'must be an object'],
  [{ play: 'fly' }, 'unknown-choice', 'not a choice'],
  [{ play: 'up' }, 'unavailable', 'wall'],
])('%j is refused, and the game stands', async (request, code, words) => {
  const ask = client();
  const opening = await ask(DUNGEON);
  expect(await ask(request)).toEqual({
    ...opening,
    events: [],
    error: { code, message: expect.stringContaining(words) },
  });
});

test('any line at all gets one answer, and none is a failure of ours', async () => {
  const ask = client();
  expect((await ask({ play: 'up' })).error.code).toBe('no-game');
  const value = fc.oneof(fc.constantFrom('dungeon', 'right', true), fc.jsonValue({ maxDepth: 1 }));
  const options = fc.dictionary(fc.constantFrom('seed', 'name', 'rules', 'difficulty', 'pack'), value);
  const request = fc.record({ start: value, options, play: value, hint: value }, { requiredKeys: [] });
  const property = fc.asyncProperty(fc.oneof(request, fc.json(), fc.string()), async (line) => {
    const { format, error } = await ask(line);
    expect([format, error?.code === 'failure']).toEqual([1, false]);
  });
  await fc.assert(property, fuzzing(200));
});
