import { RoutineRun } from '../../../../src/app/routine-run.js';
import { plainText } from '../../../../src/engine/line.js';
import { SMALLEST_VIEWPORT } from '../../../../src/engine/scene.js';
import { foeAtRest } from '../../../../src/games/dungeon/deep/rules/foe.js';
import { listSights } from '../../../../src/games/dungeon/deep/rules/narrator.js';
import { botOf, rulesetOf, turnsOf } from '../../../support/playing.js';
import { choice, content, healths, inBattle, monster, play, ruleset, staged } from './staging.js';

const shortcut = (game, key, { presenter } = ruleset) =>
  presenter.shortcuts(game.frame()).find(({ hotkey }) => hotkey === key);

/** Gives the choices that a routine made, or its excuse for making none. */
function run(game, routine) {
  const running = new RoutineRun(routine);
  const taken = [];
  for (let next = running.next(game.frame()); next; next = running.next(game.frame())) {
    game.play(next);
    taken.push(next);
  }
  return taken.join(' ') || running.excuse;
}

describe('a run never starts a fight', () => {
  test('with a foe that has just been fled', () => {
    const game = staged(['@D.>']);
    play(game, 'right flee');
    expect(run(game, shortcut(game, 'g').routine)).toBe('A Dozer is in the way. Take the next step by hand.');
  });

  test('however often it is started', () => {
    const game = staged(['@.....D.>']);
    for (let tries = 0; tries < 9; tries++) run(game, shortcut(game, 'g').routine);
    expect(game.frame()).toMatchObject({ phase: 'explore', view: { beaten: 0, battle: null } });
    expect(run(game, shortcut(game, 'g').routine)).toMatch(/^A Dozer is/);
  });

  test('with the boss', () => {
    const game = staged(['@.S'], { floor: 3 });
    const runs = [1, 2].map(() => run(game, shortcut(game, 'g').routine));
    expect(runs).toEqual(['right', 'Skeletor is in the way. Take the next step by hand.']);
  });
});

describe('a journey over noisy ground', () => {
  const told = ['bones', 'dozer', 'oil'];
  const runsOf = (game, count) => Array.from({ length: count }, () => run(game, shortcut(game, 'g').routine));

  test('stops at its edge, with a warning, and then crosses it', () => {
    const game = staged(['@.,,,.>', '#', `${'#'.repeat(30)}D`], { told });
    expect(runsOf(game, 1)).toEqual(['right']);
    expect(choice(game.frame(), 'right').detail).toBe('the bones may be heard');
    expect(runsOf(game, 1)).toEqual(['right right right right right']);
  });

  test('stops before the step that a sleeper would hear, and again when it wakes', () => {
    const wall = '#'.repeat(content.base.hearing + 1);
    const game = staged(['@,,,,,,>', '#', `${wall}D`], { told });
    expect(runsOf(game, 1)).toEqual(['right right']);
    expect(choice(game.frame(), 'right').detail).toBe('the bones will be heard');
    expect(runsOf(game, 1)).toEqual(['right']);
    expect(game.frame().view.foes[0].mood).toBe('hunting');
  });

  test('is sure to be heard only by a foe that has been seen to have ears', () => {
    const warningWith = (breed, noted) => {
      const foes = [{ ...foeAtRest(breed, { x: 1, y: 3 }), noted }];
      return choice(staged(['@,', '#', '.'], { told, foes }).frame(), 'right').detail;
    };
    expect(warningWith('dozer', 'seen')).toBe('the bones will be heard');
    expect(warningWith('dozer', 'heard')).toBe('the bones may be heard');
    expect(warningWith('gobbler', 'seen')).toBe('the bones may be heard');
  });

  test('is not stopped at each step by a foe that is following already', () => {
    const game = staged(['D....@,,,,>'], { told });
    expect(runsOf(game, 2)).toEqual(['right', 'right right right right']);
  });

  test('stops when a step brings an unknown foe into earshot', () => {
    const foes = [{ ...foeAtRest('dozer', { x: content.base.hearing + 3, y: 1 }), noted: 'heard' }];
    const game = staged([`${'@,,,,>'.padEnd(content.base.hearing + 2, '#')}.`], { told, foes });
    expect(runsOf(game, 1)).toEqual(['right right']);
  });
});

