import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ReviewCache } from '../../src/storage/review-cache.js';
import { call, jsonLines, preloading, run, tempFolder } from '../support/command.js';
import { atKeyboard } from '../support/keyboard.js';
import { contentsOf, LOST_DUNGEON, lostDungeon, pastGameOf, reviewWith, timidRace } from './support.js';

const script = (...lines) => `${lines.join('\n')}\n`;

/** A data folder with the lost Dungeon, one choice from its end. */
function homeBeforeLoss() {
  const home = tempFolder();
  const { choices } = lostDungeon();
  call([...LOST_DUNGEON.args, '--save', 'slot'], { home, input: script(...choices.slice(0, -1)) });
  return { home, last: choices.at(-1) };
}

describe('a game that is reviewed by playouts', () => {
  const record = join(tempFolder(), 'lost.jsonl');
  const reviewedHome = tempFolder();
  const cacheIn = (home) => join(home, 'cache', 'reviews');
  // A review that is to be left behind must not finish first, however slowly the test runs.
  const endlessReview = preloading(`
    if (!require('node:worker_threads').isMainThread) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);`);
  let review;

  beforeAll(() => {
    call([...LOST_DUNGEON.args, '--record', record], { home: reviewedHome, input: LOST_DUNGEON.input });
    expect(existsSync(cacheIn(reviewedHome))).toBe(false);
    const { stdout, stderr } = run(['replay', record, '--review', '--json'], { home: reviewedHome });
    expect(stderr).toBe('');
    [{ review }] = jsonLines(stdout);
  });

  test('has the same review on the end screen, where practice follows and changes nothing', async () => {
    const { home } = homeBeforeLoss();
    const game = atKeyboard(['resume', '--no-animation'], { home });
    await game.until('save and quit');
    await game.press('\r', `YOU LOST, with grade ${review.grade}`);
    const [file] = readdirSync(cacheIn(home));
    expect(JSON.parse(readFileSync(join(cacheIn(home), file), 'utf8')).review).toEqual(review);
    expect(readdirSync(cacheIn(reviewedHome))).toEqual([file]);

    const before = contentsOf(home);
    await game.press('x', /practice 1 of 1[\s\S]*q skip or leave/);
    expect(game.screen).toContain(`Turn ${review.missteps[0].turn} `);
    expect(game.screen).not.toContain('Walking left');
    await game.press('s', /That is what you chose[\s\S]*► t Try again/);
    await game.press('v', 'Walking left wins');
    await game.press('v', '► n Finish');
    await game.press('p', 'q stop');
    await game.press('a', /Turn 52 /);
    await game.press('q', 'q leave practice');
    await game.press('q', 'YOU LOST');
    game.type('q');
    expect(await game.exited).toBe(0);
    expect(game.screen).toContain(`grade ${review.grade}`);
    expect(contentsOf(home)).toEqual(before);
  });

  test('tells a screen reader its turning points, without the answers', async () => {
    const { home, last } = homeBeforeLoss();
    cpSync(cacheIn(reviewedHome), cacheIn(home), { recursive: true });
    const game = atKeyboard(['resume', '--screen-reader'], { home, columns: 200, rows: 100 });
    await game.until(' > ');
    await game.press(`${last}\r`, 'Result: lost');
    expect(game.screen).toMatch(
      /Turn 51: about \d+ points[\s\S]*On turn 51, your chance fell[\s\S]* practice /,
    );
    expect(game.screen).not.toMatch(/Walking left|Reviewing/);
  });

  test.each([
    ['Enter', '\r', 0],
    ['Ctrl-C', '\x03', 130],
  ])('in line mode is skipped by %s, and then claims no grade', async (_, key, status) => {
    const { home, last } = homeBeforeLoss();
    const game = atKeyboard(['resume', '--plain'], { home, env: endlessReview, columns: 200, rows: 100 });
    await game.until(' > ');
    await game.press(`${last}\r`, /High scores[\s\S]*Enter to skip it/);
    game.type(key);
    expect(await game.exited).toBe(status);
    expect(game.screen).toMatch(/For your grade:\n.* replay --review [\s\S]*\]\nResult: lost/);
    expect(existsSync(cacheIn(home))).toBe(false);
  });

  test('is not waited for by a signal at the end screen', async () => {
    const { home } = homeBeforeLoss();
    const game = atKeyboard(['resume', '--no-animation'], { home, env: endlessReview });
    await game.until('save and quit');
    await game.press('\r', /YOU LOST ─[\s\S]*% done/);
    game.kill('SIGTERM');
    expect(await game.exited).toBe(143);
    expect(game.screen).toContain('For your grade');
    expect(existsSync(cacheIn(home))).toBe(false);
  });

  test('is practised in JSON, with one answer to each line', () => {
    const input = script(
      'down',
      'up',
      'nonsense',
      'answer',
      'play',
      'left',
      'quit',
      'left',
      'next',
      'unread',
    );
    const lines = jsonLines(call(['practice', record, '--json'], { home: reviewedHome, input }).stdout);
    const [{ turn, cost, choice, better, text }] = review.missteps;
    expect(lines).toMatchObject([
      { turn: turn - 1, practice: { number: 1, count: 1, turn, choice, cost } },
      { judgement: { choice, verdict: 'poor', cost } },
      { judgement: { choice: 'up', verdict: 'good' } },
      { error: { code: 'unknown-choice' } },
      { answer: { better, text } },
      { turn: turn - 1 },
      { turn },
      { turn },
      { turn: turn - 1, judgement: { choice: better, verdict: 'good', cost: 0 } },
      { turn: turn - 1 },
    ]);
    expect(JSON.stringify(lines.slice(0, 4))).not.toMatch(/"better"|Walking left/);
    expect(lines[5].seed).not.toBe(lines[0].seed);
  });
});

