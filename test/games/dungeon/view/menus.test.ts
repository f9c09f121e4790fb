import { isAvailable, isWalking } from '../../../../src/engine/choices.js';
import { plainText } from '../../../../src/engine/line.js';
import { layOutMenu, SHORT_MENU } from '../../../../src/ui/screen/menu-layout.js';
import { botOf, seeds, turnsOf } from '../../../support/playing.js';
import * as deep from '../deep/staging.js';
import { dungeon, evolvedEmoo, facing, monster, play, times } from '../staging.js';

const travelMenu = ({ presenter }, frame) =>
  presenter.shortcuts(frame).find(({ hotkey }) => hotkey === 't').menu;

/** Games of a player who takes whatever is offered, and so meets swaps, full parties and losing fights. */
function greedyGames(ruleset, count, limit) {
  const best = botOf(ruleset, 'best');
  const greedy = (frame, random) =>
    frame.choices.find((choice) => ['catch', 'fight'].includes(choice.id) && isAvailable(choice))?.id ??
    best(frame, random);
  return seeds(count).map((seed) => [...turnsOf(ruleset.start({ seed }), greedy, limit)]);
}

const isCutShort = (menu, width) =>
  layOutMenu(menu, width, 19)
    .entries.flat()
    .some((line) => plainText(line).includes('..'));

test('no row of a travel list is cut short, at any width', () => {
  const menus = [dungeon, deep.ruleset]
    .flatMap((ruleset) =>
      [...turnsOf(ruleset.start({ seed: '6' }), botOf(ruleset, 'best'), 110)]
        .filter(({ after }) => after.turn % 10 === 0 && isWalking(after))
        .map(({ after }) => travelMenu(ruleset, after)),
    )
    .filter((menu) => menu.length > SHORT_MENU);
  const widths = Array.from({ length: 20 }, (_, more) => 35 + more);
  expect(new Set(menus.map(([{ label }]) => label === 'Nearest unseen square')).size).toBe(2);
  expect(menus.filter((menu) => widths.some((width) => isCutShort(menu, width)))).toEqual([]);
});

test('one long name in a travel list leaves the other rows their prices', () => {
  const menu = [
    ...times(6, { label: 'Food', detail: '2 oil' }),
    { label: 'Clockatoo', detail: '~12 oil; needs 2 food' },
    { label: 'Stair to the Ground Floor', detail: '~23 oil' },
  ];
  expect(layOutMenu(menu, 37, 19).entries.flat().map(plainText).slice(5)).toEqual([
    '6 Food                       2 oil',
    '7 Clockatoo                 ~12 oil',
    '8 Stair to the Ground Floor',
  ]);
});

describe('under the classic rules', () => {
  const games = greedyGames(dungeon, 12, 400);
  const frames = games.flat().map(({ before }) => before);
  const fourEmoos = times(4, monster('emoo', 2, 4));

  test('a swap gives both chances, and what they are of', () => {
    const { choices } = facing(monster('emoo', 1, 8), {
      collection: fourEmoos,
      evolved: evolvedEmoo(9, 24),
    }).frame();
    expect(choices[0].detail).toBe('to catch it and swap 73% for 73% to beat Skeletor');
  });

  test('the trip that led to a monster is not offered again on its square', () => {
    const game = facing(monster('emoo', 3, 6));
    const labels = (frame) => travelMenu(dungeon, frame).map(({ label }) => label);
    const [here, nearby] = [labels(play(game, 'leave')), labels(play(game, 'left'))];
    expect([here.at(-1), nearby.at(-1)]).toEqual(['This Emoo again', 'Emoo: skill 3, health 6']);
  });

  test('every chance on a menu says what it is the chance of', () => {
    const gambles = frames.flatMap(({ choices }) => choices).filter(({ chance }) => chance !== undefined);
    const said = new Set(
      gambles.map(
        ({ id, detail }) => `${id.replace(/up|left|down|right/, 'step')} ${detail.match(/^to \w+/)}`,
      ),
    );
    expect([...said].sort()).toEqual(['catch to catch', 'fight to win', 'step to beat']);
  });

  test('so does every sentence with a percentage, and none counts more than 100 points', () => {
    const sentences = [
      ...frames
        .filter((frame) => !isWalking(frame) || frame.turn % 10 === 0)
        .flatMap((frame) => [
          dungeon.advisor.hint(frame).reason,
          ...dungeon.presenter.describe(frame),
          ...dungeon.presenter.pages(frame)[0].lines.map(plainText),
          ...frame.events.map(({ text }) => text),
        ]),
    ].filter((text) => /%|percentage/.test(text));
    expect(sentences.length).toBeGreaterThan(100);
    expect(sentences.filter((text) => !/\b(beat|wins?|catch)\b/.test(text))).toEqual([]);
    expect(
      sentences.filter((text) => /about [<>]|\d{3}\.\d percentage|(added|took) \d{3}/.test(text)),
    ).toEqual([]);
  });
});

describe('under the deep rules', () => {
  const { ruleset, staged } = deep;

  test('a crowded menu cuts no warning short', () => {
    const party = ['Tansy', 'Perce', 'Agnes', 'Mabel'].map((name, index) =>
      deep.monster('bugbear', { name, rank: 2, health: index > 0 ? 1 : 999 }),
    );
    const { choices } = deep.inBattle('D', ['flail'], { party, foe: { health: 99 } }).frame();
    const rows = layOutMenu(choices, 37, 8).entries.flat().map(plainText);
    expect(rows[0]).toMatch(/Fight +3 FALL$/);
    expect(rows.filter((row) => row.includes('..'))).toEqual([]);
  });

  test.each([
    ['@b', 50, undefined],
    ['@t', 50, 'none of its kind to evolve with'],
    ['@b', 5, 'a catch would put the lantern out'],
  ])('at %s with %i oil, Leave gives any reason', (row, oil, reason) => {
    const frame = deep.play(staged([row], { oil, food: 5 }), 'right');
    expect(deep.choice(frame, 'leave').detail).toBe(reason);
  });

  test('a warning is on the row that it warns of', () => {
    const [descend, stay] = deep.play(staged(['@>']), 'right').choices;
    expect([descend.detail, stay.detail]).toEqual([expect.stringMatching(/no way back up$/), undefined]);
    expect(deep.choice(deep.inBattle('D', ['curl']).frame(), 'flee').detail).toBe(
      'burns 12 oil; the foe heals',
    );
  });

  test('the travel list starts with a trip that the oil allows, and never offers the square underfoot', () => {
    const frame = deep.play(staged(['%@b.......!..>'], { oil: 14 }), 'right leave');
    expect(travelMenu(ruleset, frame).map(({ label, detail }) => `${label} ${detail}`)).toEqual([
      'Oil 8 oil',
      'Food 2 oil, DARK; too little would be left to go on',
    ]);
  });
});