test.each([
  ['stops at a new monster', 5, [], 'right'],
  ['passes one that was refused', 5, ['meeting Wild2'], 'right leave right right'],
  ['passes one that cannot be afforded', 0, [], 'right leave right right'],
])('a journey %s', (_, food, met, taken) => {
  const game = staged(['@b.>'], { food, told: ['catching', ...met] });
  expect(run(game, shortcut(game, 'g').routine)).toBe(taken);
});

test('a monster that cannot be afforded is marked in the list, and left without asking', () => {
  const game = staged(['@b.>'], { food: 0 });
  expect(shortcut(game, 't').menu[0].detail).toMatch(/^1 oil; needs \d food$/);
  expect(ruleset.presenter.automaticChoice(play(game, 'right'))).toBe('leave');
  expect(play(game, 'leave').events[0].text).toMatch(/until you have \d food/);
  expect(ruleset.presenter.automaticChoice(play(staged(['@b'], { food: 5 }), 'right'))).toBeUndefined();
});

test('exploring says so when nothing is left to see', () => {
  const pack = { game: 'dungeon', rules: 'deep', floors: { 1: { map: '@......\n.......\n......>\n' } } };
  const small = rulesetOf('dungeon', { rules: 'deep', pack: JSON.stringify(pack) });
  const game = small.start({ seed: '1' });
  const runs = [1, 2, 3, 4].map(() => run(game, shortcut(game, 'x', small).routine));
  expect(runs.at(-1)).toBe('There is nothing left to see on this floor.');
});

test('a casket that a drawn floor walls off is never offered, though it is heard', () => {
  const pack = { game: 'dungeon', rules: 'deep', floors: { 1: { map: '@.%#$\n..>##\n#####\n' } } };
  const sealed = rulesetOf('dungeon', { rules: 'deep', pack: JSON.stringify(pack) });
  const game = sealed.start({ seed: '1' });
  expect(game.frame().view.things.map(({ type }) => type)).toContain('casket');
  expect(shortcut(game, 't', sealed).menu.map(({ label }) => label)).toEqual(['Food']);
});

test('what is walled off is in no list', () => {
  const game = staged(['@.%.>#$']);
  const { panels } = ruleset.presenter.scene(game.frame(), { columns: 180, rows: 52 });
  expect(shortcut(game, 't').menu.map(({ label }) => label)).toEqual(['Food']);
  expect([...panels[0].lines.map(plainText), ...ruleset.presenter.describe(game.frame())].join()).not.toMatch(
    /casket/i,
  );
});

test.each([3, 4, 5, 6, 7])(
  'with %i food, a catch warns of just the short supper that the stair then gives',
  (food) => {
    const game = staged(['@t>'], { food });
    const warned = choice(play(game, 'right'), 'catch').detail.match(/supper (\d+) food SHORT/)?.[1];
    expect(choice(play(game, 'catch right'), 'descend').detail.match(/supper is (\d+) short/)?.[1]).toBe(
      warned,
    );
  },
);

test('the moves to come say what they do, and none that does nothing is said to be stopped', () => {
  const party = [monster('crowbar')];
  const fightOn = (order) => inBattle('D', order, { party, foe: { health: 99 } }).frame();
  expect(ruleset.presenter.transcript(fightOn(['lash', 'flail', 'curl'])).at(-1)).toMatch(
    /^Then: Flail \d to everyone, Curl \(blocks 3\/4 of each blow\), Lash \d\.$/,
  );
  const surprised = play(staged(['@M'], { party }), 'right');
  const stops = [fightOn(['lash']), fightOn(['gape']), surprised].map((frame) =>
    /stop/.test(choice(frame, 'move:1').detail),
  );
  expect(stops).toEqual([true, false, false]);
});

