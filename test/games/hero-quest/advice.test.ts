import { chooseAtRandom, isAvailable } from '../../../src/engine/choices.js';
import { heroQuest } from '../../../src/games/hero-quest/index.js';
import { botOf, seeds, turnsOf } from '../../support/playing.js';
import { measurePace } from './pace.js';
import { best } from './players.js';
import { engaged, kitFor, play, scene, times } from './scenes.js';

const hintFor = (game) => heroQuest.hint(game.frame());
const lastFrame = (game, player, limit) => [...turnsOf(game, player, limit)].at(-1).after;
const WORST_LUCK = { roll: (dice) => dice.high, happens: (chance) => chance >= 0.75 };

test('the campaign keeps its pace over 200 seeds', () => {
  const pace = measurePace(best, 200);
  expect(pace.beatSecretBoss).toBeGreaterThanOrEqual(194);
  expect(pace.killedByMonsters).toBeLessThanOrEqual(10);
  expect(pace.mostStepsToFirstMeeting).toBeLessThanOrEqual(10);
  expect(pace.medianChoicesToEnding).toBeLessThanOrEqual(400);
  expect(pace.medianChoicesToSecretBoss).toBeLessThanOrEqual(500);
  expect(Math.max(...pace.medianFightsBeforeBoss)).toBeLessThanOrEqual(15);
  expect(Math.max(...pace.mostFightsBeforeBoss)).toBeLessThanOrEqual(25);
});

test('choosing at random wins nothing', () => {
  const statuses = seeds(40).map((seed) => lastFrame(heroQuest.start({ seed }), chooseAtRandom, 1000).status);
  expect(statuses).not.toContain('won');
});

describe('no state is a dead end', () => {
  test.each([
    ['a bag of bombs and an empty purse', { gear: ['satchel'], items: times(9, 'bomb'), health: 60 }, 0],
    ['every Phoenix Down spent too early', { gear: ['satchel'], weapon: 'long-sword', experience: 35 }, 3],
  ])('%s', (_, hero, bossesBeaten) => {
    const snapshot = scene({ hero, plot: { bossesBeaten, continued: bossesBeaten === 3 } }).snapshot();
    expect(lastFrame(heroQuest.restore(snapshot), best).status).toBe('won');
  });

  test('the hints finish any game that careless play has begun', () => {
    for (const seed of seeds(12)) {
      const game = heroQuest.start({ seed });
      const strayed = lastFrame(game, botOf(heroQuest, 'erratic'), 150);
      if (strayed.status === 'playing') expect(lastFrame(game, best, 1200).status).not.toBe('playing');
    }
  });
});

describe('hints', () => {
  const stinger = { kind: 'stinger', health: 80, maxHealth: 80, speed: 6 };

  test.each([
    ['fight', { foe: { health: 20 } }, 'Fight: 88% to hit for 26-30, and it has only 20 left.'],
    ['bomb', { foe: stinger, hero: { items: ['bomb'] } }, /about \d+ of your 100 health/],
    ['run', { foe: { ...stinger, facing: 'opposite' } }, 'Run (100%)'],
    [
      'potion',
      { foe: {}, hero: { health: 15, items: ['super-potion', 'potion'] } },
      'takes 10-20, and you have 15',
    ],
    ['satchel', { phase: 'shop', hero: { hides: 9 } }, 'for 7'],
    [
      'drop:bomb',
      { phase: 'shop', hero: { hides: 9, gear: ['satchel'], items: times(9, 'bomb') } },
      'all 9 slots',
    ],
  ])('advise %s when that is right, with the numbers', (choice, setup, reason) => {
    expect(hintFor(scene(setup)).choice).toBe(choice);
    expect(hintFor(scene(setup)).reason).toMatch(reason);
  });

  test('advise leaving a boss that cannot be beaten', () => {
    expect(hintFor(play(scene({ beside: 'giant' }), 'right')).choice).toBe('retreat');
    expect(hintFor(engaged('duellist', [], WORST_LUCK))).toMatchObject({
      choice: 'run',
      reason: expect.stringMatching('armour of 35'),
    });
  });
});

