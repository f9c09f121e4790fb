import { isAvailable, isWalking } from '../../../../src/engine/choices.js';
import { plainText } from '../../../../src/engine/line.js';
import { SMALLEST_VIEWPORT } from '../../../../src/engine/scene.js';
import { layOutMenu, SHORT_MENU } from '../../../../src/ui/screen/menu-layout.js';
import { botOf, seeds, turnsOf } from '../../../support/playing.js';
import * as deep from '../deep/staging.js';
import { dungeon, evolvedEmoo, facing, monster, play, reserves, times } from '../staging.js';

const entered = ({ presenter }, frame) => presenter.usualChoice(frame) ?? frame.choices.find(isAvailable).id;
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

describe('under the classic rules', () => {
  const games = greedyGames(dungeon, 12, 400);
  const frames = games.flat().map(({ before }) => before);
  const fourEmoos = times(4, monster('emoo', 2, 4));

  test.each([
    [
      'a swap of 73% for 73%',
      monster('emoo', 1, 8),
      { collection: fourEmoos, evolved: evolvedEmoo(9, 24) },
      'leave',
    ],
    [
      'a swap for the better',
      monster('emoo', 2, 8),
      { collection: fourEmoos, evolved: evolvedEmoo(9, 24) },
      'catch',
    ],
    ['one of a kind that cannot reach five', monster('emoo', 3, 6), {}, 'leave'],
    ['one of a kind that can', monster('emoo', 3, 6), { spare: reserves('emoo', 4) }, 'catch'],
  ])('Enter knows what to do with %s', (_, met, setting, choice) => {
    expect(entered(dungeon, facing(met, setting).frame())).toBe(choice);
  });

  test('a swap gives both chances, and what they are of', () => {
    const { choices } = facing(monster('emoo', 1, 8), {
      collection: fourEmoos,
      evolved: evolvedEmoo(9, 24),
    }).frame();
    expect(choices[0].detail).toBe('to catch it and swap 73% for 73% to beat Skeletor');
  });

  test('Enter never takes a catch that the screen speaks against, and is no hint', () => {
    const prompts = frames.filter(({ phase }) => phase === 'friendly');
    const isSpokenAgainst = (frame) =>
      /Too weak|Too few|fewer|next to nothing/.test(
        dungeon.presenter.scene(frame, SMALLEST_VIEWPORT).facts.map(plainText).join(),
      );
    const poor = prompts.filter(isSpokenAgainst);
    expect(poor.length).toBeGreaterThan(10);
    expect(poor.filter((frame) => entered(dungeon, frame) === 'catch')).toEqual([]);
    expect(prompts.some((frame) => entered(dungeon, frame) !== dungeon.advisor.hint(frame).choice)).toBe(
      true,
    );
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

  test('Enter never loses a monster that could be kept, or passes over a safe win', () => {
    const battles = greedyGames(ruleset, 3, 260)
      .flat()
      .map(({ before }) => before)
      .filter(({ view }) => view.battle);
    const isFatal = ({ detail }) => /FALL/.test(detail);
    const mistakes = battles.filter((frame) => {
      const open = frame.choices.filter(isAvailable);
      const taken = deep.choice(frame, entered(ruleset, frame));
      const wins = (choice) => /WIN/.test(choice.detail) && !isFatal(choice);
      return (isFatal(taken) && !open.every(isFatal)) || (open.some(wins) && !wins(taken));
    });
    expect(battles.filter(({ choices }) => isFatal(choices[0])).length).toBeGreaterThan(2);
    expect(mistakes).toEqual([]);
  });

  test.each([
    ['smite', 'move:2'],
    ['staff', 'fight'],
  ])('against %s, Enter means %s: it leaves Fight only for a far better row', (move, choice) => {
    const party = [deep.monster('bugbear', { growth: 20 }), deep.monster('crowbar')];
    const game = deep.inBattle('S', [move], { party, foe: { rests: [1, 0] } });
    expect(entered(ruleset, game.frame())).toBe(choice);
  });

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
    [6, 'catch'],
    [5, 'leave'],
  ])('with %i oil at a catch that burns 5, Enter means %s', (oil, choice) => {
    expect(entered(ruleset, deep.play(staged(['@b'], { oil: oil + 1, food: 5 }), 'right'))).toBe(choice);
  });

  test.each([
    ['@b', 50, 'catch', undefined],
    ['@t', 50, 'leave', 'none of its kind to evolve with'],
    ['@b', 5, 'leave', 'a catch would put the lantern out'],
  ])('at %s with %i oil, Enter means %s, and Leave gives any reason', (row, oil, choice, reason) => {
    const frame = deep.play(staged([row], { oil, food: 5 }), 'right');
    expect([entered(ruleset, frame), deep.choice(frame, 'leave').detail]).toEqual([choice, reason]);
  });

  test('a warning is on the row that it warns of', () => {
    const [descend, stay] = deep.play(staged(['@>']), 'right').choices;
    expect([descend.detail, stay.detail]).toEqual([expect.stringMatching(/no way back up$/), undefined]);
    expect(deep.choice(deep.inBattle('D', ['curl']).frame(), 'flee').detail).toBe(
      'burns 12 oil; the foe heals',
    );
  });

  test.each([
    ['stool', times(4, deep.monster('emoo')), 'lens'],
    ['stool', times(3, deep.monster('emoo')), 'stool'],
    ['glove', [deep.monster('emoo')], 'lens'],
    ['glove', [deep.monster('toadstool')], 'glove'],
  ])('Enter passes over the %s only if it would do nothing for this party', (relic, party, taken) => {
    const game = staged(['@'], { party, phase: 'relic', offer: [relic, 'lens'] });
    expect(entered(ruleset, game.frame())).toBe(`take:${taken}`);
  });

  test('the travel list starts with a trip that the oil allows, and never offers the square underfoot', () => {
    const frame = deep.play(staged(['%@b.......!..>'], { oil: 14 }), 'right leave');
    expect(travelMenu(ruleset, frame).map(({ label, detail }) => `${label} ${detail}`)).toEqual([
      'Oil 8 oil',
      'Food DARK; 2 oil, and too little left to go on',
    ]);
  });
});