describe('front:N', () => {
  test('changes who leads, and nothing else', () => {
    const game = staged(['@.M..']);
    const { state, rng } = game.snapshot();
    expect(run(game, shortcut(game, 'i').menu[1])).toBe('front:2');
    expect(game.snapshot()).toMatchObject({ state: { ...state, front: 1 }, rng });
    expect(choice(game.frame(), 'front:2').unavailable).toBe('emoo is in front already.');
  });

  test('comes after the other choices, and a Frame from before it can still be imagined', () => {
    const frame = ruleset.start({ seed: '1' }).frame();
    const released = frame.choices.slice(0, 8);
    expect(frame.choices.slice(8).map(({ id }) => id)).toEqual(['front:1', 'front:2']);
    expect(ruleset.imagine({ ...frame, choices: released }, { seed: '2' }).frame().view).toEqual(frame.view);
  });

  test('is left alone by the random bot', () => {
    const turns = [...turnsOf(ruleset.start({ seed: '1' }), botOf(ruleset, 'random'), 60)];
    expect(turns.filter((turn) => turn.choice.startsWith('front'))).toEqual([]);
  });
});

test.each([
  ['ready', 'won', [monster('bugbear', { rank: 2, growth: 40 }), monster('emoo', { rank: 2, growth: 40 })]],
  ['NOT ready', 'lost', [monster('bugbear'), monster('emoo')]],
])('a party that is called %s has %s, once the last battle is over', (verdict, status, party) => {
  const game = staged(['@S'], { floor: 3, party });
  const facts = ruleset.presenter.scene(game.frame(), SMALLEST_VIEWPORT).facts.map(plainText).join(' ');
  expect(facts).toContain(
    `Skeletor: 2 lives of 46 health, armour 2, first blows up to 12, can hit everyone. Estimate: ${verdict}.`,
  );
  game.play('right');
  expect([...turnsOf(game, botOf(ruleset, 'best'))].at(-1).after.status).toBe(status);
});

test('a journey passes over the stair, and does not stop at the offer to descend', () => {
  const game = staged(['@>.%']);
  const { menu } = ruleset.presenter.shortcuts(game.frame()).find(({ hotkey }) => hotkey === 't');
  const trip = menu.find(({ label }) => /food/i.test(label));
  game.play(trip.next(game.frame(), 0));
  expect(game.frame().phase).toBe('stair');
  expect(trip.next({ ...game.frame(), events: [] }, 1)).toBe('back');
});

test.each([
  [2, false],
  [3, true],
])('with a party of %i, whether a catch warns that it stops a relic is %s', (size, warns) => {
  const game = staged(['@b'], { party: Array(size).fill(monster('emoo')), relics: ['stool'], food: 5 });
  game.play('right');
  expect(game.frame().choices[0].detail.includes('stops the Milking Stool')).toBe(warns);
});

test('a blow that falls on one other monster is told once, as all on that one', () => {
  const party = [monster('bugbear'), monster('emoo', { health: 7 })];
  const game = inBattle('D', ['snatch'], { party, foe: { health: 99 } });
  const before = healths(game.frame());
  const [, taken] = choice(game.frame(), 'fight').detail.match(/take (\d+); all on emoo$/);
  expect(healths(play(game, 'fight'))).toEqual([before[0], before[1] - Number(taken)]);
});

test('things of one kind that come into view together are counted', () => {
  const [food, dozer] = [
    { name: 'food', symbol: '%' },
    { name: 'a Dozer', symbol: 'D' },
  ];
  expect(listSights([food, dozer, { name: 'an Emoo', symbol: 'e' }, dozer, food])).toBe(
    '2 lots of food (%), 2 Dozers (D) and an Emoo (e)',
  );
});

test('a turn of battle is played without asking only when Fight is all that there is', () => {
  const automatic = (frame) => ruleset.presenter.automaticChoice(frame);
  const party = [monster('bugbear', { rank: 2, growth: 40 })];
  const boss = staged(['@S'], { floor: 3, party });
  expect(automatic(play(boss, 'right'))).toBeUndefined();
  expect(automatic(play(boss, 'move:1'))).toBe('fight');
  const canFlee = inBattle('D', ['lash'], { party, foe: { health: 99 } });
  expect(automatic(play(canFlee, 'move:1'))).toBeUndefined();
});