describe('the review', () => {
  test('finds no fault in following the hints', () => {
    const review = heroQuest.review([...turnsOf(heroQuest.start({ seed: 'review' }), best)]);
    expect(review).toMatchObject({
      decisionCost: 0,
      missteps: [],
      notCovered: expect.stringMatching('shopping'),
    });
  });

  test('blames the potion not drunk, and not the dice', () => {
    const review = heroQuest.review([
      ...turnsOf(engaged('giant', kitFor('giant'), WORST_LUCK), () => 'fight'),
    ]);
    expect(review).toMatchObject({ luck: 0, decisionCost: 100 });
    expect(review.missteps[0].text).toMatch(
      /At 1 health against Gorm, fighting left about a 0% .* potion about 100%/,
    );
  });

  test('blames a fight that should not have been taken', () => {
    const steps = [
      ...turnsOf(
        scene({ beside: 'giant' }, WORST_LUCK),
        ({ phase }) => ({ explore: 'right', challenge: 'engage' })[phase] ?? 'run',
      ),
    ];
    expect(heroQuest.review(steps).missteps[0].text).toMatch('Engaging Gorm');
  });

  test('blames the dice for a death that was played well', () => {
    const game = scene({ foe: {}, hero: { health: 10 } }, false, true, 20);
    const review = heroQuest.review([...turnsOf(game, best)]);
    expect(review.decisionCost).toBe(0);
    expect(review.luck).toBeLessThan(-30);
  });
});

/** Reads only what a screen reader is given: sentences, and the menu. */
function listener(frame) {
  const prose = heroQuest.presenter.describe(frame).join('\n');
  const open = frame.choices.filter(isAvailable).map(({ id }) => id);
  const number = (pattern) => Number(prose.match(pattern)?.[1] ?? 0);
  const health = number(/^Health (\d+)/m);
  if (open.includes('fight')) {
    const isDeadly = /could kill you/.test(prose) && !/\(killing blow\)/.test(prose);
    return isDeadly ? (['potion', 'run'].find((id) => open.includes(id)) ?? 'fight') : 'fight';
  }
  const goal = prose.match(/^Goal: (.*)/m)?.[1] ?? '';
  if (open.includes('engage')) return frame.choices[0].chance > 0.9 ? 'engage' : 'retreat';
  if (open.includes('exit')) {
    const wanted = frame.choices.find(({ label }) => goal.includes(label) && label !== 'Potion');
    if (wanted?.unavailable?.includes('slot'))
      return ['satchel', 'drop:bomb', 'drop:potion'].find((id) => open.includes(id)) ?? 'exit';
    return wanted && isAvailable(wanted) ? wanted.id : 'exit';
  }
  if (!open.includes('up') && !open.includes('down')) return open[0];
  const isShort = /buy/.test(goal) && number(/(\d+) hides?,/) + number(/(\d+) gold/) < 15;
  const place = /\(M\)/.test(goal)
    ? 'fire|mapmaker'
    : /\(G\)/.test(goal)
      ? 'guide'
      : /Face/.test(goal)
        ? 'boss \\d'
        : 'store';
  const way = prose.match(new RegExp(`(?:${place}): (.*)\\.`))[1];
  if (isShort && health > 50 && /^(here|1 \w+)$/.test(way))
    return way === 'here' ? open[0] : open.find((id) => id !== way.slice(2));
  const legs = way.match(/[a-z]{2,5}(?= and|$)/g).filter((leg) => leg !== 'here');
  return legs[frame.turn % legs.length] ?? 'talk';
}

test("the game can be won from a screen reader's prose alone", () => {
  const statuses = seeds(6).map((seed) => lastFrame(heroQuest.start({ seed }), listener, 1500).status);
  expect(statuses.filter((status) => status === 'won').length).toBeGreaterThanOrEqual(4);
});
