import { Dice } from '../../src/engine/dice.js';
import { Boss } from '../../src/entities/boss.js';
import { Hero } from '../../src/entities/hero.js';
import { Monster } from '../../src/entities/monster.js';
import { ScriptedLuck } from '../support/scripted-luck.js';

const breed = { name: 'Gloom', symbol: 'g', health: 10, attack: new Dice(2, 5) };
const here = { x: 1, y: 2 };

test('a monster takes its name, health and blows from its breed', () => {
  const monster = new Monster(breed, here);
  expect([monster.name, monster.symbol, monster.health]).toEqual(['Gloom', 'g', 10]);
  expect(monster.strike(new ScriptedLuck(4))).toBe(4);
});

test('health stays between none and full, and each change reports its true size', () => {
  const monster = new Monster(breed, here, 6);
  expect(monster.heal(3)).toBe(3);
  expect(monster.heal(3)).toBe(1);
  expect(monster.wound(4)).toBe(4);
  expect(monster.heal()).toBe(4);
  expect(monster.isAlive).toBe(true);
  expect(monster.wound(99)).toBe(10);
  expect([monster.health, monster.isAlive]).toEqual([0, false]);
});

test('a boss goes by its own name and bars the way', () => {
  const manner = ({ title, barsTheWay }) => [title, barsTheWay];
  expect(manner(new Monster(breed, here))).toEqual(['the Gloom', false]);
  expect(manner(new Boss(breed, here))).toEqual(['Gloom', true]);
});

test('an entity is unknown until it is discovered', () => {
  const monster = new Monster(breed, here);
  expect(monster.isKnown).toBe(false);
  monster.discover();
  expect(monster.isKnown).toBe(true);
});

test('a hero has the name it was given, and moves', () => {
  const hero = new (class extends Hero {})('Ada', here, 5);
  hero.moveTo({ x: 3, y: 2 });
  expect([hero.name, hero.symbol, hero.isAt(here), hero.isAt({ x: 3, y: 2 })]).toEqual([
    'Ada',
    '@',
    false,
    true,
  ]);
});
