import { resultsOf } from './in-plain-node.js';
import { lastFrame } from './pace.js';
import { best } from './players.js';
import { engaged, heroQuest, play, scene, times } from './scenes.js';

const hintFor = (game) => heroQuest.advisor.hint(game.frame());
const WORST_LUCK = { roll: (dice) => dice.high, happens: (chance) => chance >= 0.75 };

const campaigns = resultsOf('play-campaigns.js');

test('the campaign keeps its pace over 200 seeds', () => {
  const { pace } = campaigns;
  expect(pace.beatSecretBoss).toBeGreaterThanOrEqual(194);
  expect(pace.killedByMonsters).toBeLessThanOrEqual(10);
  expect(pace.mostStepsToFirstMeeting).toBeLessThanOrEqual(10);
  expect(pace.medianChoicesToEnding).toBeLessThanOrEqual(400);
  expect(pace.medianChoicesToSecretBoss).toBeLessThanOrEqual(500);
  expect(Math.max(...pace.medianFightsBeforeBoss)).toBeLessThanOrEqual(15);
  expect(Math.max(...pace.mostFightsBeforeBoss)).toBeLessThanOrEqual(25);
});

test('choosing at random wins nothing', () => {
  expect(campaigns.atRandom).not.toContain('won');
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
    expect(campaigns.rescued).not.toContain('playing');
  });
});

describe('hints', () => {
  const stinger = { kind: 'stinger', health: 80, maxHealth: 80, speed: 6 };

  test.each([
    ['fight', { foe: { health: 20 } }, 'Fight: 88% to hit for 26-30, and it has only 20 left.'],
    [
      'bomb',
      { foe: stinger, hero: { items: ['bomb'] } },
      /about 3 more blows, and its next blow takes 10-20 of your 100/,
    ],
    ['run', { foe: { ...stinger, facing: 'opposite' } }, 'Run (100% to get away)'],
    [
      'potion',
      { foe: {}, hero: { health: 15, items: ['super-potion', 'potion'] } },
      'takes 10-20 of your 15',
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

test("the game can be won from a screen reader's prose alone", () => {
  expect(campaigns.byEar.filter((status) => status === 'won').length).toBeGreaterThanOrEqual(4);
});
