import { plainText } from '../../../../src/engine/line.js';
import { SMALLEST_VIEWPORT } from '../../../../src/engine/scene.js';
import { Portraits } from '../../../../src/games/dungeon/classic/view/portraits.js';
import {
  at,
  atTheExit,
  dungeon,
  evolvedEmoo,
  facing,
  monster,
  play,
  reserves,
  rounds,
  rulebook,
  stage,
  stepsOf,
  times,
} from '../staging.js';

const { presenter } = dungeon;
const sceneOf = (frame) => presenter.scene(frame, SMALLEST_VIEWPORT);
const art = new Portraits(rulebook);
const textOf = (lines) => lines.map(plainText);
const fourEmoos = times(4, monster('emoo', 2, 4));

function beatsOf(game, choice) {
  const [{ before, after }] = stepsOf(game, choice);
  return presenter.animate(before, after, SMALLEST_VIEWPORT);
}

test('the room lies under fog, two columns to a square, with the exit marked once known', () => {
  const { board } = sceneOf(atTheExit(null, { visited: [{ x: 17, y: 4 }] }).frame());
  expect(plainText(board[4])).toBe(`${'░░'.repeat(17)}· @ S ►`);
  expect(plainText(board[5])).toBe(`${'░░'.repeat(20)} `);
});

test('every monster and evolved form has its own portrait, all of one size', () => {
  const friendly = ['bugbear', 'platypie', 'emoo'];
  const portraits = [
    ...[...friendly, 'octopod', 'skeletor'].map((kind) => art.monster(kind)),
    ...friendly.map((kind) => art.evolved(kind)),
    art.player(),
  ].map((rows) => rows.map(({ text }) => text));
  expect(new Set(portraits.map(String)).size).toBe(9);
  for (const rows of portraits) expect(rows.map((row) => row.length)).toEqual(times(5, 16));
});

test('the goal follows the game', () => {
  const goals = [
    stage(),
    stage({ evolved: evolvedEmoo(9, 20), spare: reserves('emoo', 8) }),
    stage({ evolved: evolvedEmoo(12, 20) }),
    atTheExit(evolvedEmoo(12, 20)),
  ].map((game) => sceneOf(game.frame()).goal.split(' ')[0]);
  expect(goals).toEqual(['Catch', 'Evolve', 'Find', 'Step']);
});

describe('the catch prompt', () => {
  const factsAt = (met, setting) => textOf(sceneOf(facing(met, setting).frame()).facts).join('\n');

  test('shows how much one point of skill matters', () => {
    const setting = { spare: reserves('emoo', 9) };
    expect(factsAt(monster('emoo', 1, 4), setting)).toMatch(/It \+ 4 average +9\+3 +22 +62%/);
    expect(factsAt(monster('emoo', 2, 4), setting)).toMatch(/It \+ 4 average +10\+3 +22 +>99%/);
  });

  test('says what its chances are of, and what is added to the skill', () => {
    expect(factsAt(monster('emoo', 1, 4), { spare: reserves('emoo', 9) })).toMatch(
      /^Evolved, could they beat Skeletor\?\nTeam +skill\+modifier health chance\n/,
    );
  });

  test('shows what a swap would lose or gain', () => {
    const setting = { collection: fourEmoos, evolved: evolvedEmoo(10, 15) };
    expect(factsAt(monster('emoo', 1, 4), setting)).toMatch(
      /9\+3 +20 +50%\n.*10\+3 +15 +90%[\s\S]*wins 40 fewer/,
    );
    expect(factsAt(monster('emoo', 3, 6), setting)).toMatch(/wins 10 more/);
  });

  test('says when a kind cannot reach five', () => {
    expect(factsAt(monster('emoo'), {})).toBe('Too few Emoos are left to make five.');
  });
});

test('the party page lists each monster, the progress of each kind and the evolved monster', () => {
  const game = stage({
    collection: [monster('platypie', 3, 5), monster('platypie', 1, 6)],
    evolved: evolvedEmoo(10, 15),
    monsters: [at(2, 1, monster('platypie', 2, 3))],
    visited: [{ x: 2, y: 1 }],
  });
  const [page] = presenter.pages(game.frame());
  expect(page).toMatchObject({ hotkey: 'p', title: 'Party' });
  expect(textOf(page.lines)).toEqual(
    expect.arrayContaining([
      'Evolved Emoo (skill 10+3, health 15): 90% to beat Skeletor.',
      'Bugbears: 0 of 5 caught, 5 still hidden. Modifier 1.',
      'Platypies: 2 of 5 caught, 0 still hidden. Modifier 2.',
      '  Caught: skill 3, health 5',
      '  Caught: skill 1, health 6',
      '  Waiting: skill 2, health 3 (2 right and 1 down)',
    ]),
  );
});

describe('animation', () => {
  test('a plain step has none, and no message', () => {
    const game = stage();
    expect(beatsOf(game, 'right')).toEqual([]);
    expect(game.frame().events.map((event) => presenter.narrate(event))).toEqual([undefined]);
  });

  test('a battle plays round by round, with its sums and health bars', () => {
    const beats = beatsOf(facing(monster('octopod', 3, 3), {}, 1, 6, ...rounds(3, 6, 1)), 'fight');
    const [first, , , last] = beats.map((beat) => textOf(beat.scene.facts).join('\n'));
    expect(beats).toHaveLength(4);
    expect(first).toMatch(/█{11}░ 9 +█{12} 3 *\n\[1\]\+6 = 7 +\[6\]\+3 = 9 hit/);
    expect(last).toMatch(/░{12} 0 *\n\[6\]\+6 = 12 hit +\[1\]\+3 = 4/);
  });

  test('the longest battle is still short', () => {
    const game = atTheExit(evolvedEmoo(9, 20), {}, ...rounds(100, 3, 3), ...rounds(20, 2, 1));
    play(game, 'right');
    expect(beatsOf(game, 'fight').reduce((total, beat) => total + beat.milliseconds, 0)).toBeLessThanOrEqual(
      2500,
    );
  });

  test('an evolution gathers the five, then unveils what they became', () => {
    const beats = beatsOf(facing(monster('emoo', 3, 6), { collection: fourEmoos }, 4), 'catch');
    const pictures = beats.map((beat) => textOf(beat.scene.picture).join('\n'));
    expect(pictures[0]).toContain('│ 4 │ needs 3+');
    expect(pictures.at(-2)).toContain('EEEEE');
    expect(pictures.at(-1)).toMatch(/vVv[\s\S]*skill 11\+3[\s\S]*health 22/);
  });
});
