import { chooseAtRandom, findChoice } from '../../../src/engine/choices.js';
import { rulesetOf, seeds, turnsOf } from '../../support/playing.js';
import { battle, foe, RULESET } from './deep/scenes.js';
import { play, scene } from './scenes.js';

/** The turns of some games in which the hint was taken, with its reason. After the first, one choice in eight is random. */
function hintedTurns(ruleset, games) {
  const { advisor } = ruleset;
  return seeds(games).flatMap((seed, index) => {
    const reasons = new Map();
    const player = (frame, random) => {
      if (index > 0 && random() < 1 / 8) return chooseAtRandom(frame, random);
      const { choice, reason } = advisor.hint(frame);
      reasons.set(frame, reason);
      return choice;
    };
    return [...turnsOf(ruleset.start({ seed }), player, 300)]
      .map((turn) => ({ ...turn, reason: reasons.get(turn.before) }))
      .filter(({ reason }) => reason && !reason.startsWith('Turn to'));
  });
}

const totalOf = ({ events }, key, isCounted) =>
  events.filter(isCounted).reduce((sum, event) => sum + event[key], 0);
const damageBy = (frame, by) => totalOf(frame, 'damage', (event) => event.by === by && 'damage' in event);
const healingIn = (frame) => totalOf(frame, 'healed', ({ type }) => type === 'drank' || type === 'leeched');
const has = ({ events }, type) => events.some((event) => event.type === type);

/** Each claim is a pattern, and a test of its figures against the turn. Every one must come up. */
function expectClaimsToHold(turns, claims) {
  for (const [pattern, holds] of claims) {
    const made = turns.filter(({ reason }) => pattern.test(reason));
    const untrue = made.filter((turn) => !holds(turn, ...turn.reason.match(pattern).slice(1).map(Number)));
    expect({ pattern, isMade: made.length > 0, untrue: untrue.map(({ reason }) => reason) }).toEqual({
      pattern,
      isMade: true,
      untrue: [],
    });
  }
}

test("a deep hint's figures are what its choice then does", () => {
  const ruleset = rulesetOf('hero-quest', { rules: 'deep' });
  const afterFighting = (frame) => {
    const game = ruleset.imagine(frame, { seed: 'fight' });
    game.play('fight');
    return game.frame();
  };
  const targetAfter = ({ before, after }) => after.view.battle.foes[before.view.battle.target];
  expectClaimsToHold(hintedTurns(ruleset, 6), [
    [/you deal (\d+)/, ({ after }, dealt) => damageBy(after, 'hero') === dealt],
    [/you deal \d+, not (\d+)/, ({ before }, dealt) => damageBy(afterFighting(before), 'hero') === dealt],
    [/^(?!Run).*you take (\d+)/, ({ after }, taken) => damageBy(after, 'foe') === taken],
    [/you take \d+, not (\d+)/, ({ before }, taken) => damageBy(afterFighting(before), 'foe') === taken],
    [/(?:you heal|it heals) (\d+)/, ({ after }, healed) => healingIn(after) === healed],
    [
      /you earn (\d+)/,
      ({ before, after }, focus) => after.view.hero.focus - before.view.hero.focus === focus,
    ],
    [/it kills/, ({ after }) => has(after, 'felled') || has(after, 'victory')],
    [/it stops/, ({ after }) => has(after, 'stopped')],
    [
      /be the death of you/,
      ({ before, after }) => afterFighting(before).status === 'lost' && after.status !== 'lost',
    ],
    [
      /leaves it open/,
      ({ after }) => after.view.battle.foes.some(({ move }) => ['reel', 'sprawl'].includes(move)),
    ],
    [/left with (\d+) poison/, (turn, poison) => targetAfter(turn).poison === poison],
    [/next attack is (\d+)%/, ({ after }, percent) => after.view.battle.edge === percent / 100],
    [
      /^Get help.* (\d+) health and (\d+)/,
      ({ before: { view }, after }, health, focus) =>
        after.view.hero.health - view.hero.health === health &&
        after.view.hero.focus - view.hero.focus === focus,
    ],
    [
      /(\d+) more experience brings level (\d+)/,
      ({ before }, more, level) =>
        before.view.hero.experience + more === [0, 2, 6, 12, 17, 24, 31, 40][level - 1],
    ],
  ]);
});

test("a classic hint's figures are what its choice then does", () => {
  const blowsBy = ({ events }, by) => events.filter((event) => event.by === by && event.hit);
  const areWithin = (blows, low, high) => blows.every(({ damage }) => low <= damage && damage <= high);
  expectClaimsToHold(hintedTurns(rulesetOf('hero-quest'), 4), [
    [
      /(\d+)% to (?:hit|get away)/,
      ({ before, choice }, percent) => Math.round(100 * findChoice(before, choice).chance) === percent,
    ],
    [/to hit for (\d+)-(\d+)/, ({ after }, low, high) => areWithin(blowsBy(after, 'hero'), low, high)],
    [/next blow takes (\d+)-(\d+)/, ({ after }, low, high) => areWithin(blowsBy(after, 'foe'), low, high)],
    [/you take (\d+)-(\d+) instead/, ({ after }, low, high) => areWithin(blowsBy(after, 'foe'), low, high)],
    [/then it takes 2x/, ({ after }) => after.view.foe.move === 'reel'],
    [/it has only \d+ left/, ({ after }) => blowsBy(after, 'hero').length === 0 || has(after, 'victory')],
    [/no blow can hurt it/, ({ before }) => findChoice(before, 'fight').chance === 0],
    [
      /^Buy .* for (\d+):/,
      (
        {
          before: { view },
          after: {
            view: { hero },
          },
        },
        price,
      ) => view.hero.gold + view.hero.hides - hero.gold - hero.hides === price,
    ],
  ]);
});

describe('the guess at what a choice costs', () => {
  test('is high for a needless death, and nothing for a change of target', () => {
    const frame = battle([foe('brute', 'charge'), foe('darter', 'flit', { usualAttack: [2, 2] })], {
      health: 40,
    }).frame();
    expect(RULESET.advisor.guessCost(frame, 'fight')).toBe(100);
    expect(RULESET.advisor.guessCost(frame, 'target')).toBe(0);
    expect(RULESET.advisor.describePosition(frame)).toMatch(/^Against an? \w+, with 40 health$/);
  });

  test('is high for engaging a boss without its kit, and low for a stray step', () => {
    const { advisor } = rulesetOf('hero-quest');
    const game = scene({ beside: 'giant' });
    expect(advisor.guessCost(game.frame(), 'up')).toBeLessThan(0.5);
    expect(advisor.guessCost(play(game, 'right').frame(), 'engage')).toBe(100);
    expect(advisor.describePosition(game.frame())).toBe('Before fighting Gorm');
  });

  test('comes with words for a step and for a purchase', () => {
    const { advisor } = rulesetOf('hero-quest');
    const frame = scene().frame();
    expect(advisor.describeChoice(frame, advisor.hint(frame).choice)).toBe('Heading for the fire');
    expect(advisor.describeChoice(scene({ phase: 'shop' }).frame(), 'bomb')).toBe('Buying the Bomb');
  });
});