describe('the cache of reviews', () => {
  const game = pastGameOf(timidRace());
  const review = reviewWith({ grade: 'B' });

  function cached() {
    const folder = tempFolder();
    const cache = new ReviewCache(folder);
    cache.remember(game, 'build', review);
    return { cache, file: join(folder, readdirSync(folder)[0]) };
  }

  test('gives a review back for the same game and build alone', () => {
    const { cache } = cached();
    expect(cache.recall(pastGameOf(timidRace()), 'build')).toEqual(review);
    expect(cache.recall(game, 'another build')).toBeUndefined();
    expect(cache.recall({ ...game, steps: game.steps.slice(0, -1) }, 'build')).toBeUndefined();
    expect(cache.recall({ ...game, settings: { ...game.settings, seed: '8' } }, 'build')).toBeUndefined();
  });

  test('ignores one that is damaged', () => {
    const { cache, file } = cached();
    writeFileSync(file, readFileSync(file, 'utf8').replace('"B"', '"A"'));
    expect(cache.recall(game, 'build')).toBeUndefined();
  });
});

describe('practice', () => {
  const record = join(tempFolder(), 'race.jsonl');
  let missteps;

  beforeAll(() => {
    call(['monster-run', '--seed', '7', '--record', record], { input: script(...timidRace().choices) });
    const [{ review }] = jsonLines(call(['replay', record, '--review', '--json']).stdout);
    missteps = review.missteps.toSorted((a, b) => a.turn - b.turn);
  });

  test('goes through the mistakes in order, and asks before it tells', () => {
    const [first, second] = missteps;
    const input = script(first.choice, first.better, 'next', 'answer', 'save', 'quit');
    const { stdout, status } = call(['practice', record], { input });
    const parts = stdout.replaceAll('\n', ' ').split(' > ');
    expect([status, parts.length]).toEqual([0, 7]);
    expect(parts[0]).toMatch(new RegExp(`Mistake 1 of 3, turn ${first.turn}\\. You chose .* Find a better`));
    expect(parts[1]).toContain('That is what you chose.');
    expect(parts[2]).toContain('Good.');
    expect(parts[3]).toContain(`Mistake 2 of 3, turn ${second.turn}.`);
    expect(parts.findIndex((part) => part.includes('averages a final score'))).toBe(4);
    expect(parts[4]).toContain(second.text);
    expect(parts[5]).toContain('practice is never kept');
  });

  test('stops at a rejected line under --strict', () => {
    const { status, stderr } = call(['practice', record, '--strict'], { input: '# A comment\nnonsense\n' });
    expect([status, stderr]).toEqual([2, expect.stringContaining('Stopped at line 2')]);
  });

  test("at a keyboard leaves no trace, even of another player's seed played on to its end", async () => {
    const home = tempFolder();
    // With a few fresh seeds, 60 rolls would not get this runner home.
    const env = preloading('Math.random = () => 0.5;');
    const game = atKeyboard(['practice', record, '--plain'], { home, env, rows: 60 });
    await game.until('Find a better choice');
    await game.press('play\r', /Monster Run, seed (?!7\.)/);
    game.type('roll\rrun\rignore\r'.repeat(60));
    await game.until(() => /Result: won[\s\S]*Mistake 1 of 3/.test(game.raw));
    game.type('quit\r');
    expect(await game.exited).toBe(0);
    expect(game.raw).not.toContain('To share');
    expect(contentsOf(home)).toEqual({});
  });

  test('says when there is nothing to practise', () => {
    const perfect = join(tempFolder(), 'perfect.jsonl');
    call(['monster-run', '--board', 'SF', '--record', perfect], { input: 'roll\n' });
    expect(call(['practice', perfect])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/no clear mistakes/),
    });
    expect(jsonLines(call(['practice', perfect, '--json']).stdout)).toMatchObject([
      { practice: { count: 0 } },
    ]);
    expect(call(['practice'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('No game has left'),
    });
  });
});
