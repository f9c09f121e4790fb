import { Rng } from '../../../src/engine/rng.js';
import { atMost } from '../../../src/games/dungeon/classic/advice/hint.js';
import { fightRound } from '../../../src/games/dungeon/classic/rules/battle.js';
import { Champion } from '../../../src/games/dungeon/classic/rules/hero.js';
import { Guardian } from '../../../src/games/dungeon/classic/rules/occupants.js';
import { evolvedEmoo, rulebook } from './staging.js';

test.each([
  [11, 30, rulebook.boss, 0.130288],
  [12, 20, rulebook.boss, 0.5],
  [12, 22, rulebook.boss, 0.622386],
  [13, 15, rulebook.boss, 0.900554],
  [6, 1, { skill: 3, health: 6 }, 0.564474],
])('skill %i with health %i beats %j with chance %f', (skill, health, foe, chance) => {
  expect(rulebook.battleChance({ skill, health }, foe)).toBeCloseTo(chance, 6);
});

test('a chance is 0 or 1 only when the other result is impossible', () => {
  const chance = (skill) => rulebook.battleChance({ skill, health: 30 }, rulebook.boss);
  expect([chance(7), chance(17)]).toEqual([0, 1]);
  expect(chance(8)).toBeGreaterThan(0);
  expect(chance(16)).toBeLessThan(1);
});

test('real battles are won as often as the odds say', () => {
  const rng = Rng.fromSeed('battles', 'play');
  let won = 0;
  for (let battle = 0; battle < 3000; battle++) {
    const champion = new Champion(rulebook.breedOf(evolvedEmoo(9, 22)), { x: 0, y: 0 });
    const boss = new Guardian(rulebook, { x: 0, y: 0 }, 20);
    while (!champion.isDefeated && !boss.isDefeated) fightRound(champion, boss, rng);
    if (boss.isDefeated) won++;
  }
  expect(Math.abs(won / 3000 - 0.622386)).toBeLessThan(0.03);
});

test('a catch gets harder with skill', () => {
  expect([1, 2, 3].map((skill) => rulebook.catchChance({ skill, health: 3 }))).toEqual([1, 5 / 6, 4 / 6]);
});

test('a ceiling is never rounded down', () => {
  const ceilings = [0, 1e-15, 0.130288, 0.5, 0.999].map(atMost);
  expect(ceilings).toEqual([0, 1, 14, 50, 100].map((figure) => `at most ${figure}%`));
});
