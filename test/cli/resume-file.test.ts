import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, jsonLines, run, tempFolder } from '../support/command.js';

const slotsIn = (home) => jsonLines(call(['saves', '--json'], { home }).stdout)[0].saves;

/** The path of a copy of a save that was made in `home`. */
function sentSave(args, input, home = tempFolder()) {
  run([...args, '--seed', '1', '--save', 'lunch'], { home, input });
  const path = join(tempFolder(), 'lunch.json');
  copyFileSync(join(home, 'saves', 'lunch.json'), path);
  return path;
}

describe("resuming a save's file", () => {
  test('a replay is refused as no save, and not as a damaged one', () => {
    const path = join(tempFolder(), 'game.jsonl');
    call(['monster-run', '--record', path], { input: 'roll' });
    expect(call(['resume', path])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('it is not a Monster Quest save'),
    });
  });

  test('goes on in a free slot, and changes neither the file nor any other slot', () => {
    const [home, path] = [
      tempFolder(),
      sentSave(['monster-run', '--board', `S${'.'.repeat(40)}F`], 'roll\n'),
    ];
    for (const slot of ['lunch', 'monster-run-1'])
      call(['monster-run', '--save', slot], { home, input: 'roll\n' });
    const files = [path, ...slotsIn(home).map((slot) => slot.path)];
    const before = files.map((file) => readFileSync(file, 'utf8'));
    const { status, stdout } = call(['resume', path, '--json'], { home, input: 'roll\n' });
    expect([status, jsonLines(stdout).map(({ turn }) => turn)]).toEqual([0, [1, 2]]);
    expect(files.map((file) => readFileSync(file, 'utf8'))).toEqual(before);
    expect(jsonLines(call(['resume', 'monster-run-2', '--json'], { home }).stdout)).toMatchObject([
      { turn: 2 },
    ]);
  });

  test("shows a finished game's ending, and takes no score for it", () => {
    const [home, path] = [tempFolder(), sentSave(['monster-run', '--board', 'SF'], 'roll\n')];
    expect(jsonLines(call(['resume', path, '--json'], { home }).stdout)).toMatchObject([{ status: 'won' }]);
    expect([slotsIn(home), jsonLines(call(['scores', '--json'], { home }).stdout)[0].scores]).toEqual([
      [],
      [],
    ]);
  });

  test('runs no code unless --game names it, even for the id of a game that was played here', () => {
    const [home, game] = [tempFolder(), join(tempFolder(), 'mine.js')];
    call(['new', 'game', game]);
    const path = sentSave([game], '1\n', home);
    expect(run(['resume', path], { home })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/add --game FILE/),
    });
    expect(run(['resume', path, '--game', game], { home }).status).toBe(0);
  });

  test('names the fault in a file that is no save', () => {
    const path = join(tempFolder(), 'notes.json');
    writeFileSync(path, 'Dear diary');
    expect(call(['resume', path])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/notes\.json.*Ask for a good copy/),
    });
  });
});
